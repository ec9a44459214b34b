"""Loads the twelve boards from their files."""

from django.db import transaction

from games.dice_path import standings
from games.dice_path.chapters import LAST, read_board
from games.dice_path.models import Board, Kind, Progress
from games.players.models import Player


@transaction.atomic
def load_twelve() -> None:
    changed = [number for number in range(1, LAST + 1) if _load(number)]
    finishes = Progress.objects.finished().filter(board__number__in=changed)
    for player in Player.objects.filter(pk__in=finishes.values("player")):
        standings.post_finishes(player, list(finishes.filter(player=player).select_related("board")))


def _load(number: int) -> bool:
    """Says whether a changed file retired a board. A file changed back brings its old board back."""
    puzzle = read_board(number)
    retired = Board.objects.twelve().filter(number=number).exclude(layout=puzzle.layout).update(retired=True)
    if not Board.objects.filter(number=number, layout=puzzle.layout).update(title=puzzle.title, retired=False):
        Board.objects.add_solved_here(puzzle, kind=Kind.CHAPTER, number=number)
    return bool(retired)
