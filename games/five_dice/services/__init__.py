"""What changes games."""
