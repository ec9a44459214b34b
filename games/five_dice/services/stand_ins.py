"""People who drop out of a live game: who is there, the computers that play for them, and games that nobody plays."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.five_dice import patience
from games.five_dice.models import Game, Seat
from games.players.models import Player

from . import changes, moves, telling

IDLE = timedelta(days=30)


def check_may_call(player: Player, game: Game) -> None:
    moves.check_playing(game)
    if patience.may_call_stand_in(player, game):
        return
    if patience.is_overdue(game):
        raise moves.Declined(_("Only someone who is playing, and waiting for another person, can do that."))
    if game.is_slow:
        raise moves.Declined(_("A player has three days for a move, before a computer can play for them."))
    raise moves.Declined(_("A player has two minutes for a move, before a computer can play for them."))


def call(player: Player, game: Game) -> None:
    """Lets a computer play the seat that everyone is waiting for."""
    version = game.version
    with changes.editing(player, game):
        moves.check_version(game, version)
        check_may_call(player, game)
        _hand_to_computer(game.seat_to_move)
        telling.tell_of_a_stand_in(game.seat_to_move)
        moves.play_computers(game)


def take_back(player: Player, game: Game) -> None:
    """Whoever is to move has their time afresh, since they may have kept nobody waiting until now."""
    with changes.editing(player, game):
        moves.check_playing(game)
        for seat in game.seats_of(player):
            if seat.stood_in:
                seat.stood_in = seat.left = False
                seat.save(update_fields=["stood_in", "left"])
                game.updated = timezone.now()
        moves.play_computers(game)


def are_the_last(seats: list[Seat], game: Game) -> bool:
    """Whether giving these up would end the game."""
    return all(not seat.player_id or seat.left or seat in seats for seat in game.seats)


def give_up_seats(game: Game, seats: list[Seat]) -> None:
    """Call with the game locked."""
    if are_the_last(seats, game):
        game.state = Game.State.ABANDONED
    for seat in seats:
        seat.left, seat.here_until = True, None
        seat.save(update_fields=["left", "here_until"])
        _hand_to_computer(seat)
    moves.play_computers(game)


def note_presence(player: Player, game: Game, here: bool) -> None:
    seats = game.seats_of(player)
    until = timezone.now() + (Seat.PRESENCE if here else timedelta())
    if not here:
        # A hidden tab may say so again, which must not pass for having only just gone.
        seats = [seat for seat in seats if seat.is_here]
    Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(here_until=until)
    if any(seat.is_here != here for seat in seats):
        changes.announce(Game.objects.filter(pk=game.pk))


def close_idle_games() -> None:
    for game in Game.objects.live().open().filter(updated__lt=timezone.now() - IDLE)[:500]:
        with transaction.atomic():
            game.reread()
            if not game.has_ended and game.updated < timezone.now() - IDLE:
                game.state = Game.State.ABANDONED
                changes.save(game)
                telling.tell_of_the_end(game, None)


def _hand_to_computer(seat: Seat) -> None:
    """A card that is full already stays its player's own work."""
    seat.stood_in = True
    if seat.own_until is None and seat.game.now.cards[seat.number].open_boxes:
        seat.own_until = seat.game.version
    seat.save(update_fields=["stood_in", "own_until"])
