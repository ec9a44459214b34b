"""Django's makemessages, with this project's options and the words of its built-in boards."""

from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.commands import makemessages

from dicesite.languages.catalogues import SOURCES
from editor.sets import shipped
from games.dice_path.chapters import LAST, read_board
from games.dice_path.words import titles
from games.engines.dice_path import generator, shapes

IGNORED = ["benchmarks", "docs", "node_modules", "tests", "constraints.txt", "*/boards/*"]
# xgettext reads only source files, so the boards' words are one while it runs.
BOARDS = Path("built-in-boards.txt")


class Command(makemessages.Command):
    def handle(self, *arguments: Any, **options: Any) -> None:
        settings.LOCALE_PATHS = [str(SOURCES)]
        ours = {"all": not options["locale"], "add_location": "file", "no_obsolete": True, "no_wrap": True}
        with chdir(SOURCES.parent.parent):
            BOARDS.write_text("".join(_as_template()), encoding="utf-8")
            try:
                super().handle(*arguments, **options | ours | {"ignore_patterns": IGNORED})
            finally:
                BOARDS.unlink()


def _as_template() -> Iterator[str]:
    words = {
        titles.BUILT_IN: [*(read_board(number).title for number in range(1, LAST + 1)), *shipped.words()],
        titles.FIRST_WORD: generator.FIRST_WORDS,
        titles.SHAPE: shapes.names(),
    }
    for context, texts in words.items():
        for text in texts:
            yield f'{{% blocktranslate context "{context}" %}}{text}{{% endblocktranslate %}}\n'
