"""The pages of Five Dice."""
