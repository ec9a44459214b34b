"""Players, their rate limits and their standings. Knows no game."""
