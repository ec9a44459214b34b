"""Reports of players, the staff pages, and the owner's admin."""
