"""`dicesite backup`."""

from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from dicesite.backups.archive import ArchiveError
from dicesite.backups.saving import back_up
from games.command import BadInput, SiteCommand


class Command(SiteCommand):
    help = "Writes everything that the site stores to one file. The site can stay running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="such as site.jsonl.gz")
        parser.add_argument("--replace", action="store_true", help="overwrite the file if it exists")

    def handle(self, *, file: Path, replace: bool, **_: Any) -> None:
        if file.exists() and not (replace and file.is_file()):
            raise BadInput(f"{file} exists already. Choose another name, or add --replace to overwrite a file.")
        try:
            back_up(file)
        except ArchiveError as error:
            raise BadInput(error) from error
        except OSError as error:
            raise BadInput(f"Cannot write {file}: {error.strerror}.") from error
        self.report({"file": str(file), "bytes": file.stat().st_size}, f"Backed up to {file}.")
