"""The two games, their engines and the people who play them."""
