"""Sets of boards."""
