"""Works out how a board's players did, for its author."""

import math
from collections import Counter
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from django.db.models import Count, Q

from games.dice_path.models import Board, Progress
from games.dice_path.presenters import drawing
from games.dice_path.words import squares
from games.engines import dice_path
from games.engines.dice_path import Square
from games.engines.dice_path.squares import marks_where

_TWO_STAR_BANDS, _ONE_STAR_BANDS = 4, 3
_SHADES = 5


class Band(NamedTuple):
    """The players whose best finish took from `least` to `most` rolls. The last band has no `most`."""

    least: int
    most: int | None
    stars: int
    players: int


class Stop(NamedTuple):
    """The unfinished attempts on one square. `shade` runs from 1 to 5, which the busiest square has."""

    square: Square
    mark: str
    symbol: str
    players: int
    shade: int

    @property
    def label(self) -> str:
        """Short enough for a square."""
        return str(self.players) if self.players < 1000 else f"{round(self.players / 1000)}k"


class Figures:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._others = Progress.objects.of_others_on(board)
        counts = list(
            self._others.values_list("best_rolls").annotate(Count("pk"), hints=Count("pk", filter=~Q(hinted=[])))
        )
        self._by_rolls = {rolls: players for rolls, players, _ in counts if rolls}
        self.began = sum(players for _, players, _ in counts)
        self.took_hints = sum(hinted for _, _, hinted in counts)
        self.finished = sum(self._by_rolls.values())
        self.made_par = self._by_rolls.get(board.par, 0)
        self.unfinished = self.began - self.finished

    def spread(self) -> list[Band]:
        """Par, then bands that never straddle the two-star line."""
        par, line = self.board.par, self.board.two_star
        # Without a slide, every route to a square is odd or every one even.
        gap = 1 if self.board.puzzle.find(marks_where(lambda kind: kind.slides)) else 2
        within = range(par + gap, line + 1, gap)
        each = max(math.ceil(len(within) / _TWO_STAR_BANDS), 1)
        beyond = par + gap * (len(within) + 1)
        starts = [par, *within[::each], *(beyond + band * each * gap for band in range(_ONE_STAR_BANDS))]
        ends = [start - gap for start in starts[1:]]
        return [self._band(least, most) for least, most in zip(starts, [*ends, None], strict=True)]

    @cached_property
    def fullest_band(self) -> int:
        return max(band.players for band in self.spread())

    def stops(self) -> list[Stop]:
        """Where the dice of those who never finished stand, busiest first."""
        puzzle = self.board.puzzle
        counts: Counter[Square] = Counter()
        # Players' routes share most of their rolls.
        step = lru_cache(maxsize=20_000)(partial(dice_path.step, puzzle))
        for route, players in self._others.unfinished().values_list("route").annotate(Count("pk")).iterator():
            position = dice_path.Position(puzzle.start, puzzle.die)
            for roll in route:
                position = step(position, roll).position
            counts[position.square] += players
        symbols = {square: symbol for symbol, square in drawing.sprites(puzzle)}
        name_of = squares.names()
        busiest = max(counts.values(), default=0)
        stops = [
            Stop(
                square,
                name_of[puzzle.kind(square).name],
                symbols.get(square, ""),
                counts[square],
                math.ceil(_SHADES * counts[square] / busiest),
            )
            for square, _ in puzzle.squares()
            if counts[square]
        ]
        return sorted(stops, key=lambda stop: -stop.players)

    def _band(self, least: int, most: int | None) -> Band:
        players = sum(count for rolls, count in self._by_rolls.items() if least <= rolls <= (most or rolls))
        return Band(least, most, dice_path.stars(least, self.board.par, self.board.two_star), players)
