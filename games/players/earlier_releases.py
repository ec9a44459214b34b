"""Reads what releases 1 and 2 left in browsers: a session's cookie, and the names on play that is not sent yet."""

from collections.abc import Mapping

from .models import Player


def token_in(cookies: Mapping[str, str]) -> str:
    """Their session keys are tokens now. These cookies are never changed, since they may be another site's."""
    return cookies.get("dicesite_session") or cookies.get("sessionid", "")


def names_of(player: Player | None, cookies: Mapping[str, str]) -> list[str]:
    """They named an account by its user's number, and a guest by the last "Not you?" in that browser, if any."""
    sitting = cookies.get("dicesite_sitting")
    names = [f"guest-{sitting}" if sitting else ""]
    if player and player.has_account:
        names.append(str(player.user_id))
    return names
