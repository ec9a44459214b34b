"""The forms of sets and groups."""
