"""Builds whichever of Five Dice's tables is missing, in a process that then gives its memory back."""

from games.five_dice.table_file import BONUS_TABLE, TABLE

if __name__ == "__main__":
    TABLE.get()
    BONUS_TABLE.get()
