"""Loads the site's own sets from their files."""

from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from editor.sets.models import BoardSet, Entry
from games.dice_path.models import Board, Kind
from games.engines.dice_path import parse

from .services import take_out


class Shipped(NamedTuple):
    """`slug` also names its folder, which holds numbered board files and a line of `notes.txt` for each.

    A line is the note, and perhaps a bar and the clue that comes with the first hint.
    """

    slug: str
    title: str
    note: str


SHIPPED = (
    Shipped("gentle", "First rolls", "Small boards for children, with one new idea at a time."),
    Shipped("stamps-and-gems", "Stamps and gems", "Stamps to pass and treasure to gather."),
    Shipped("shifting-ground", "Shifting ground", "Ice, turntables, cracks and gates."),
    Shipped("fiendish", "Fiendish", "For those who have finished the twelve."),
)


@transaction.atomic
def load_shipped_sets() -> None:
    # Lists show the newest first, so the gentlest board of all is made last.
    for shipped in reversed(SHIPPED):
        details = {"title": shipped.title, "note": shipped.note, "by_site": True, "link_only": False}
        board_set, _ = BoardSet.objects.update_or_create(details, slug=shipped.slug)
        notes = _read(f"{shipped.slug}/notes.txt").splitlines()
        numbered = reversed(list(enumerate(notes, 1)))
        boards = {number: _load(f"{shipped.slug}/{number:02}.txt", note) for number, note in numbered}
        for entry in board_set.entries.exclude(board__in=boards.values()):
            take_out(board_set, entry.board)
        for number, board in boards.items():
            Entry.objects.get_or_create({"position": number}, board_set=board_set, board=board)


def words() -> Iterator[str]:
    """All that a player reads of these sets, for translators."""
    for shipped in SHIPPED:
        yield from (shipped.title, shipped.note)
        for number, line in enumerate(_read(f"{shipped.slug}/notes.txt").splitlines(), 1):
            yield parse(_read(f"{shipped.slug}/{number:02}.txt")).title
            yield from line.split(" | ")


def _load(name: str, line: str) -> Board:
    """A changed file retires its board, which keeps its results. A file changed back brings that board back."""
    puzzle, versions = parse(_read(name)), Board.objects.published().filter(author=None, shipped_as=name)
    note, _, clue = line.partition(" | ")
    versions.exclude(layout=puzzle.layout).update(retired=True, listed=False)
    if not (board := versions.filter(layout=puzzle.layout).first()):
        # Dated from the site's first day, so that an upgrade does not bury what players have published.
        first_day = Board.objects.aggregate(first=Min("created", default=timezone.now()))["first"]
        details = {"shipped_as": name, "note": note, "clue": clue, "created": first_day}
        return Board.objects.add_solved_here(puzzle, kind=Kind.PUBLISHED, **details)
    if (board.title, board.note, board.clue, board.retired) != (puzzle.title, note, clue, False):
        board.title, board.note, board.clue, board.listed, board.retired = puzzle.title, note, clue, True, False
        board.save(update_fields=["title", "note", "clue", "listed", "retired", "search_text"])
    return board


def _read(name: str) -> str:
    return files("editor.sets").joinpath(f"boards/{name}").read_text(encoding="utf-8")
