"""Puts the engine's codes into words. Nothing here needs the database, so the commands use it too."""
