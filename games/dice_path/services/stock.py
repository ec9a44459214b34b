"""The shared stock of practice boards. No two are alike, even turned or mirrored."""

import secrets
import time
from dataclasses import replace
from random import choice
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Abs, Greatest

from games.dice_path.models import Board, BoardQuerySet, Deal, Kind, hash_of
from games.dice_path.wishes import PRACTICE
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.generator import Candidate, generate
from games.engines.dice_path.sketching import Wish
from games.engines.dice_path.squares import Piece
from games.engines.dice_path.symmetry import lookalikes
from games.locks import take_turns
from games.players.models import Player

# How many boards of each wish wait for a player who has had all the others.
SPARE = 2
HURRIED_SECONDS, ROUND_SECONDS = 0.6, 3
# Differences of difficulty score.
_AS_GOOD, _NEAR_ENOUGH = 2, 4
_SHAPES_REMEMBERED = 3


class Aim(NamedTuple):
    """The board that a player should get: its difficulty score, and the wishes that it may come from."""

    score: int
    wishes: list[Wish]

    @property
    def nearest_wishes(self) -> list[Wish]:
        gaps = {wish: abs(wish.difficulty - Difficulty.of(self.score)) for wish in self.wishes}
        return [wish for wish, gap in gaps.items() if gap == min(gaps.values())]


def board_for(player: Player, aim: Aim) -> Board:
    """One that the player has not met. Among equals it is the oldest, so the spare ones go last."""
    # Each subquery runs once. As joins, they can run once a board while PostgreSQL's statistics are stale.
    dealt, tried = player.deals.values("board"), player.progress.values("board")
    unmet = Board.objects.in_stock().exclude(pk__in=dealt).exclude(pk__in=tried)
    fitting = unmet.filter(pieces__in={_pieces_of(wish) for wish in aim.wishes})
    stale = _latest_shapes(player)
    fitting = fitting.exclude(shape__in=stale)
    found = fitting.order_by(Greatest(Abs(F("difficulty_score") - aim.score), Value(_AS_GOOD)), "pk").first()
    wish = choice(aim.nearest_wishes)
    if found and (abs(found.difficulty_score - aim.score) <= _NEAR_ENOUGH or found.difficulty == wish.difficulty):
        return found
    return _made_now(replace(wish, stale=stale))


def replenish() -> None:
    """Stops after a few seconds, so that authors' jobs are not kept waiting. A site without practice needs none."""
    deadline = time.monotonic() + ROUND_SECONDS
    for wish in PRACTICE if Deal.objects.exists() else ():
        if time.monotonic() < deadline and _spare(wish).count() < SPARE:
            found = _invent(wish, deadline)
            if not found.missed:
                _store(found)


def _latest_shapes(player: Player) -> frozenset[str]:
    """Two boards of one outline, close together, feel like a repeat."""
    shapes = player.deals.order_by("-pk").values_list("board__shape", flat=True)[:_SHAPES_REMEMBERED]
    return frozenset(filter(None, shapes))


def _spare(wish: Wish) -> BoardQuerySet:
    scores = wish.difficulty.scores
    alike = Board.objects.in_stock().filter(pieces=_pieces_of(wish), difficulty_score__range=(scores[0], scores[-1]))
    return alike.filter(deals=None)


def _pieces_of(wish: Wish) -> str:
    return " ".join(piece for piece in Piece if piece in wish.pieces)


def _made_now(wish: Wish) -> Board:
    deadline, board = time.monotonic() + HURRIED_SECONDS, None
    while not board:
        board = _store(_invent(wish, deadline))
    return board


def _invent(wish: Wish, deadline: float) -> Candidate:
    return generate(wish, secrets.token_hex(16), lambda: time.monotonic() < deadline)


@transaction.atomic
def _store(found: Candidate) -> Board | None:
    """None if it has a twin. One that missed its wish is unlisted: only the player who waits for it gets it."""
    take_turns("publishing")
    if Board.objects.filter(layout_hash__in=map(hash_of, lookalikes(found.board))).exists():
        return None
    return Board.objects.add_solved_here(found.board, kind=Kind.PRACTICE, shape=found.shape, listed=not found.missed)
