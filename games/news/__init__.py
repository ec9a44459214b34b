"""What has happened to a player. The games write it, and `dicesite.inbox` puts it into words."""
