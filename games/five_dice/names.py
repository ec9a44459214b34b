"""What seats and games are called. Only a typed name is stored, and it cannot pass for anyone else's.

An account's name cannot hold a bracket, so no account has one of the marked names that this gives.
"""

from collections.abc import Collection

from django.utils.translation import gettext as _

from games.engines.five_dice import Level
from games.players.models import Player
from games.web.words import written

from .lookalikes import key_of, stem_of, told_apart
from .models import Game, Removal, Seat
from .words import card_name, level_name


def at_the_table(game: Game) -> list[str]:
    """Each seat's name on the game's own page. A game on one device has that page for its player alone."""
    if game.live:
        return among_friends(game.seats)
    if game.shared:
        return [seat.name for seat in game.seats]
    return told_apart([level_name(seat.level) if seat.level else _("You") for seat in game.seats])


def beside_scores(game: Game) -> list[str]:
    """The same, but a total that a stand-in had a hand in is not put down to its player alone."""
    return [_with_any_stand_in(seat, name) for seat, name in zip(game.seats, at_the_table(game), strict=True)]


def in_public(game: Game) -> list[str]:
    """Beside scores, on a page that anyone may open. A suspended player's typed names go with their own."""
    shown, owner = beside_scores(game), game.seats[0].player
    if game.live:
        return shown
    if not owner:  # a duel's deleted rival
        return [_with_any_stand_in(game.seats[0], _("Someone"))]
    if not game.shared:
        return [_with_any_stand_in(game.seats[0], of_player(owner)), *shown[1:]]
    return [
        _("Player %(number)d") % {"number": number} if owner.suspended or is_the_sites_word(name) else name
        for number, name in enumerate(shown, 1)
    ]


def scores(game: Game) -> list[tuple[str, int]]:
    """Each seat's name, and its total so far."""
    totals = [seat.total or 0 for seat in game.seats] if game.finished else [card.total for card in game.now.cards]
    return list(zip(beside_scores(game), totals, strict=True))


def title(game: Game, names: list[str]) -> str:
    """Takes its seats' names, from one of the above."""
    if game.is_classic:
        return _title(game, names)
    return _("%(game)s (%(card)s)") % {"game": _title(game, names), "card": card_name(game.rules)}


def _title(game: Game, names: list[str]) -> str:
    if game.day:
        return _("The dice of %(day)s") % {"day": written(game.day)}
    if game.is_duel:
        return _("A duel")
    if game.known_dice and not game.original:
        rival = game.challenged
        return _("A challenge to %(name)s") % {"name": of_player(rival)} if rival else _("A challenge")
    if game.known_dice:
        return _("The same dice")
    if game.shared or game.live:
        return ", ".join(names)
    return _("Against %(computers)s") % {"computers": ", ".join(names[1:])} if names[1:] else _("Solo")


def among_friends(seats: list[Seat]) -> list[str]:
    """Seats of live games, named for one page. An account keeps its name, whoever took it first."""
    accounts = {stem_of(seat.account.public_name) for seat in seats if seat.account}
    return told_apart([_of_live_seat(seat, accounts) for seat in seats])


def is_unnamed(seat: Seat) -> bool:
    """Only a guest who opens a game has a seat without giving a name."""
    return bool(seat.player) and not seat.account and not seat.name


def of_removal(removal: Removal) -> str:
    return removal.name if removal.name and not removal.player.has_account else removal.player.public_name


def of_player(player: Player) -> str:
    """Their public name, beside computers."""
    if _is_a_computers(player.public_name) or (player.public_name == player.name and is_the_sites_word(player.name)):
        return _("%(name)s (player)") % {"name": player.public_name}
    return player.public_name


def is_the_sites_word(name: str) -> bool:
    """Whether it looks like what this page calls its viewer, or a player who has gone."""
    return stem_of(name) in (stem_of(_("You")), stem_of(_("Someone")))


def is_an_accounts(name: str) -> bool:
    """A former name stays its account's."""
    keys = {key_of(name), stem_of(name)}
    if Player.objects.filter(user__username__in=keys).exists():
        return True
    return Player.objects.filter(user__former_names__username__in=keys).exists()


def of_computer(level: Level) -> str:
    """Where a person might have been."""
    return _("%(level)s (computer)") % {"level": level_name(level)}


def _with_any_stand_in(seat: Seat, name: str) -> str:
    return _("%(name)s (with a stand-in)") % {"name": name} if seat.had_stand_in else name


def _of_live_seat(seat: Seat, accounts: Collection[str]) -> str:
    """An account's name is never copied to a seat, so a change of name or a suspension shows in every game."""
    if seat.level:
        return level_name(seat.level)
    if seat.account:
        return of_player(seat.account)
    if not seat.name:
        return _("Host") if seat.player else _("Someone")
    if is_the_sites_word(seat.name):
        return _("Guest")
    stem = stem_of(seat.name)
    if seat.namesake or stem in accounts or stem == stem_of(_("Host")) or _is_a_computers(seat.name):
        return _("%(name)s (guest)") % {"name": seat.name}
    return seat.name


def _is_a_computers(name: str) -> bool:
    return any(stem_of(name) == stem_of(level_name(level)) for level in Level)
