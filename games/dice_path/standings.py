"""How Dice Path results rank."""

from collections import defaultdict
from datetime import datetime

from django.db.models import Max, Sum

from games.players import periods
from games.players.models import Player, Standing

from .chapters import LAST
from .models import Kind, Progress
from .streak import on_its_day

OVERALL, STARS = "path", "stars:all"
# Each figure of a ranking rule gets this many values in the packed key.
_ROOM = 10**7


def stars_in_month(at: datetime) -> str:
    return f"stars:{periods.month(at)}"


def post_finish(player: Player, progress: Progress) -> None:
    _post_board(player, progress)
    if progress.board.kind == Kind.CHAPTER:
        _post_overall(player)
    else:
        _post_stars(player, only={STARS, *map(stars_in_month, [progress.began_at, *progress.star_times])})


def post_all(player: Player) -> None:
    """Rewrites all of one player's Dice Path standings from their progress."""
    player.standings.in_family("board").withdraw()
    player.standings.in_family("stars").withdraw()
    for progress in player.progress.finished().select_related("board"):
        _post_board(player, progress)
    _post_overall(player)
    _post_stars(player)


def _post_board(player: Player, progress: Progress) -> None:
    rolls, hints, at = progress.best_rolls, progress.best_hints, progress.best_at
    if rolls and at and progress.board.author_id != player.pk:
        key = rolls * _ROOM + hints
        Standing.objects.post(player, progress.board.table, key, at, stars=progress.stars, rolls=rolls, hints=hints)


def _post_overall(player: Player) -> None:
    finishes = player.progress.finished().on_the_twelve()
    sums = finishes.aggregate(stars=Sum("stars"), rolls=Sum("best_rolls"), hints=Sum("best_hints"), at=Max("best_at"))
    if at := sums.pop("at"):
        key = ((3 * LAST - sums["stars"]) * _ROOM + sums["rolls"]) * _ROOM + sums["hints"]
        Standing.objects.post(player, OVERALL, key, at, **sums)
    else:
        player.standings.filter(table=OVERALL).withdraw()


def _post_stars(player: Player, only: set[str] | None = None) -> None:
    """A star counts in the month when it was first won, so replaying an old board wins nothing twice."""
    finishes = player.progress.exclude(board__kind=Kind.CHAPTER).exclude(board__author=player)
    won: dict[str, list[datetime]] = defaultdict(list)
    for day, began, *times in finishes.values_list(
        "board__date", "began_at", "first_finish_at", "second_star_at", "third_star_at"
    ):
        for at in filter(None, times):
            won[STARS].append(at)
            won[stars_in_month(began if on_its_day(day, began, at) else at)].append(at)
    for table in won.keys() & (only or won.keys()):
        Standing.objects.post(player, table, -len(won[table]), max(won[table]), stars=len(won[table]))
