"""What an author is told is wrong with a board file, with a board, or with a board that has no route."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from games.engines.dice_path.faults import MOST_LISTED, Fault
from games.engines.dice_path.squares import MARKS
from games.web.words import grouped, listed, one_of, quoted

from .squares import PIECES

GUESSED_ENCODING = gettext_lazy(
    "The file’s encoding was guessed. Check the title, and if it is wrong, save the file as UTF-8."
)
CAUSES = {
    "file_too_large": gettext_lazy("The file is too large. The limit is %(most_kib)s KiB."),
    "not_text": gettext_lazy("This is not a text file. Save it as plain text or CSV, in UTF-8."),
    "too_many_lines": ngettext_lazy(
        "The file has %(grouped_count)s line, far more than a board. The first %(checked)s were checked.",
        "The file has %(grouped_count)s lines, far more than a board. The first %(checked)s were checked.",
        "count",
    ),
    # Translators: Board files are in English, so keep their keys and marks as they are, here and below.
    "miswritten_key": gettext_lazy(
        "This looks like a key. Write it as in “flag: 6”, or if it is the title, write “title:” first."
    ),
    "comment": gettext_lazy("This is neither a header line nor a row of squares. Remove it: files take no comments."),
    "title_without_key": gettext_lazy("This is not a row of squares. If it is the title, write “title:” first."),
    "unknown_key": gettext_lazy("Unknown key %(typed)s. The keys are %(keys)s."),
    "key_given_twice": gettext_lazy("The key “%(key)s” is given twice, first on line %(first_line)s."),
    "title_too_long": ngettext_lazy(
        "The title has %(count)s character. The limit is %(most)s.",
        "The title has %(count)s characters. The limit is %(most)s.",
        "count",
    ),
    "same_faces": gettext_lazy(
        "Top %(top)s and south %(south)s cannot meet on a die: one face cannot be in two places."
    ),
    "opposite_faces": gettext_lazy("Top %(top)s and south %(south)s cannot meet on a die: they are opposite faces."),
    "bad_number": gettext_lazy("The key “%(key)s” takes a whole number from 1 to %(most)s, but it is %(typed)s."),
    "bad_flag_face": gettext_lazy(
        "The key “%(key)s” takes a whole number from 1 to %(most)s, or “any”, but it is %(typed)s."
    ),
    "no_squares": gettext_lazy("There are no squares. Write rows such as “S . F”."),
    "grid_too_large": gettext_lazy("The grid is %(width)s wide and %(height)s high. The limit is %(most)s × %(most)s."),
    "unequal_rows": gettext_lazy(
        "Rows must be of equal length, but this one has %(length)s where others have %(usual)s."
    ),
    "empty_cell": gettext_lazy("Square %(column)s is an empty cell: write . for floor."),
    "unknown_marks": gettext_lazy("Unknown mark %(marks)s. The marks are %(known)s."),
    "no_start": gettext_lazy("There is no start (S). A board needs exactly one."),
    "no_flag": gettext_lazy("There is no flag (F). A board needs exactly one."),
    "too_many_starts": ngettext_lazy(
        "There is %(count)s start (S). A board needs exactly one.",
        "There are %(count)s starts (S). A board needs exactly one.",
        "count",
    ),
    "too_many_flags": ngettext_lazy(
        "There is %(count)s flag (F). A board needs exactly one.",
        "There are %(count)s flags (F). A board needs exactly one.",
        "count",
    ),
    "too_many_gems": ngettext_lazy(
        "There is %(count)s gem. The limit is %(most)s.", "There are %(count)s gems. The limit is %(most)s.", "count"
    ),
    "too_many_gems_with_total": ngettext_lazy(
        "There is %(count)s gem. The limit is %(most)s on a board with a total.",
        "There are %(count)s gems. The limit is %(most)s on a board with a total.",
        "count",
    ),
    "too_many_changes": gettext_lazy(
        "Gems and cracked squares come to %(count)s, with all switches counting as one. The limit is %(most)s."
    ),
    "too_many_changes_with_total": gettext_lazy(
        "Gems and cracked squares come to %(count)s, with all switches counting as one. "
        "The limit is %(most)s on a board with a total."
    ),
    "gates_without_a_switch": gettext_lazy("A shut gate is in the way, and there is no switch to open it."),
    # Translators: "piece" is a whole sentence about one kind of square.
    "piece_in_the_way": gettext_lazy("%(piece)s Without those squares, the die could get round."),
    "switches_out_of_reach": gettext_lazy("A shut gate is in the way, and the die cannot get to a switch to open it."),
    "pieces_in_the_way": gettext_lazy(
        "These pieces together leave no way round, and without any one of them there would be one: %(pieces)s."
    ),
    "no_way_through": gettext_lazy("The die cannot get round, even without any one kind of square."),
    "die_walled_in": gettext_lazy("The die is walled in by rocks."),
    "flag_walled_off": gettext_lazy("The flag is walled off by rocks."),
    "flag_behind_stamps": gettext_lazy("The flag is shut away behind stamps."),
    "gems_walled_off": ngettext_lazy(
        "%(count)s gem is walled off by rocks.", "%(count)s gems are walled off by rocks.", "count"
    ),
    "gems_behind_stamps": ngettext_lazy(
        "%(count)s gem is shut away behind stamps.", "%(count)s gems are shut away behind stamps.", "count"
    ),
    "stamps_closed": ngettext_lazy(
        "%(count)s stamp can never be entered with the right face on top.",
        "%(count)s stamps can never be entered with the right face on top.",
        "count",
    ),
    "face_impossible": gettext_lazy(
        "The die cannot finish with %(face)s on top. A flag face of %(instead)s would work."
    ),
    "total_impossible": gettext_lazy("No route makes exactly %(total)s. A total of %(instead)s would work."),
    "every_total_impossible": gettext_lazy("No total up to %(most)s can be made. The board can be won without one."),
    "total_also_impossible": gettext_lazy("The total would have to change as well."),
}
# Where just one square is at fault, these say which.
_OF_ONE_SQUARE = {
    "gems_walled_off": gettext_lazy("The gem in row %(row)s, column %(column)s is walled off by rocks."),
    "gems_behind_stamps": gettext_lazy("The gem in row %(row)s, column %(column)s is shut away behind stamps."),
    "stamps_closed": gettext_lazy(
        "The stamp in row %(row)s, column %(column)s can never be entered with the right face on top."
    ),
}
# How a fact of each name is written, unless it is just as it stands.
_WRITTEN: dict[str, Callable[[Any], str]] = {
    "typed": quoted,
    "marks": lambda marks: listed(map(quoted, marks)),
    "keys": listed,
    "instead": one_of,
    "checked": grouped,
    "pieces": lambda pieces: listed(PIECES[piece].name for piece in pieces),
    "piece": lambda piece: str(PIECES[piece].in_the_way),
}


def cause(fault: Fault) -> str:
    if fault.code in _OF_ONE_SQUARE and len(fault.squares) == 1:
        [(row, column)] = fault.squares
        return _OF_ONE_SQUARE[fault.code] % {"row": row + 1, "column": column + 1}
    count = fault.facts.get("count", len(fault.squares))
    facts = {name: _WRITTEN.get(name, str)(value) for name, value in fault.facts.items()}
    return CAUSES[fault.code] % (facts | {"count": count, "grouped_count": grouped(count), "known": " ".join(MARKS)})


def first_causes(found: list[Fault]) -> list[str]:
    """The first faults of a file, each with its line, and a count of the rest."""
    said = [_with_its_line(fault) for fault in found[:MOST_LISTED]]
    if rest := len(found) - len(said):
        said.append(ngettext("And %(count)s more.", "And %(count)s more.", rest) % {"count": grouped(rest)})
    return said


def _with_its_line(fault: Fault) -> str:
    if not fault.line:
        return cause(fault)
    return _("Line %(line)s: %(cause)s") % {"line": fault.line, "cause": cause(fault)}
