"""`dicesite adopt_key`."""

from typing import Any

from dicesite.models import KeyFingerprint
from dicesite.serving.preparation import refuse_a_later_database
from games.command import SiteCommand


class Command(SiteCommand):
    help = "Makes this SECRET_KEY the site's. Accounts must sign in again; guests keep their progress."

    def handle(self, **_: Any) -> None:
        refuse_a_later_database()
        KeyFingerprint.adopt()
        self.report({"adopted": True}, "This key is now the site's. Restart every process with it.")
