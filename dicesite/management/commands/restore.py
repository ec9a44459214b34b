"""`dicesite restore`."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any

from django.core.management import CommandParser

from dicesite.backups.archive import ArchiveError
from dicesite.backups.restoring import restore
from games.command import BadInput, SiteCommand
from games.players.models import Player


class Command(SiteCommand):
    help = "Restores a backup into SQLite or PostgreSQL. The site can stay running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a backup, or - for standard input")
        parser.add_argument("--replace", action="store_true", help="erase the site that is here")

    def handle(self, *, file: str, replace: bool, **_: Any) -> None:
        try:
            with _opened(file) as opened:
                restore(opened, "The input" if file == "-" else file, replace)
        except ArchiveError as error:
            raise BadInput(f"{error} Nothing was changed.") from error
        players = Player.objects.count()
        restored = "from standard input" if file == "-" else file
        self.report({"players": players}, f"Restored {restored}. Players: {players:,}.")


def _opened(file: str) -> AbstractContextManager[IO[bytes]]:
    if file == "-":
        if sys.stdin.isatty():
            raise ArchiveError("Send the backup from a file or a pipe, as in: dicesite restore - < site.jsonl.gz.")
        return nullcontext(sys.stdin.buffer)
    try:
        return Path(file).open("rb")
    except OSError as error:
        raise ArchiveError(f"Cannot read {file}: {error.strerror}.") from error
