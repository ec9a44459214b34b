"""Drafting, solving, publishing and browsing boards."""
