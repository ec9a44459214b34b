"""`dicesite adopt_key`."""

from typing import Any

from django.db import transaction

from dicesite.models import KeyFingerprint
from games.command import SiteCommand
from games.players.models import Session
from games.players.sessions import PLAYER, SessionStore


class Command(SiteCommand):
    help = "Makes this SECRET_KEY the site's. Accounts must sign in again; guests keep their progress."

    @transaction.atomic
    def handle(self, **_: Any) -> None:
        KeyFingerprint.adopt()
        guests = Session.objects.filter(player__isnull=False, player__user=None)
        for key, player in list(guests.values_list("pk", "player")):
            Session.objects.filter(pk=key).update(session_data=SessionStore().encode({PLAYER: player}))
        Session.objects.exclude(pk__in=guests).delete()
        self.report({"adopted": True}, "This key is now the site's. Restart every process with it.")
