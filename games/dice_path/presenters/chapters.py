"""One player's way through the twelve boards."""

from typing import NamedTuple

from games.dice_path.chapters import CHAPTERS, LAST, Chapter
from games.dice_path.models import Board, Kind
from games.players.models import Player
from games.players.plain_sql import find

# A finish on a retired board still unlocks the next.
_UNLOCKED = """
    number = %s AND NOT retired AND (number = 1 OR EXISTS (
        SELECT 1 FROM dice_path_progress JOIN dice_path_board AS earlier ON earlier.id = board_id
        WHERE player_id = %s AND earlier.number = %s AND stars > 0
    ))
"""


class Stop(NamedTuple):
    board: Board
    stars: int
    unlocked: bool


def board_if_unlocked(player: Player | None, number: int) -> Board | None:
    return find(Board, _UNLOCKED, number, player and player.pk, number - 1)


class Journey:
    most_stars = 3 * LAST

    def __init__(self, player: Player | None) -> None:
        finishes = player.progress.filter(board__kind=Kind.CHAPTER, stars__gt=0) if player else None
        rows = list(finishes.values_list("board_id", "board__number", "stars")) if finishes is not None else []
        stars = {board: count for board, _, count in rows}
        unlocked = {1} | {number + 1 for _, number, _ in rows if number}
        self.stops = [Stop(board, stars.get(board.pk, 0), board.number in unlocked) for board in Board.objects.twelve()]
        self.stars = sum(stop.stars for stop in self.stops)

    @property
    def chapters(self) -> list[tuple[Chapter, list[Stop]]]:
        return [(each, [stop for stop in self.stops if stop.board.number in each.numbers]) for each in CHAPTERS]

    @property
    def next(self) -> Stop | None:
        """The first board not finished, or else the first with a star still to win."""
        left = [stop for stop in self.stops if stop.unlocked and stop.stars < 3]
        return min(left, key=lambda stop: stop.stars > 0, default=None)
