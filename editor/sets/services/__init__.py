"""What changes sets and groups."""
