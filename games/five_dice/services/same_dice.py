"""Starts and closes games on dice that others have too. They stand beside a player's own game, and displace none."""

from datetime import date, datetime

from games.five_dice.models import DailyDice, Game, Seat
from games.players.models import Player, today
from games.web.errors import Problem

from .own import NEW_GAMES

_SOLO = [Seat("You")]


def start_today(player: Player) -> Game:
    """Gives the player's one try, which may have begun or ended already."""
    with player.locked():
        return _try_on(today(), player)


def start_against(player: Player, original: Game, seat: int) -> Game:
    """A solo game on one seat's dice. Today's dice give the player's one try instead, and so does a try still open."""
    with player.locked():
        open_tries = player.games.daily_tries().in_progress()
        if original.day and (original.day == today() or open_tries.filter(day=original.day).exists()):
            return _try_on(original.day, player, original.slug)
        if original.sealed:
            raise Problem(
                "Some people are still finishing that day’s dice. They open to everyone by midnight UTC.", 409
            )
        dice = {"original": original.slug, "seats_before": original.seats_before + seat}
        if begun := player.games.in_progress().filter(**dice).first():
            return begun
        NEW_GAMES.spend(player.pk)
        return player.games.create(seating=_SOLO, secret=original.secret, **dice)


def _try_on(day: date, player: Player, original: str = "") -> Game:
    game = player.games.daily_tries().filter(day=day).first()
    if not game:
        dice, _ = DailyDice.objects.get_or_create(day=day)
        return player.games.create(seating=_SOLO, secret=dice.secret, day=day, original=original)
    if original and game.playing:
        game.original = original
        game.save(update_fields=["original"])
    return game


def keep_one_try_a_day(guest: Player, player: Player) -> None:
    """Before a guest's games become the player's. Where both tried one day, both games stay and one counts."""
    own = {game.day: game for game in player.games.daily_tries().filter(day__in=guest.games.values("day"))}
    for theirs in guest.games.daily_tries().filter(day__in=own):
        extra = max(own[theirs.day], theirs, key=_precedence)
        Game.objects.filter(pk=extra.pk).update(extra_try=True)


def _precedence(game: Game) -> tuple[int, datetime]:
    """The first to finish counts, or else the one that is further on. A better second score never does."""
    turns_left = len(game.now.cards[0].open_boxes)
    return turns_left, game.began if turns_left else game.updated


def close_days() -> None:
    """One row at a time, so that it holds no lock while it waits for another."""
    for number in Game.objects.out_of_time().values_list("pk", flat=True):
        Game.objects.out_of_time().filter(pk=number).update(state=Game.State.ABANDONED)
