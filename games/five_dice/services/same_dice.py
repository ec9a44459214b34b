"""Starts and closes games on dice that others have too. They stand beside a player's own game, and displace none."""

from datetime import date, datetime

from django.urls import reverse
from django.utils.translation import gettext as _

from games.five_dice import secrecy
from games.five_dice.models import DailyDice, Game, Seat
from games.five_dice.models.game import yesterday
from games.players.models import Player, today
from games.web.errors import Problem

from . import telling
from .changes import NEW_GAMES, new_game


def start_today(player: Player) -> Game:
    """Gives the player's one try, which may have begun or ended already."""
    with player.locked():
        return _try_on(today(), player)


def start_against(player: Player, original: Game, seat: int) -> Game:
    """A solo game on one seat's dice. Today's dice give the player's one try instead, and so does a try still open."""
    with player.locked():
        check_may_be_replayed(original)
        open_games = Game.objects.open_to(player)
        if original.day and (original.day == today() or open_games.tries_of(player, [original.day]).exists()):
            return _try_on(original.day, player, original.slug)
        if secrecy.is_sealed(original):
            cause = _("Some people are still finishing that day’s dice. They open to everyone by midnight UTC.")
            raise Problem(cause, 409)
        dice = {"original": original.slug, "dice_seat": original.dice_seat + seat}
        if begun := open_games.filter(**dice).first():
            return begun
        NEW_GAMES.spend(player.pk)
        return new_game(
            Game.Kind.CHALLENGE, [Seat(player=player)], secret=original.secret, rules_name=original.rules_name, **dice
        )


def check_may_be_replayed(game: Game) -> None:
    if secrecy.is_open_duel(game):
        cause = _("These dice belong to a duel that is not settled yet, so nobody else can play them for now.")
        raise Problem(cause, 403, back=reverse("five_dice:duel"))


def start_challenge(sender: Player, player: Player) -> Game:
    """A solo game on new dice, which the player is invited to once it is finished. Each pair has one at a time."""
    with sender.locked([player.pk]) as present:
        sender.check_not_suspended()
        if player.pk not in present or not telling.may_challenge(sender, present[player.pk]):
            raise Problem(_("You cannot challenge that player."), 403)
        if begun := Game.objects.open_to(sender).filter(challenged=player).first():
            return begun
        if unanswered := Game.objects.filter(challenged=player, notices__sender=sender).first():
            return unanswered
        NEW_GAMES.spend(sender.pk)
        return new_game(Game.Kind.CHALLENGE, [Seat(player=sender)], challenged=player)


def _try_on(day: date, player: Player, original: str = "") -> Game:
    game = Game.objects.tries_of(player, [day]).first()
    if not game:
        secret = DailyDice.objects.get_or_create(day=day)[0].secret
        return new_game(Game.Kind.DAILY, [Seat(player=player, try_for=day)], secret=secret, day=day, original=original)
    if original and game.playing:
        game.original = original
        game.save(update_fields=["original"])
    return game


def keep_one_try_a_day(guest: Player, player: Player) -> None:
    """Before a guest's seats become the player's. Where both tried one day, both games stay and one counts."""
    both = guest.seats.filter(try_for__in=player.seats.values("try_for"))
    days = [day for day in both.values_list("try_for", flat=True) if day]
    own = {game.day: game for game in Game.objects.tries_of(player, days).with_seats()}
    extra = [max(own[each.day], each, key=_precedence) for each in Game.objects.tries_of(guest, days).with_seats()]
    Seat.objects.filter(game__in=extra).update(try_for=None)


def hand_over_open_tries(guest: Player, player: Player) -> None:
    """With both locked. A day on which the player has a try of their own stays the guest's."""
    own_days = player.seats.exclude(try_for=None).values("try_for")
    guest.seats.unfinished().filter(try_for__gte=yesterday()).exclude(try_for__in=own_days).update(player=player)


def _precedence(game: Game) -> tuple[int, datetime]:
    """The first to finish counts, or else the one that is further on. A better second score never does."""
    turns_left = len(game.now.cards[0].open_boxes)
    return turns_left, game.began if turns_left else game.updated


def close_days() -> None:
    """One row at a time, so that it holds no lock while it waits for another."""
    for number in Game.objects.out_of_time().values_list("pk", flat=True):
        Game.objects.out_of_time().filter(pk=number).update(state=Game.State.ABANDONED)
