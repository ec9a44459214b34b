"""The bell, the inbox, and a player's say in who reaches them."""
