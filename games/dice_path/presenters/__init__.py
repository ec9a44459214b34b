"""What Dice Path's templates are given."""
