"""What a group's pages show."""
