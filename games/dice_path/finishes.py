"""Which of two finishes on one board is the better."""

from games.engines.dice_path import limits

_ROOM_FOR_HINTS = 10**7


def finish_key(rolls: int | None, hints: int) -> int:
    """Lower is better: fewer rolls, and then fewer hints. Among equals, the earlier finish stands.

    With no rolls there is no finish, which is worse than any. Boards' tables store this, so it cannot change.
    """
    return (limits.ROUTE + 1 if rolls is None else rolls) * _ROOM_FOR_HINTS + hints
