"""The high-score tables."""
