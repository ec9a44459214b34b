"""The limits inside which every board is solved exactly."""

SIDE = 12
# Gems plus cracked squares, with all switches together counting as one. Each doubles the positions.
CHANGES = 12
CHANGES_WITH_TOTAL = 5
TOTAL = 250
TITLE = 60
FILE_BYTES = 64 * 1024
ROUTE = 5000
