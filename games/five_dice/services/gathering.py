"""Who sits at a live game: making one, joining, leaving, starting and the rematch."""

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.five_dice import Level, Rules
from games.five_dice import lookalikes, names, patience
from games.five_dice.models import Game, Removal, Seat
from games.players.models import Block, Player
from games.web.errors import Problem

from . import changes, moves, stand_ins
from .changes import NEW_GAMES, editing

FEWEST_SEATS, MOST_SEATS, MOST_GAMES = 2, 6, 20


def create(player: Player, is_slow: bool, rules: Rules) -> Game:
    """Gives the player's waiting room, if they have one that nobody else has joined."""
    with player.locked():
        player.check_not_suspended()
        for room in Game.objects.open_to(player).filter(state=Game.State.GATHERING).with_seats():
            if all(seat.level or seat.belongs_to(player) for seat in room.seats):
                room.seat_set.filter(player=player).update(here_until=timezone.now())
                Game.objects.filter(pk=room.pk).update(updated=timezone.now(), is_slow=is_slow, rules_name=rules.name)
                return room
        _check_room_for_a_game(player)
        NEW_GAMES.spend(player.pk)
        return _new_room([_new_seat(player, last_name_of(player), table=[])], is_slow, rules)


def last_name_of(player: Player) -> str:
    """What a guest called themselves in their last live game."""
    if player.has_account:
        return ""
    named = player.seats.filter(game__kind=Game.Kind.LIVE).exclude(name="").order_by("-pk")
    return named.values_list("name", flat=True).first() or ""


def check_open(game: Game) -> None:
    if game.has_ended:
        raise _refusal(game, _("This game is over."))
    if not game.gathering:
        raise _refusal(game, _("This game has begun without you. You can still watch it."))
    if len(game.seats) >= MOST_SEATS:
        raise _refusal(game, _("The last seat has been taken. You can watch once the game begins."))


def join(player: Player, game: Game, name: str) -> None:
    """A guest who has a seat already is renamed."""
    with editing(player, game):
        if seats := game.seats_of(player):
            if game.gathering:
                _name(seats[0], name, game.seats)
                seats[0].save(update_fields=["name", "namesake"])
            return
        player.check_not_suspended()
        check_open(game)
        if _was_removed(player, game):
            cause = _("The host has removed you from this game, so you cannot join it again.")
            raise Problem(cause, 403, back=game.get_absolute_url())
        _check_room_for_a_game(player)
        _seat(game, [*game.seats, _new_seat(player, name, game.seats)])


def add_computer(player: Player, game: Game, level: Level) -> None:
    with editing(player, game):
        _check_host(player, game)
        if len(game.seats) >= MOST_SEATS:
            raise _refusal(game, _("A game has at most %(most)d seats.") % {"most": MOST_SEATS})
        _seat(game, [*game.seats, Seat(level=level)])


def remove(player: Player, game: Game, seat_id: int) -> None:
    """Whoever loses their only seat is kept out."""
    with editing(player, game):
        _check_host(player, game)
        seat = next((seat for seat in game.seats if seat.pk == seat_id), None)
        if not seat:
            return
        vacate(game, [seat])
        if seat.player and seat.player != player and not game.seats_of(seat.player):
            game.removals.get_or_create(player=seat.player, defaults={"name": "" if seat.account else seat.name})


def let_back_in(player: Player, game: Game, removal_id: int) -> None:
    with editing(player, game):
        _check_host(player, game)
        game.removals.filter(pk=removal_id).delete()


def merge_removals(guest: Player, player: Player) -> None:
    """Call with the guest's games locked, before their seats become the player's. Signing in is no way back in."""
    barred = Game.objects.open_to(guest).filter(state=Game.State.GATHERING, removals__player=player)
    for game in barred.with_seats():
        if game.host not in game.seats_of(guest):
            vacate(game, game.seats_of(guest))
            changes.save(game)
    guest.removals.filter(game__in=player.removals.values("game")).delete()
    guest.removals.update(player=player, name="")
    # A seat that the host has left alone stays, as when they removed only someone's second device.
    player.removals.filter(game__seat__player__in=[guest, player]).delete()


def start(player: Player, game: Game) -> None:
    with editing(player, game):
        if game.playing and game.seats_of(player):  # in another tab
            return
        if not patience.may_start(player, game):
            _check_host(player, game)
        if len(game.seats) < FEWEST_SEATS:
            raise _refusal(game, _("It takes two to play. Wait for a friend, or add a computer."))
        _begin(game)


