"""What all of the site's commands share: output for a person, or one JSON value with --json."""

import io
import json
import sys
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error
from django.utils import translation


class BadInput(CommandError):
    def __init__(self, cause: object) -> None:
        super().__init__(str(cause), returncode=2)


class SiteCommand(BaseCommand):
    requires_system_checks = []
    _called_from_command_line: bool
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **options)
        parser.add_argument("--json", action="store_true", help="print one JSON value")
        return parser

    def run_from_argv(self, argv: list[str]) -> None:
        # Titles and names come in any script, and the terminal may know only ASCII.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        super().run_from_argv(argv)

    def execute(self, *arguments: Any, **options: Any) -> str | None:
        self._as_json = options["json"]
        try:
            with translation.override(None):  # commands speak English, whatever the site's default
                return super().execute(*arguments, **options)
        except CommandError as error:
            if not self._called_from_command_line:
                raise
            self.stderr.write(str(error))
            sys.exit(error.returncode)
        except (Error, ImproperlyConfigured) as error:
            self.stderr.write(
                f"The database cannot be used: {str(error).strip()}\n"
                "Check DATABASE_URL, and that its user owns the database. Other commands need serve to have run once."
            )
            sys.exit(2)
        except KeyboardInterrupt:
            sys.exit(130)

    def report(self, value: object, for_a_person: str) -> None:
        self.stdout.write(self.worded(value, for_a_person))
        self.stdout.flush()

    def worded(self, value: object, for_a_person: str) -> str:
        return json.dumps(value) if self._as_json else for_a_person
