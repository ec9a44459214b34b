"""Reads what releases 1 and 2 left in browsers: a session's cookie, and the names on play that is not sent yet."""

from collections.abc import Mapping

from .models import Player


def token_in(cookies: Mapping[str, str]) -> str:
    """Their session keys are tokens now. These cookies are never changed, since they may be another site's."""
    return cookies.get("dicesite_session") or cookies.get("sessionid", "")


def guests_name(cookies: Mapping[str, str]) -> str:
    """It followed the last "Not you?" in that browser, if there was one."""
    sitting = cookies.get("dicesite_sitting")
    return f"guest-{sitting}" if sitting else ""


def accounts_name(player: Player) -> str:
    return str(player.user_id)
