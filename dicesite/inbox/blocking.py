"""Blocks a player, who may be a guest with no name or profile."""

from django.core import signing
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.web.errors import Problem

BLOCKS = Limit("blocks", 60, HOUR, gettext_lazy("The limit is %(most)d blocks an hour."))
_SALT = "block"


def token_for(player: Player) -> str:
    """Signed, so that nobody learns names by blocking one number after another."""
    return signing.Signer(salt=_SALT).sign(str(player.pk))


def block(player: Player, token: str) -> Player:
    try:
        number = int(signing.Signer(salt=_SALT).unsign(token))
    except signing.BadSignature as error:
        raise Problem(_("That page was out of date, so nobody was blocked. Reload it and try again.")) from error
    if number == player.pk:
        raise Problem(_("You cannot block yourself."), 403)
    with player.locked([number]) as present:
        if number not in present:
            raise Problem(_("That player has just signed in or been deleted. Reload the page."), 410)
        BLOCKS.spend(player.pk)
        player.blocks.get_or_create(blocked_id=number)
        return present[number]


def has_blocked(player: Player | None, other: Player) -> bool:
    return bool(player and player.blocks.filter(blocked=other).exists())
