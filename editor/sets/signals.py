"""What happens to a set, for the groups that play it. Each is sent with the set locked, and gives `board_set`."""

from django.dispatch import Signal

# Both also give `board`.
board_added, board_taken_out = Signal(), Signal()
about_to_be_deleted = Signal()
