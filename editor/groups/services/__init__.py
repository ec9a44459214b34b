"""Changes to groups. Each locks the players whom it touches, then any set, and then the group."""
