"""Backing the database up to a file, and restoring it to either kind of database."""
