"""How Dice Path results rank."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from games.players import periods
from games.players.models import Player, Standing

from .chapters import LAST
from .models import Board, Deal, Kind, Progress
from .rating import SETTLED_AFTER
from .streak import on_its_day

OVERALL, STARS, RATING = "path", "stars:all", "rating"
# Each figure of a ranking rule gets this many values in the packed key.
_ROOM = 10**7
_STAR_TIMES = ("board__date", "began_at", "first_finish_at", "second_star_at", "third_star_at")


def stars_in_month(at: datetime) -> str:
    return f"stars:{periods.month(at)}"


def stars_in_week(at: datetime) -> str:
    return f"stars:{periods.week(at)}"


def post_win(player: Player, progress: Progress, stars_before: int) -> None:
    """For a new best. Its new stars are added to the tables, so that the player's other finishes are not read."""
    _post_boards(player, [progress])
    board = progress.board
    if board.link_only:
        # Making it public posts those who have finished it by then. With it locked, a win is either before or after.
        Board.objects.select_for_update(no_key=True).filter(pk=board.pk).values_list("pk").get()
    new_stars = progress.star_times[stars_before:]
    if new_stars and player.progress.filter(pk=progress.pk).winning_stars().exists():
        won = _by_table([(board.date, progress.began_at, *new_stars)])
        stored = player.standings.filter(table__in=list(won))
        stored.replace_with(_stars(player, won, added_to=stored))


def post_finishes(player: Player, finishes: list[Progress]) -> None:
    """Posts these boards' own tables, and works out afresh those that they add up to."""
    _post_boards(player, finishes)
    if player.progress.filter(pk__in=[progress.pk for progress in finishes]).winning_stars().exists():
        _post_stars(player)


def withdraw_from(player: Player, boards: list[Board]) -> None:
    """For published boards on which the player no longer has any progress."""
    player.standings.filter(table__in=[board.table for board in boards]).withdraw()
    _post_stars(player)


def post_rating(player: Player) -> None:
    rated = player.deals.rated()
    player.standings.filter(table=RATING).replace_with(of_rating(player, rated.last(), rated.count()))


def of_rating(player: Player, last: Deal | None, boards: int) -> Iterator[Standing]:
    """Only a settled rating is ranked."""
    if last and last.rated_at and boards >= SETTLED_AFTER:
        rating = round(last.rating)
        yield Standing.earned(player, RATING, -rating, last.rated_at, rating=rating, boards=boards)


def earned_by(player: Player, finishes: list[Progress]) -> Iterator[Standing]:
    """The standings on each board and on the twelve, from all of a player's finishes."""
    yield from _on_boards(player, finishes)
    yield from _overall(player, [each for each in finishes if each.board.number and not each.board.retired])


def stars_earned_by(players: list[Player]) -> Iterator[Standing]:
    finishes = defaultdict(list)
    counted = Progress.objects.filter(player__in=players).winning_stars()
    for number, *times in counted.values_list("player", *_STAR_TIMES):
        finishes[number].append(times)
    for player in players:
        yield from _stars(player, _by_table(finishes[player.pk]))


def _post_stars(player: Player) -> None:
    won = _by_table(player.progress.winning_stars().values_list(*_STAR_TIMES))
    player.standings.in_family("stars").replace_with(_stars(player, won))


def _post_boards(player: Player, finishes: list[Progress]) -> None:
    on_boards = player.standings.filter(table__in=[progress.board.table for progress in finishes])
    on_boards.replace_with(_on_boards(player, finishes))
    if any(progress.board.kind == Kind.CHAPTER for progress in finishes):
        twelve = list(player.progress.finished().on_the_twelve())
        player.standings.filter(table=OVERALL).replace_with(_overall(player, twelve))


def _on_boards(player: Player, finishes: list[Progress]) -> Iterator[Standing]:
    for progress in finishes:
        if progress.best_at and progress.board.author_id != player.pk and not progress.board.for_practice:
            figures = {"stars": progress.stars, "rolls": progress.best_rolls, "hints": progress.best_hints}
            yield Standing.earned(player, progress.board.table, progress.best_key, progress.best_at, **figures)


def _overall(player: Player, twelve: list[Progress]) -> Iterator[Standing]:
    if not twelve:
        return
    stars = sum(each.stars for each in twelve)
    rolls = sum(each.best_rolls or 0 for each in twelve)
    hints = sum(each.best_hints for each in twelve)
    key = ((3 * LAST - stars) * _ROOM + rolls) * _ROOM + hints
    at = max(each.best_at for each in twelve if each.best_at)
    yield Standing.earned(player, OVERALL, key, at, stars=stars, rolls=rolls, hints=hints)


def _by_table(finishes: Iterable[Sequence[Any]]) -> dict[str, list[datetime]]:
    """Each finish is its board's day, when it was begun, and when each star was first won.

    A star counts in the week and month when it was first won, so replaying an old board wins nothing twice.
    """
    won: dict[str, list[datetime]] = defaultdict(list)
    for day, began, *times in finishes:
        for at in filter(None, times):
            counts_at = began if on_its_day(day, began, at) else at
            for table in (STARS, stars_in_month(counts_at), stars_in_week(counts_at)):
                won[table].append(at)
    return won


def _stars(player: Player, won: dict[str, list[datetime]], added_to: Iterable[Standing] = ()) -> Iterator[Standing]:
    before = {standing.table: standing for standing in added_to}
    for table, times in won.items():
        stars, at = len(times), max(times)
        if earlier := before.get(table):
            stars, at = stars + earlier.figures["stars"], max(at, earlier.at)
        yield Standing.earned(player, table, -stars, at, stars=stars)
