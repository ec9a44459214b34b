"""Who sits at a live game: making one, joining, leaving, starting and the rematch."""

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.five_dice import Level
from games.five_dice import names
from games.five_dice.models import Game, GameSeat
from games.players.models import Player
from games.web.errors import Problem

from . import live
from .own import NEW_GAMES

FEWEST_SEATS, MOST_SEATS, MOST_GAMES = 2, 6, 20
UNNAMED_HOST = "Host"


def create(player: Player) -> Game:
    with player.locked():
        player.check_not_suspended()
        _check_room_for_a_game(player)
        NEW_GAMES.spend(player.pk)
        seat = GameSeat(player=player)
        _name(seat, last_name_of(player) or UNNAMED_HOST, table=[])
        return _new_game([seat])


def last_name_of(guest: Player) -> str:
    """What a guest called themselves in their last live game."""
    named = guest.seats.filter(game__live=True).exclude(name__in=["", UNNAMED_HOST]).order_by("-pk")
    return named.values_list("name", flat=True).first() or ""


def check_open(game: Game) -> None:
    if not game.gathering:
        cause = "This game is over." if game.has_ended else "This game has begun without you. You can still watch it."
        raise _refusal(game, cause)
    if len(game.rows) >= MOST_SEATS:
        raise _refusal(game, "The last seat has been taken. You can watch once the game begins.")


def was_removed(player: Player, game: Game) -> bool:
    return game.removals.filter(player=player).exists()


def join(player: Player, game: Game, name: str) -> None:
    """A guest who has a seat already is renamed."""
    with live.editing(player, game):
        if seats := game.seats_of(player):
            if game.gathering:
                _name(seats[0], name, game.rows)
                seats[0].save(update_fields=["name", "namesake"])
            return
        player.check_not_suspended()
        check_open(game)
        if was_removed(player, game):
            cause = _("The host has removed you from this game, so you cannot join it again.")
            raise Problem(cause, 403, back=game.get_absolute_url())
        _check_room_for_a_game(player)
        seat = GameSeat(player=player)
        _name(seat, name, game.rows)
        _seat(game, [*game.rows, seat])


def add_computer(player: Player, game: Game, level: Level) -> None:
    with live.editing(player, game):
        _check_host(player, game)
        if len(game.rows) >= MOST_SEATS:
            raise _refusal(game, f"A game has at most {MOST_SEATS} seats.")
        _seat(game, [*game.rows, GameSeat(name=level.title(), level=level)])


def remove(player: Player, game: Game, seat_id: int) -> None:
    """Whoever loses their only seat is kept out."""
    with live.editing(player, game):
        _check_host(player, game)
        seat = next((seat for seat in game.rows if seat.pk == seat_id), None)
        if not seat:
            return
        vacate(game, [seat])
        if seat.player and seat.player != player and not game.seats_of(seat.player):
            game.removals.get_or_create(player=seat.player, defaults={"name": "" if seat.account else seat.name})


def let_back_in(player: Player, game: Game, removal_id: int) -> None:
    with live.editing(player, game):
        _check_host(player, game)
        game.removals.filter(pk=removal_id).delete()


def merge_removals(guest: Player, player: Player, guests_games: list[Game]) -> None:
    """Call with the guest's games locked, before their seats become the player's. Signing in is no way back in."""
    for game in guests_games:
        if game.gathering and was_removed(player, game) and game.host not in game.seats_of(guest):
            vacate(game, game.seats_of(guest))
            live.save(game)
    guest.removals.filter(game__in=player.removals.values("game")).delete()
    guest.removals.update(player=player, name="")
    # A seat that the host has left alone stays, as when they removed only someone's second device.
    player.removals.filter(game__seat_rows__player__in=[guest, player]).delete()


def start(player: Player, game: Game) -> None:
    with live.editing(player, game):
        if game.playing and game.seats_of(player):  # in another tab
            return
        _check_host(player, game)
        if len(game.rows) < FEWEST_SEATS:
            raise _refusal(game, "It takes two to play. Wait for a friend, or add a computer.")
        _begin(game)


