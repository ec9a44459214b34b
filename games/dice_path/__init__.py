"""Dice Path on the web: boards, progress and the play page."""
