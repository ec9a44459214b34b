"""How Five Dice games rank: by best score, by accuracy, and by duels."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any

from games.players import periods
from games.players.models import Player, Standing

from .models import Duel, Seat

BEST, ACCURACY, DUEL_RATING = "five:all", "five:accuracy", "duel:rating"
ACCURACY_GAMES, ACCURACY_DECISIONS = 10, 300


def best_tables(at: datetime) -> dict[str, str]:
    return {"all": BEST, "month": f"five:{periods.month(at)}", "week": f"five:{periods.week(at)}"}


def duel_wins(at: datetime) -> str:
    return f"duel:{periods.week(at)}"


def post_duels(player: Player, latest: Duel) -> None:
    """For a rated duel that has just been settled."""
    assert latest.settled_at
    rated = player.duels.rated()
    this_week = rated.filter(settled_at__gte=periods.start_of_week(latest.settled_at))
    earned = [*_duel_rating(player, latest, rated.count()), *_duel_wins(player, list(this_week))]
    player.standings.filter(table__in=[DUEL_RATING, duel_wins(latest.settled_at)]).replace_with(earned)


def earned_in_duels(player: Player, rated: list[Duel]) -> Iterator[Standing]:
    """From all of a player's rated duels, in order."""
    if rated:
        yield from _duel_rating(player, rated[-1], len(rated))
        yield from _duel_wins(player, rated)


def post_best(player: Player, seats: list[Seat]) -> None:
    """For seats that have just closed, or have just become this player's."""
    earned = {row.table: row for row in _best_scores(player, seats)}
    if not earned:
        return
    for held in player.standings.filter(table__in=earned):
        if (held.key, held.at) <= (earned[held.table].key, earned[held.table].at):
            del earned[held.table]
    player.standings.filter(table__in=earned).replace_with(earned.values())


def post_accuracy(player: Player) -> None:
    judged = player.seats.closed().filter(decisions__gt=0).order_by("-closed_at", "-pk")
    latest = judged.values_list("closed_at", "decisions", "points_lost")[:ACCURACY_DECISIONS]
    player.standings.filter(table=ACCURACY).replace_with(_accuracy(player, list(latest)))


def earned_by(player: Player, seats: list[Seat]) -> Iterator[Standing]:
    """Every Five Dice standing that follows from all of a player's closed seats."""
    yield from _best_scores(player, seats)
    judged = sorted((seat for seat in seats if seat.decisions), key=attrgetter("closed_at", "pk"), reverse=True)
    yield from _accuracy(player, [(seat.closed_at, seat.decisions, seat.points_lost) for seat in judged])


def _best_scores(player: Player, seats: list[Seat]) -> Iterator[Standing]:
    counting = [(-seat.score, seat.game.updated, seat.pk, seat) for seat in seats if seat.score]
    posted = set()
    for key, at, _, seat in sorted(counting):
        figures = {"score": seat.score, "game": seat.game.slug}
        if seat.number:
            figures["seat"] = seat.number + 1
        for table in best_tables(at).values():
            if table not in posted:
                posted.add(table)
                yield Standing.earned(player, table, key, at, **figures)


def _accuracy(player: Player, latest: list[tuple[Any, Any, Any]]) -> Iterator[Standing]:
    """Over as many of the latest games as it takes to make both enough games and enough decisions.

    Each is when it closed, its decisions and the points that they lost.
    """
    decisions, lost = 0, 0.0
    for games, (_, made, cost) in enumerate(latest, 1):
        decisions, lost = decisions + made, lost + cost
        if games >= ACCURACY_GAMES and decisions >= ACCURACY_DECISIONS:
            # Ranked to the thousandth that the table shows, so that what looks equal is equal.
            thousandths = round(1000 * lost / decisions)
            figures = {"lost": thousandths / 1000, "decisions": decisions}
            yield Standing.earned(player, ACCURACY, thousandths, latest[0][0], **figures)
            return


def _duel_rating(player: Player, latest: Duel, duels: int) -> Iterator[Standing]:
    if latest.settled_at and duels >= Duel.SETTLED_AFTER:
        rating = round(latest.rating_after[0])
        yield Standing.earned(player, DUEL_RATING, -rating, latest.settled_at, rating=rating, duels=duels)


def _duel_wins(player: Player, rated: list[Duel]) -> Iterator[Standing]:
    won_at = [duel.settled_at for duel in rated if duel.settled_at and duel.points == 1]
    for table, in_one_week in groupby(won_at, duel_wins):
        times = list(in_one_week)
        yield Standing.earned(player, table, -len(times), times[-1], wins=len(times))
