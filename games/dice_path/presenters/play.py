"""Everything that the play page shows of one attempt."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.utils import timezone

from games.dice_path.models import Board, Progress
from games.dice_path.words import play as words
from games.dice_path.words.squares import PIECES, PieceWords
from games.engines import dice_path
from games.engines.dice_path import limits
from games.engines.dice_path.pieces import pieces_of
from games.engines.dice_path.squares import ROCK, Piece
from games.web.words import sentences

from .drawing import symbol_of


class Arrow(NamedTuple):
    roll: str
    face: int
    square: dice_path.Square
    allowed: bool
    label: str


class Playable(NamedTuple):
    """What the play page needs of a stored board or a draft. An unsolved draft has no par."""

    puzzle: dice_path.Board
    address: str
    introduction: str
    par: int | None = None
    two_star: int | None = None
    # Of a stored board, on which progress is kept.
    slug: str = ""

    @classmethod
    def of(cls, board: Board, address: str, introduction: str) -> "Playable":
        return cls(board.puzzle, address, introduction, board.par, board.two_star, board.slug)


@dataclass
class PlayPresenter:
    playable: Playable
    progress: Progress | None
    attempt: dice_path.Attempt
    undone: str = ""
    restarted: str = ""
    message: str = ""
    tone: str = ""
    hinted: str = ""

    @property
    def says(self) -> str:
        if self.message:
            return self.message
        if not self.attempt.won and not any(arrow.allowed for arrow in self.arrows):
            return str(words.SENTENCES["stuck"])
        news = sentences(words.what_happened(self.attempt), words.underfoot(self.attempt))
        return words.early_arrival(self.attempt) or news or self.playable.introduction

    @property
    def whereabouts(self) -> str:
        return words.whereabouts(self.attempt)

    @property
    def rows_in_words(self) -> list[list[str]]:
        return words.rows_in_words(self.attempt)

    @property
    def arrows(self) -> list[Arrow]:
        board, arrows = self.attempt.board, []
        for roll in dice_path.ROLLS:
            step = dice_path.step(board, self.attempt.position, roll)
            stop = step.position
            arrows.append(Arrow(roll, stop.die.top, stop.square, not step.refusal, words.arrow(board, roll, step)))
        return arrows

    @property
    def pieces(self) -> list[tuple[str, PieceWords]]:
        """Rocks that are cut out of the frame are not seen as rocks."""
        board = self.attempt.board
        shows_rocks = any(rock not in board.cut_away for rock in board.find(ROCK))
        return legend([piece for piece in pieces_of(board) if shows_rocks or piece != Piece.ROCKS], board.flag_face)

    @property
    def stars(self) -> int:
        par, line = self.playable.par, self.playable.two_star
        return dice_path.stars(self.attempt.rolls, par, line) if par and line and self.attempt.won else 0

    @property
    def stars_held(self) -> int:
        return self.progress.stars if self.progress else 0

    @property
    def finished(self) -> str:
        return words.finished(self.attempt.rolls)

    @property
    def next_star(self) -> str:
        return words.next_star(self.stars, self.stars_held, self.playable.par, self.playable.two_star)

    @property
    def for_script(self) -> dict[str, Any]:
        saved = self.progress
        return {
            "board": board_for_script(self.playable.puzzle),
            "par": self.playable.par,
            "twoStar": self.playable.two_star,
            "starsHeld": self.stars_held,
            "introduction": self.playable.introduction,
            "slug": self.playable.slug,
            "saved": saved and {"page": saved.page, "counter": saved.counter, "age": _seconds_since(saved.route_at)},
            "longestRoute": limits.ROUTE,
            "words": words.for_script(self.playable.puzzle),
        }


def legend(pieces: Iterable[Piece], flag_face: int | None = 6) -> list[tuple[str, PieceWords]]:
    """Each with its picture."""
    own = {Piece.FACE: f"flag-{flag_face}", Piece.TOTAL: "face-3"}
    return [(own.get(piece) or symbol_of(piece), PIECES[piece]) for piece in pieces]


def board_for_script(puzzle: dice_path.Board) -> dict[str, Any]:
    return {"rows": puzzle.rows, "die": puzzle.die, "flagFace": puzzle.flag_face, "total": puzzle.total}


def _seconds_since(at: datetime) -> float:
    return (timezone.now() - at).total_seconds()
