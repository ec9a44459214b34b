"""The forms of Five Dice."""
