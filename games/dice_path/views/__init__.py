"""The pages of Dice Path."""
