"""What changes boards and progress."""
