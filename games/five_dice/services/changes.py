"""Makes games, and holds one still for any change but an ordinary move."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.five_dice import standings
from games.five_dice.models import Game, GameQuerySet, Seat
from games.five_dice.table_file import TABLE, TABLES
from games.players.limits import HOUR, Limit
from games.players.models import Player, lock_in_order
from games.web.errors import Problem

from . import ranking, settling, telling

NEW_GAMES = Limit("new_games", 120, HOUR, gettext_lazy("The limit is %(most)d new games an hour."))


def new_game(kind: str, seats: list[Seat], **fields: Any) -> Game:
    """Call with the seats' players locked."""
    game = Game.objects.create(kind=kind, **fields)
    game.take_seats(seats)
    for number, seat in enumerate(seats):
        seat.number = number
    if game.shared or game.known_dice:
        # There is no telling whose a choice was, or whether its maker knew the rolls.
        seats[0].own_until = 0
    Seat.objects.bulk_create(seats)
    # The card's tables are then ready by the time that Master, the coach or the review wants them.
    transaction.on_commit(TABLES[game.rules].are_ready)
    return game


@contextmanager
def editing(player: Player | None, game: Game) -> Iterator[None]:
    """The block gets the game as it now stands, with nobody else changing it or its players.

    An ending is stored together with its news and its scores' places on the tables. Judging decisions takes longer, and
    follows. `player` is None where the site itself acts.
    """
    with _locked(player, game) as players:
        had_ended = game.has_ended
        yield
        for seat in save(game, player):
            if seat.player_id in players:
                standings.post_best(players[seat.player_id], [seat])
        if game.has_ended and not had_ended:
            _pass_on_the_end(player, game, players)
    for seat in game.seats:
        if seat.awaits_judgement and (table := TABLE.if_ready()):
            ranking.rank(seat, table)


def save(game: Game, actor: Player | None = None) -> list[Seat]:
    """Call with the game locked. Closes each seat whose player has no more decisions of their own, and gives those."""
    game.changes += 1
    game.save()
    closing = [
        seat
        for seat in game.seats
        if seat.player_id and not seat.closed_at and (game.has_ended or seat.own_until is not None)
    ]
    for seat in closing:
        seat.closed_at = timezone.now()
    for seat in {*closing, *note_totals(game)}:
        seat.save(update_fields=["closed_at", "total"])
    if game.live:
        telling.tell_the_table(game, actor)
    return closing


def note_totals(game: Game) -> list[Seat]:
    """In memory. Gives the seats that this has changed."""
    changed = []
    for seat in game.seats:
        total = game.now.cards[seat.number].total if game.finished else None
        if seat.total != total:
            seat.total = total
            changed.append(seat)
    return changed


def announce(games: GameQuerySet) -> None:
    """For a change to their seats that was made without `save`."""
    games.update(changes=F("changes") + 1)


def _pass_on_the_end(actor: Player | None, game: Game, players: dict[int, Player]) -> None:
    if game.live:
        telling.tell_of_the_end(game, actor)
    elif game.is_duel:
        settling.finish(game.duel, players, actor)
    elif game.known_dice and actor:
        telling.tell_the_other_party(game, actor, players.get(telling.other_party(game) or 0))


@contextmanager
def _locked(player: Player | None, game: Game) -> Iterator[dict[int, Player]]:
    """Players are locked before games, and all at once. So if a seat has changed hands meanwhile, it begins again."""
    while True:
        with _locking(player, _players_at(game)) as players:
            try:
                game.reread()
            except Game.DoesNotExist as error:
                raise Problem(_("This game has been closed."), 404) from error
            if _players_at(game) <= players.keys():
                yield players
                return
            transaction.set_rollback(True)


@contextmanager
def _locking(player: Player | None, others: set[int]) -> Iterator[dict[int, Player]]:
    if player:
        with player.locked(others) as players:
            yield players
    else:
        with transaction.atomic():
            yield lock_in_order(others)


def _players_at(game: Game) -> set[int]:
    return set(filter(None, [*(seat.player_id for seat in game.seats), telling.other_party(game)]))
