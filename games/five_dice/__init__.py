"""Five Dice on the web: games and their logs, the play page, the coach and reviews."""
