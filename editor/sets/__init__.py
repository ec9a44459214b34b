"""Ordered sets of boards, and the groups that play them."""
