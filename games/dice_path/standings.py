"""How Dice Path results rank."""

from django.db.models import Max, Sum

from games.players.models import Player, Standing

from .chapters import LAST
from .models import Kind, Progress

OVERALL = "path"
# Each figure of a ranking rule gets this many values in the packed key.
_ROOM = 10**7


def post_finish(player: Player, progress: Progress) -> None:
    _post_board(player, progress)
    if progress.board.kind == Kind.CHAPTER:
        _post_overall(player)


def post_all(player: Player) -> None:
    """Rewrites all of one player's Dice Path standings from their progress."""
    player.standings.filter(table__startswith="board:").delete()
    for progress in player.progress.filter(stars__gt=0).select_related("board"):
        _post_board(player, progress)
    _post_overall(player)


def _post_board(player: Player, progress: Progress) -> None:
    rolls, hints, at = progress.best_rolls, progress.best_hints, progress.best_at
    if rolls and at and progress.board.author_id != player.pk:
        key = rolls * _ROOM + hints
        Standing.objects.post(player, progress.board.table, key, at, stars=progress.stars, rolls=rolls, hints=hints)


def _post_overall(player: Player) -> None:
    finishes = player.progress.filter(board__kind=Kind.CHAPTER, board__retired=False, stars__gt=0)
    sums = finishes.aggregate(stars=Sum("stars"), rolls=Sum("best_rolls"), hints=Sum("best_hints"), at=Max("best_at"))
    if at := sums.pop("at"):
        key = ((3 * LAST - sums["stars"]) * _ROOM + sums["rolls"]) * _ROOM + sums["hints"]
        Standing.objects.post(player, OVERALL, key, at, **sums)
    else:
        player.standings.filter(table=OVERALL).delete()
