"""A class or a club that plays a set together."""
