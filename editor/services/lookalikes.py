"""The stored boards that a layout looks like, and the help that seeing its best route is on them."""

from django.db.models import Q

from games.dice_path.models import Board, BoardQuerySet, Kind, Progress, hash_of
from games.dice_path.models.progress import best_route_keys
from games.dice_path.services.progress import count_hints
from games.engines import dice_path
from games.engines.dice_path.symmetry import lookalikes
from games.players.models import Player, today


def boards_like(puzzle: dice_path.Board) -> BoardQuerySet:
    """Those with this layout, turned or mirrored too."""
    alike = Board.objects.filter(layout_hash__in=map(hash_of, lookalikes(puzzle)), retired=False)
    return alike.exclude(kind=Kind.PRACTICE).order_by("pk")


def is_todays(puzzle: dice_path.Board) -> bool:
    """Anyone can publish a link-only copy of the daily board."""
    return boards_like(puzzle).filter(date=today()).exists()


def helped_on(player: Player, puzzle: dice_path.Board, shown: Board | None = None) -> list[Board]:
    """The boards on which seeing a route over this layout would add to the player's hints.

    A link-only board counts only if they are `shown` it or have been given it, or their progress would give it away.
    """
    in_their_groups = player.memberships.values("group__lessons__board_set__entries__board")
    known = Q(link_only=False) | Q(pk__in=player.progress.values("board")) | Q(pk__in=in_their_groups)
    boards = {*boards_like(puzzle).public().filter(known), *([shown] if shown else [])}
    return [board for board in boards if board.author_id != player.pk and _would_help(player, board)]


def count_as_help(player: Player, puzzle: dice_path.Board, shown: Board | None = None) -> None:
    """For the editor's best route, whether the layout was copied or drawn again, an answer key and a member's route."""
    for board in sorted(helped_on(player, puzzle, shown), key=lambda board: board.pk):
        count_hints(player, board, best_route_keys(board.par))


def _would_help(player: Player, board: Board) -> bool:
    progress = Progress.of(player, board)
    return not progress or (progress.stars < 3 and bool(progress.uncounted(best_route_keys(board.par))))
