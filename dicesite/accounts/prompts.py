"""When a guest is asked to sign up. Both games ask only beside a new result, and only if this says so."""

from django.conf import settings

from games.players.models import Player

FIRST_ASKS, THEN_EVERY = (1, 5), 15


def sign_up_is_due(player: Player | None) -> bool:
    """Goes by how much the guest has to lose, so nothing is stored: boards finished, and games that count."""
    if settings.SIGNUPS != "open" or not player or player.has_account:
        return False
    results = player.progress.finished().count() + player.seats.counting().count()
    return results in FIRST_ASKS or (results > 0 and results % THEN_EVERY == 0)
