"""`dicesite adopt_key`."""

from typing import Any

from dicesite.models import KeyFingerprint
from games.command import SiteCommand


class Command(SiteCommand):
    help = "Makes this SECRET_KEY the site's. Accounts must sign in again; guests keep their progress."

    def handle(self, **_: Any) -> None:
        KeyFingerprint.adopt()
        self.report({"adopted": True}, "This key is now the site's. Restart every process with it.")
