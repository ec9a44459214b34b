"""Accounts: signing up and in, and everything that belongs to one person."""
