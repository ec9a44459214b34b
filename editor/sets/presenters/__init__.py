"""What the pages of sets and groups show."""
