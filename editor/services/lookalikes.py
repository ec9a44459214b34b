"""The stored boards that a draft looks like."""

from django.db.models import Q

from games.dice_path.models import Board, BoardQuerySet, Kind, hash_of
from games.dice_path.services.progress import best_route_keys, count_hints
from games.engines import dice_path
from games.engines.dice_path.symmetry import lookalikes
from games.players.models import Player


def boards_like(puzzle: dice_path.Board) -> BoardQuerySet:
    """Those with this layout, turned or mirrored too."""
    alike = Board.objects.filter(layout_hash__in=map(hash_of, lookalikes(puzzle)), retired=False)
    return alike.exclude(kind=Kind.PRACTICE).order_by("pk")


def count_as_help(author: Player, puzzle: dice_path.Board) -> None:
    """The editor draws a best route, whether the layout was copied, imported or drawn again.

    A link-only board counts only if they have been given it, or their progress would give it away.
    """
    in_their_groups = author.memberships.values("group__board_set__entries__board")
    known = Q(link_only=False) | Q(pk__in=author.progress.values("board")) | Q(pk__in=in_their_groups)
    for board in boards_like(puzzle).public().filter(known).exclude(author=author).with_stars_of(author):
        if board.my_stars != 3:
            count_hints(author, board, best_route_keys(board.par))
