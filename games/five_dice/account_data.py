"""A player's Five Dice rows: their own games, their seats among friends, and their drills."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any

from django.urls import reverse

from games.players.account_data import Result
from games.players.models import Player, Standing, new_slug

from . import standings
from .models import Drill, Game, GameSeat
from .services import gathering, live, ranking, same_dice
from .table_file import TABLE

_OF_A_DRILL = ("card", "dice", "rolls_left", "kind", "answer", "answered_at", "times", "streak", "due")


def merge(guest: Player, player: Player) -> None:
    games = _lock_live_games(guest)
    closed = list(guest.seats.closed().select_related("game"))
    same_dice.keep_one_try_a_day(guest, player)
    gathering.merge_removals(guest, player, games)
    guest.games.update(player=player)
    guest.seats.filter(game__live=True).update(name="")
    guest.seats.update(player=player)
    _merge_drills(guest, player)
    for game in games:
        live.announce_change(game)
    if closed:
        standings.post_seats(player, closed)


def export(player: Player) -> dict[str, Any]:
    own = ["state", "began", "updated", "coached", "totals", "decisions", "points_lost", "day", "original", "extra_try"]
    seats = player.seats.filter(game__live=True).select_related("game").order_by("pk")
    return {
        "five_dice": [
            _address(game) | game.record | _values(game, own) for game in player.games.order_by("began", "pk")
        ],
        "five_dice_with_friends": [
            _address(seat.game)
            | seat.game.record
            | _values(seat.game, ["state", "began", "updated", "totals"])
            | {"seat": seat.number + 1}
            | _values(seat, ["left", "score", "decisions", "points_lost"])
            for seat in seats
        ],
        "five_dice_removed_from": [
            _address(removal.game) | {"name": removal.name}
            for removal in player.removals.select_related("game").order_by("pk")
        ],
        "five_dice_drills": [_address(drill) | _values(drill, _OF_A_DRILL) for drill in player.drills.order_by("pk")],
    }


def results(player: Player) -> Iterator[Result]:
    for seat in player.seats.filter(game__state=Game.State.FINISHED).select_related("game"):
        game = seat.game
        review = reverse("five_dice:review", args=[game.slug])
        yield Result(
            game.updated,
            "Five Dice",
            str(game),
            score=game.totals[seat.number],
            seats=", ".join(f"{name}: {total}" for name, total in game.scores),
            coached=game.coached,
            address=f"{review}?seat={seat.number + 1}" if seat.number else review,
        )


def erase(player: Player) -> None:
    """A live game stays for the others, with this seat unnamed."""
    for game in _lock_live_games(player):
        gathering.vacate(game, game.seats_of(player))
        live.save(game)
        if all(seat.player_id in (None, player.pk) for seat in game.rows):
            game.delete()
    player.games.all().delete()
    player.drills.all().delete()
    player.removals.all().delete()
    player.seats.update(
        player=None,
        deleted_player=new_slug(),
        name="",
        namesake=False,
        here_until=None,
        closed_at=None,
        decisions=None,
        points_lost=None,
    )


def rebuild(players: list[Player]) -> Iterator[Standing]:
    seats = defaultdict(list)
    figures = attrgetter(*ranking.RESULT)
    for seat in GameSeat.objects.closed().filter(player__in=players).select_related("game"):
        game, stored = seat.game, figures(seat)
        stored_totals = game.score, game.totals
        game.note_totals()
        if (game.score, game.totals) != stored_totals:
            game.save(update_fields=["score", "totals"])
        seat.decisions = None
        standings.judge(seat, TABLE.get())
        if figures(seat) != stored or not (game.live or game.points_lost == seat.points_lost):
            ranking.store(seat)
        seats[seat.player_id].append(seat)
    for player in players:
        yield from standings.earned_by(player, seats[player.pk])


def _merge_drills(guest: Player, player: Player) -> None:
    """Where both answered one position, the later answer stands."""
    for theirs in guest.drills.all():
        if own := player.drills.on(theirs.position).first():
            (own if own.answered_at < theirs.answered_at else theirs).delete()
    guest.drills.update(player=player)


def _lock_live_games(player: Player) -> list[Game]:
    theirs = Game.objects.filter(live=True, pk__in=player.seats.values("game"))
    return list(theirs.select_for_update(no_key=True).order_by("pk"))


def _address(row: Game | Drill) -> dict[str, Any]:
    return {"address": row.get_absolute_url()}


def _values(row: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