def leave(player: Player, game: Game, seat_id: int | None = None, unless_last: bool = False) -> None:
    """Someone with two seats can name the one to give up. `unless_last` is for one who expects to come back."""
    with editing(player, game):
        seats = [seat for seat in game.seats_of(player) if seat_id in (None, seat.pk)]
        if unless_last and game.playing and stand_ins.are_the_last(seats, game):
            cause = _("Everyone else has left by now, so leaving would end the game for good. You are still in it.")
            raise _refusal(game, cause)
        vacate(game, seats)


def vacate(game: Game, seats: list[Seat]) -> None:
    """Call with the game locked. Before the start a seat goes, and after it a computer plays it."""
    if game.gathering:
        if stand_ins.are_the_last(seats, game):
            game.state = Game.State.ABANDONED
            return
        Seat.objects.filter(pk__in=[seat.pk for seat in seats]).delete()
        _seat(game, [seat for seat in game.seats if seat not in seats])
    elif game.playing and seats:
        stand_ins.give_up_seats(game, seats)


def rematch(player: Player, game: Game) -> Game:
    """Everyone who stayed to the end, with the first seat now last. Whoever asks second gets the same game."""
    with editing(player, game):
        if not game.finished or not game.seats_of(player):
            raise _refusal(game, _("Only those who played can ask for a rematch, once the game is finished."))
        if made := game.open_rematch:
            return made
        player.check_not_suspended()
        NEW_GAMES.spend(player.pk)
        made = _new_room(_coming_along(player, game), game.is_slow, game.rules)
        Removal.objects.filter(game=game.rematch or game).update(game=made)
        if len(made.seats) >= FEWEST_SEATS:
            _begin(made)
            changes.save(made, player)
        game.rematch = made
        return made


def _coming_along(asker: Player, game: Game) -> list[Seat]:
    coming: list[Seat] = []
    shown = names.at_the_table(game)
    for seat in [*game.seats[1:], game.seats[0]]:
        if seat.level:
            coming.append(Seat(level=seat.level))
        elif seat.player and (seat.player == asker or _may_be_brought(seat, seat.player, asker)):
            _check_room_for_a_game(seat.player, "" if seat.player == asker else shown[seat.number])
            coming.append(_new_seat(seat.player, seat.name, coming))
    return coming


def _may_be_brought(seat: Seat, player: Player, asker: Player) -> bool:
    return not (seat.left or player.suspended or Block.objects.between(player, asker).exists())


def _new_room(seats: list[Seat], is_slow: bool, rules: Rules) -> Game:
    return changes.new_game(Game.Kind.LIVE, seats, state=Game.State.GATHERING, is_slow=is_slow, rules_name=rules.name)


def _new_seat(player: Player, typed: str, table: list[Seat]) -> Seat:
    seat = Seat(player=player, here_until=timezone.now())
    _name(seat, typed, table)
    return seat


def _seat(game: Game, seats: list[Seat]) -> None:
    for number, seat in enumerate(seats):
        if not seat.pk:
            seat.game, seat.number = game, number
            seat.save()
        elif seat.number != number:
            seat.number = number
            seat.save(update_fields=["number"])
    game.seats, game.updated = seats, timezone.now()


def _begin(game: Game) -> None:
    game.state, game.updated = Game.State.PLAYING, timezone.now()
    moves.play_computers(game)


def _name(seat: Seat, typed: str, table: list[Seat]) -> None:
    """A guest's number is stored, so that no later renaming or change of order can give their name to another."""
    if seat.account or not typed:
        seat.name, seat.namesake = "", False
        return
    guests = [other for other in table if other is not seat and not other.account]
    seat.name = lookalikes.numbered(typed, [guest.name for guest in guests])
    seat.namesake = names.is_an_accounts(typed)


def _was_removed(player: Player, game: Game) -> bool:
    return game.removals.filter(player=player).exists()


def _check_host(player: Player, game: Game) -> None:
    if not game.gathering:
        raise _refusal(game, _("The seats cannot change once a game has begun."))
    if game.host not in game.seats_of(player):
        raise Problem(_("Only the host can do that."), 403, back=game.get_absolute_url())


def _check_room_for_a_game(player: Player, name: str = "") -> None:
    """`name` is given where the player is not the one who is asking."""
    if Game.objects.open_to(player).live().count() < MOST_GAMES:
        return
    if name:
        cause = _("%(name)s has %(most)d games with friends, which is the limit. One must end, or be left, first.")
    else:
        cause = _("You have %(most)d games with friends, which is the limit. One must end, or be left, first.")
    raise Problem(cause % {"name": name, "most": MOST_GAMES}, 409, back=reverse("five_dice:lobby"))


def _refusal(game: Game, cause: str) -> Problem:
    return Problem(cause, 409, back=game.get_absolute_url())
