"""The pages of sets and groups."""
