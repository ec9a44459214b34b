"""Tells someone that friends are waiting: when one of them asks, and when they have gone quiet on their turn."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.five_dice import patience
from games.five_dice.models import Game
from games.news import services as news
from games.news.models import Code
from games.players.models import Player

from . import changes, moves, telling

# Several runs of the chore that looks for them.
_JUST_GONE = timedelta(minutes=10)


def may_nudge(player: Player | None, game: Game) -> bool:
    return game.is_slow and patience.is_kept_waiting(player, game) and not (player and player.suspended)


def has_nudged(player: Player, game: Game) -> bool:
    """In this turn. A blocked player's nudge is stored and never shown, so that they cannot tell."""
    return game.notices.filter(sender=player, topic=news.topic(Code.NUDGE, telling.this_turn(game))).exists()


def nudge(player: Player, game: Game) -> None:
    version = game.version
    with changes.editing(player, game):
        moves.check_version(game, version)
        player.check_not_suspended()
        if not may_nudge(player, game) or not (mover := game.seat_to_move.player_id):
            raise moves.Declined(_("In a game over days, you can nudge the person whom you are waiting for."))
        if not has_nudged(player, game):
            news.tell(mover, Code.NUDGE, telling.this_turn(game), player.pk, game=game, version=version)


def tell_those_who_went_away() -> None:
    """They were there when their turn came, so no move told them."""
    now = timezone.now()
    lately = Game.objects.live().open().filter(seat__here_until__range=(now - _JUST_GONE, now))
    for game in Game.objects.filter(pk__in=lately.values("pk")).with_seats():
        if telling.missing(game, None):
            with transaction.atomic():
                if Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first():
                    game.reread()
                    telling.tell_the_table(game, None)
