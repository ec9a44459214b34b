"""`dicesite restore`."""

from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from dicesite.backups.archive import ArchiveError
from dicesite.backups.restoring import restore
from games.command import BadInput, SiteCommand
from games.players.models import Player


class Command(SiteCommand):
    help = "Restores a backup into SQLite or PostgreSQL. The site can stay running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="erase the site that is here")

    def handle(self, *, file: Path, replace: bool, **_: Any) -> None:
        try:
            restore(file, replace)
        except ArchiveError as error:
            raise BadInput(f"{error} Nothing was changed.") from error
        players = Player.objects.count()
        self.report({"players": players}, f"Restored {file}. Players: {players:,}.")
