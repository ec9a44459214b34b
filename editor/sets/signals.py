"""What happens to a set, for the groups that play it. Each is sent with the set locked, and gives `board_set`."""

from django.dispatch import Signal

board_taken_out = Signal()  # also gives `board`
about_to_be_deleted = Signal()
