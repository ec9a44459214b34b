"""The site's own pages, which belong to no game."""
