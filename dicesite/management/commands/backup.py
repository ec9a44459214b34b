"""`dicesite backup`."""

import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.core.management.base import OutputWrapper

from dicesite.backups.archive import ArchiveError
from dicesite.backups.saving import back_up, back_up_to_stream
from games.command import BadInput, SiteCommand


class Command(SiteCommand):
    help = "Writes everything that the site stores to one file. The site can stay running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="such as site.jsonl.gz, or - for standard output")
        parser.add_argument("--replace", action="store_true", help="overwrite the file if it exists")

    def handle(self, *, file: str, replace: bool, **_: Any) -> None:
        name = "standard output" if file == "-" else file
        try:
            size = self._to_standard_output() if file == "-" else self._to_file(Path(file), replace)
        except ArchiveError as error:
            raise BadInput(error) from error
        except OSError as error:
            raise BadInput(f"Cannot write {name}: {error.strerror}.") from error
        self.report({"file": file, "bytes": size}, f"Backed up to {name}.")

    def _to_file(self, path: Path, replace: bool) -> int:
        if path.exists() and not (replace and path.is_file()):
            raise BadInput(f"{path} exists already. Choose another name, or add --replace to overwrite a file.")
        back_up(path)
        return path.stat().st_size

    def _to_standard_output(self) -> int:
        if sys.stdout.isatty():
            raise BadInput(
                "A backup is not text. Send it to a file or a pipe, as in: dicesite backup - > site.jsonl.gz"
            )
        # The report must not end up inside the backup.
        self.stdout = OutputWrapper(sys.stderr)
        return back_up_to_stream(sys.stdout.buffer)
