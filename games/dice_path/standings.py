"""How Dice Path results rank."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from games.players import periods
from games.players.models import Player, Standing

from .chapters import LAST
from .models import Deal, Kind, Progress
from .rating import SETTLED_AFTER
from .streak import on_its_day

OVERALL, STARS, RATING = "path", "stars:all", "rating"
# Each figure of a ranking rule gets this many values in the packed key.
_ROOM = 10**7
_WIN_STARS = (Kind.DAILY, Kind.PUBLISHED)


def stars_in_month(at: datetime) -> str:
    return f"stars:{periods.month(at)}"


def post_finishes(player: Player, finishes: list[Progress]) -> None:
    """Posts these boards' own tables, and those that they add up to."""
    on_boards = player.standings.filter(table__in=[progress.board.table for progress in finishes])
    on_boards.replace_with(_on_boards(player, finishes))
    if any(progress.board.kind == Kind.CHAPTER for progress in finishes):
        twelve = list(player.progress.finished().on_the_twelve())
        player.standings.filter(table=OVERALL).replace_with(_overall(player, twelve))
    if any(_wins_stars(player, progress) for progress in finishes):
        open_to_all = player.progress.finished().filter(board__kind__in=_WIN_STARS, board__link_only=False)
        others = open_to_all.exclude(board__author=player)
        times = others.values_list("board__date", "began_at", "first_finish_at", "second_star_at", "third_star_at")
        player.standings.in_family("stars").replace_with(_stars(player, times))


def post_rating(player: Player) -> None:
    rated = player.deals.rated()
    player.standings.filter(table=RATING).replace_with(of_rating(player, rated.last(), rated.count()))


def of_rating(player: Player, last: Deal | None, boards: int) -> Iterator[Standing]:
    """Only a settled rating is ranked."""
    if last and last.rated_at and boards >= SETTLED_AFTER:
        rating = round(last.rating)
        yield Standing.earned(player, RATING, -rating, last.rated_at, rating=rating, boards=boards)


def earned_by(player: Player, finishes: list[Progress]) -> Iterator[Standing]:
    """Every Dice Path standing that follows from all of a player's finishes."""
    yield from _on_boards(player, finishes)
    yield from _overall(player, [each for each in finishes if each.board.number and not each.board.retired])
    others = [each for each in finishes if _wins_stars(player, each)]
    yield from _stars(player, [(each.board.date, each.began_at, *each.star_times) for each in others])


def _wins_stars(player: Player, progress: Progress) -> bool:
    board = progress.board
    return board.kind in _WIN_STARS and not board.link_only and board.author_id != player.pk


def _on_boards(player: Player, finishes: list[Progress]) -> Iterator[Standing]:
    for progress in finishes:
        rolls, hints, at = progress.best_rolls, progress.best_hints, progress.best_at
        if rolls and at and progress.board.author_id != player.pk and not progress.board.for_practice:
            figures = {"stars": progress.stars, "rolls": rolls, "hints": hints}
            yield Standing.earned(player, progress.board.table, rolls * _ROOM + hints, at, **figures)


def _overall(player: Player, twelve: list[Progress]) -> Iterator[Standing]:
    if not twelve:
        return
    stars = sum(each.stars for each in twelve)
    rolls = sum(each.best_rolls or 0 for each in twelve)
    hints = sum(each.best_hints for each in twelve)
    key = ((3 * LAST - stars) * _ROOM + rolls) * _ROOM + hints
    at = max(each.best_at for each in twelve if each.best_at)
    yield Standing.earned(player, OVERALL, key, at, stars=stars, rolls=rolls, hints=hints)


def _stars(player: Player, finishes: Iterable[tuple[Any, ...]]) -> Iterator[Standing]:
    """Each finish is its board's day, when it was begun, and when each star was first won.

    A star counts in the month when it was first won, so replaying an old board wins nothing twice.
    """
    won: dict[str, list[datetime]] = defaultdict(list)
    for day, began, *times in finishes:
        for at in filter(None, times):
            won[STARS].append(at)
            won[stars_in_month(began if on_its_day(day, began, at) else at)].append(at)
    for table, times in won.items():
        yield Standing.earned(player, table, -len(times), max(times), stars=len(times))
