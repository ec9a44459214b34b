"""The limits inside which every board is solved exactly."""

SIDE = 12
GEMS = 12
GEMS_WITH_TOTAL = 5
TOTAL = 250
TITLE = 60
FILE_BYTES = 64 * 1024
ROUTE = 5000
