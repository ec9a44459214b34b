"""What Five Dice's templates are given."""
