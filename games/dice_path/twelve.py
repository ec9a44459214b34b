"""Loads the twelve boards from their files."""

from django.db import transaction

from games.engines.dice_path import solve
from games.players.models import Player

from . import standings
from .chapters import LAST, read_board
from .models import Board, Kind, hash_of


@transaction.atomic
def load_twelve() -> None:
    retired = [board for number in range(1, LAST + 1) if (board := _load(number))]
    for player in Player.objects.filter(progress__board__in=retired, progress__stars__gt=0).distinct():
        standings.post_all(player)


def _load(number: int) -> Board | None:
    """Returns the board that a changed file retired. A file changed back brings its old board back."""
    puzzle, current = read_board(number), Board.objects.twelve().filter(number=number).first()
    same = Board.objects.filter(kind=Kind.CHAPTER, number=number, layout_hash=hash_of(puzzle.layout))
    changed = current if current and current.layout != puzzle.layout else None
    if changed:
        Board.objects.filter(pk=changed.pk).update(retired=True)
    if not same.update(title=puzzle.title, retired=False):
        Board.objects.add(puzzle, solve(puzzle), kind=Kind.CHAPTER, number=number)
    return changed
