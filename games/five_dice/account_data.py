"""A player's Five Dice rows: their seats, the games that they sit at, their duels and their drills.

However many games they have finished, none of this takes more queries for them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from games.news.models import Notice
from games.players.account_data import Result
from games.players.models import Player, Standing, new_slug

from . import names, secrecy, standings
from .models import Drill, Duel, Game, GameQuerySet, Removal, Seat
from .models.duel import DuelQuerySet
from .services import changes, gathering, ranking, same_dice, settling
from .table_file import TABLE

_OF_A_DRILL = ("card", "dice", "rolls_left", "kind", "answer", "answered_at", "times", "streak", "due")
_OF_A_DUEL = ("state", "by_account", "waits_until", "settled_at", "points", "rival_rating", "rating", "change")
_FIGURES = ("total", "decisions", "points_lost")


def merge(guest: Player, player: Player) -> None:
    changes.announce(_lock_games(guest))
    closed = list(guest.seats.closed().select_related("game").defer("game__log"))
    same_dice.keep_one_try_a_day(guest, player)
    gathering.merge_removals(guest, player)
    guest.seats.filter(game__kind=Game.Kind.LIVE).update(name="")
    Game.objects.played_by(guest).filter(challenged=player).update(challenged=None)
    settling.merge(guest, player)
    guest.seats.update(player=player)
    _merge_drills(guest, player)
    if closed:
        standings.post_best(player, closed)
        standings.post_accuracy(player)


def export(player: Player) -> dict[str, Any]:
    games = sorted(Game.objects.played_by(player).with_seats(), key=attrgetter("began", "pk"))
    seats = [seat for game in games for seat in game.seats_of(player)]
    duels = {duel.game_id: duel for duel in player.duels.order_by("pk")}
    for game in games:
        if game.is_duel:
            game.duel = duels[game.pk]
    return {
        "five_dice": [_on_one_device(seat) for seat in seats if not seat.game.live],
        "five_dice_with_friends": [_with_friends(seat) for seat in seats if seat.game.live],
        "five_dice_duels": [
            {"address": duel.game.get_absolute_url()} | _values(duel, _OF_A_DUEL) for duel in duels.values()
        ],
        "five_dice_removed_from": [
            {"address": removal.game.get_absolute_url(), "name": removal.name}
            for removal in player.removals.select_related("game").order_by("pk")
        ],
        "five_dice_drills": [
            {"address": drill.get_absolute_url()} | _values(drill, _OF_A_DRILL)
            for drill in player.drills.order_by("pk")
        ],
    }


def results(player: Player) -> Iterator[Result]:
    for game in Game.objects.played_by(player).finished().with_seats():
        review = reverse("five_dice:review", args=[game.slug])
        for seat in game.seats_of(player):
            yield Result(
                game.updated,
                _("Five Dice"),
                names.title(game, names.at_the_table(game)),
                score=None if seat.had_stand_in else seat.total,
                seats=", ".join(f"{name}: {total}" for name, total in names.scores(game)),
                coached=game.coached,
                address=f"{review}?seat={seat.number + 1}" if seat.number else review,
            )


def erase(player: Player) -> None:
    """A game stays for any other players, or a duel's rival, with this seat unnamed."""
    theirs = _lock_games(player)
    changes.announce(theirs.live())
    for game in Game.objects.open_to(player).live().with_seats():
        gathering.vacate(game, game.seats_of(player))
        changes.save(game)
    others = Seat.objects.filter(game=OuterRef("pk"), player__isnull=False).exclude(player=player)
    _delete_games(player, theirs.exclude(Exists(others)).exclude(duel__in=_leave_duels(player)))
    player.duels.update(player=None, level=0, rating=None, deviation=None, change=None)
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
    closed = Seat.objects.closed().filter(player__in=players)
    numbers, figures = {player.pk for player in players}, attrgetter(*_FIGURES)
    seats_by_player = defaultdict(list)
    for game in Game.objects.filter(pk__in=closed.values("game")).with_seats():
        stored = [figures(seat) for seat in game.seats]
        changes.note_totals(game)
        for seat, before in zip(game.seats, stored, strict=True):
            if seat.closed_at and seat.player_id in numbers:
                ranking.judge(seat, TABLE.get())
                seats_by_player[seat.player_id].append(seat)
            if figures(seat) != before:
                seat.save(update_fields=_FIGURES)
    rated = defaultdict(list)
    for duel in Duel.objects.rated().filter(player__in=players):
        rated[duel.player_id].append(duel)
    for player in players:
        settling.rate_again(rated[player.pk])
        yield from standings.earned_by(player, seats_by_player[player.pk])
        yield from standings.earned_in_duels(player, rated[player.pk])


def _lock_games(player: Player) -> GameQuerySet:
    theirs = Game.objects.played_by(player)
    list(theirs.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    return theirs


def _leave_duels(player: Player) -> DuelQuerySet:
    """Deletes those that no rival needs, and the other side of any whose rival has gone. Gives the rest."""
    list(player.duels.filter(state=Duel.State.WAITING).select_for_update().order_by("pk"))
    Game.objects.filter(duel__rival__player=player, duel__player=None).delete()
    needless = player.duels.filter(Q(rival=None) | Q(state=Duel.State.VOID))
    Duel.objects.filter(pk__in=needless.values("pk"))._raw_delete(needless.db)
    return player.duels.all()


def _delete_games(player: Player, games: GameQuerySet) -> None:
    """Django would read them all, and delete them a hundred at a time.

    The player's seats are what finds them, so those go last. Foreign keys are checked only at the commit.
    """
    Game.objects.filter(rematch__in=games).update(rematch=None)
    Removal.objects.filter(game__in=games).delete()
    Notice.objects.filter(game__in=games).delete()
    Seat.objects.filter(game__in=games, player=None).delete()
    games._raw_delete(games.db)
    player.seats.exclude(Exists(Game.objects.filter(pk=OuterRef("game")))).delete()


def _merge_drills(guest: Player, player: Player) -> None:
    """Where both answered one position, the later answer stands."""
    same = Drill.objects.filter(card=OuterRef("card"), dice=OuterRef("dice"), rolls_left=OuterRef("rolls_left"))
    player.drills.filter(Exists(same.filter(player=guest, answered_at__gt=OuterRef("answered_at")))).delete()
    guest.drills.filter(Exists(same.filter(player=player))).delete()
    guest.drills.update(player=player)


def _on_one_device(seat: Seat) -> dict[str, Any]:
    game = seat.game
    facts = _of_game(game) | _values(game, ["coached", "day", "original"]) | _values(seat, ["decisions", "points_lost"])
    return facts | {"extra_try": bool(game.day and not seat.try_for)}


def _with_friends(seat: Seat) -> dict[str, Any]:
    facts = _of_game(seat.game) | {"seat": seat.number + 1}
    return facts | _values(seat, ["left", "score", "decisions", "points_lost"])


def _of_game(game: Game) -> dict[str, Any]:
    return {
        "address": game.get_absolute_url(),
        **secrecy.record(game, names.at_the_table(game)),
        "rules": game.rules_name,
        **_values(game, ["state", "began", "updated"]),
        "totals": [seat.total for seat in game.seats if game.finished],
    }


def _values(row: object, fields: Iterable[str]) -> dict[str, Any]:
    return {field: getattr(row, field) for field in fields}