def leave(player: Player, game: Game, seat_id: int | None = None) -> None:
    """Someone with two seats can name the one to give up."""
    with live.editing(player, game):
        vacate(game, [seat for seat in game.seats_of(player) if seat_id in (None, seat.pk)])


def vacate(game: Game, seats: list[GameSeat]) -> None:
    """Call with the game locked. Before the start a seat goes, and after it a computer plays it."""
    if game.gathering:
        staying = [seat for seat in game.rows if seat not in seats]
        if all(seat.level for seat in staying):
            game.state = Game.State.ABANDONED
            return
        GameSeat.objects.filter(pk__in=[seat.pk for seat in seats]).delete()
        _seat(game, staying)
    elif game.playing and seats:
        live.give_up_seats(game, seats)


def rematch(player: Player, game: Game) -> Game:
    """Everyone who stayed to the end, with the first seat now last. Whoever asks second gets the same game."""
    with live.editing(player, game):
        if not game.totals or not game.seats_of(player):
            raise _refusal(game, "Only those who played can ask for a rematch, once the game is finished.")
        if not game.rematch:
            player.check_not_suspended()
            NEW_GAMES.spend(player.pk)
            game.rematch = _new_game(_coming_along(player, game))
            game.removals.update(game=game.rematch)
            if len(game.rematch.rows) >= FEWEST_SEATS:
                _begin(game.rematch)
                game.rematch.save()
    return game.rematch


def _coming_along(asker: Player, game: Game) -> list[GameSeat]:
    coming: list[GameSeat] = []
    for seat in [*game.rows[1:], game.rows[0]]:
        stayed = seat.player and not seat.player.suspended and (seat.player == asker or not seat.left)
        if stayed and seat.player:
            _check_room_for_a_game(seat.player, "You have" if seat.player == asker else f"{seat} has")
            again = GameSeat(player=seat.player)
            _name(again, seat.name, coming)
            coming.append(again)
        elif seat.level:
            coming.append(GameSeat(name=seat.name, level=seat.level))
    return coming


def _new_game(seats: list[GameSeat]) -> Game:
    game = Game.objects.create(live=True, state=Game.State.GATHERING, seating=[])
    _seat(game, seats)
    game.save()
    return game


def _seat(game: Game, seats: list[GameSeat]) -> None:
    for number, seat in enumerate(seats):
        if (seat.game_id, seat.number) != (game.pk, number):
            seat.game, seat.number = game, number
            seat.save()
    game.rows, game.updated = seats, timezone.now()
    game.seating = [[f"Seat {seat.number + 1}", seat.level or None] for seat in seats]


def _begin(game: Game) -> None:
    game.state, game.updated = Game.State.PLAYING, timezone.now()
    live.play_on(game)


def _name(seat: GameSeat, typed: str, table: list[GameSeat]) -> None:
    """A guest's number is stored, so that no later renaming or change of order can give their name to another."""
    if seat.account:
        seat.name, seat.namesake = "", False
        return
    guests = [other for other in table if other is not seat and not other.account and not other.level]
    seat.name = names.numbered(typed, [guest.name for guest in guests])
    seat.namesake = names.is_an_accounts(typed)


def _check_host(player: Player, game: Game) -> None:
    if not game.gathering:
        raise _refusal(game, "The seats cannot change once a game has begun.")
    if game.host not in game.seats_of(player):
        raise Problem("Only the host can do that.", 403, back=game.get_absolute_url())


def _check_room_for_a_game(player: Player, who_has: str = "You have") -> None:
    if Game.objects.open_with_friends().sat_at_by(player).count() >= MOST_GAMES:
        cause = f"{who_has} {MOST_GAMES} games with friends, which is the limit. One must end, or be left, first."
        raise Problem(cause, 409, back=reverse("five_dice:lobby"))


def _refusal(game: Game, cause: str) -> Problem:
    return Problem(cause, 409, back=game.get_absolute_url())
