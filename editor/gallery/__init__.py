"""Published boards: browsing, playing, liking and reporting them."""
