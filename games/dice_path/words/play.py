"""What a player is told during an attempt. static/dice_path/words.js fills in the same sentences."""

from typing import Any

from django.utils.translation import get_language, gettext_lazy, ngettext
from django.utils.translation import gettext as _

from games.engines.dice_path import Attempt, Board, Hint, Position, Refused, RouteError, Square, Step, limits
from games.engines.dice_path.play import asks, now_at
from games.web.words import grouped, plural_forms, quoted, sentences

from . import names, squares

# By the engine's reason.
REFUSALS = {
    "edge": gettext_lazy("That is the edge of the board."),
    **squares.REFUSALS,
    "total": gettext_lazy("That would make the total %(total)s, past %(target)s."),
    "won": gettext_lazy("The board is already won."),
}
# By what the flag asks for.
GOALS = {
    "": gettext_lazy("Roll the die to the flag."),
    "face": gettext_lazy("Reach the flag with %(face)s on top."),
    "gems": gettext_lazy("Reach the flag with every gem."),
    "total": gettext_lazy("Reach the flag with a total of %(target)s."),
    "face gems": gettext_lazy("Reach the flag with %(face)s on top and every gem."),
    "face total": gettext_lazy("Reach the flag with %(face)s on top and a total of %(target)s."),
    "gems total": gettext_lazy("Reach the flag with every gem and a total of %(target)s."),
    "face gems total": gettext_lazy("Reach the flag with %(face)s on top, every gem and a total of %(target)s."),
}
SENTENCES = {
    "position": gettext_lazy(
        "The die is in row %(row)s, column %(column)s. Top %(top)s, south %(south)s, east %(east)s."
    ),
    "position_gems": gettext_lazy("Gems left: %(gems)s."),
    "position_total": gettext_lazy("Total %(total)s of %(target)s."),
    "stuck": gettext_lazy("No roll is possible from here. Undo, or ask for a hint."),
    "rescued": gettext_lazy("The board can be won again from here."),
    "arrow": gettext_lazy("Roll %(way)s: %(top)s on top"),
    "arrow_blocked": gettext_lazy("Roll %(way)s: %(top)s on top, blocked"),
    "arrow_slides": gettext_lazy("Roll %(way)s: %(top)s on top, sliding to row %(row)s, column %(column)s"),
    "cracking": gettext_lazy("This square is cracked. It falls when the die leaves."),
    "taken_back": gettext_lazy("The roll was taken back, with all that it changed."),
    "slid": gettext_lazy("The die slid on the ice."),
    "spun_1": gettext_lazy("The die turned clockwise."),
    "spun_-1": gettext_lazy("The die turned anticlockwise."),
    "fell": gettext_lazy("The cracked square fell."),
    "swapped": gettext_lazy("The gates swapped."),
    "stars_0": gettext_lazy("This board can be won."),
    "stars_2": gettext_lazy("Finish in %(par)s for the third star."),
    "stars_3": gettext_lazy("That is par. It cannot be done in fewer."),
    "stars_held": gettext_lazy("Par is %(par)s. Your best finish still stands."),
}


def goal(board: Board) -> str:
    return GOALS[" ".join(asks(board))] % {"face": board.flag_face, "target": board.total}


def refusal(refused: Refused, board: Board) -> str:
    """A rock that is cut out of the frame looks like the edge."""
    position = refused.would_be
    reason = "edge" if refused.reason == "rock" and position.square in board.cut_away else refused.reason
    return REFUSALS[reason] % _facts(board, position)


def bad_route(error: RouteError) -> str:
    if error.code == "not_a_roll":
        sentence = _("A route holds only the letters N, E, S and W, not %(typed)s.")
        return sentence % {"typed": quoted(error.facts["typed"])}
    count, most = error.facts["count"], error.facts["most"]
    sentence = ngettext(
        "The route has %(count)s roll. The limit is %(most)s.",
        "The route has %(count)s rolls. The limit is %(most)s.",
        count,
    )
    return sentence % {"count": grouped(count), "most": grouped(most)}


def early_arrival(attempt: Attempt) -> str:
    """Why the flag under the die does not count yet, or nothing."""
    if not attempt.early_arrival:
        return ""
    sentence = _early_arrivals(attempt.gems_left)[" ".join(attempt.early_arrival)]
    return sentence % _facts(attempt.board, attempt.position)


def whereabouts(attempt: Attempt) -> str:
    board, said = attempt.board, [SENTENCES["position"]]
    if board.gems:
        said.append(SENTENCES["position_gems"])
    if board.total:
        said.append(SENTENCES["position_total"])
    return sentences(*said) % _facts(board, attempt.position)


def what_happened(attempt: Attempt) -> str:
    """What the last roll did besides tipping the die, or nothing."""
    if not attempt.rolls:
        return ""
    board, (before, after) = attempt.board, attempt.positions[-2:]
    spin = board.kind(after.square).spin
    events = {
        "fell": board.kind(before.square).crumbles,
        "slid": len(attempt.paths[-1]) > 1,
        f"spun_{spin}": spin,
        "swapped": before.swapped != after.swapped,
    }
    return sentences(*(SENTENCES[event] for event, happened in events.items() if happened))


def underfoot(attempt: Attempt) -> str:
    """The die hides its own square."""
    return str(SENTENCES["cracking"]) if attempt.board.kind(attempt.position.square).crumbles else ""


def rows_in_words(attempt: Attempt) -> list[list[str]]:
    board, name_of = attempt.board, squares.names(attempt.board.flag_face)
    return [
        [name_of[now_at(board, attempt.position, Square(row, column))] for column in range(board.width)]
        for row in range(board.height)
    ]


def arrow(board: Board, roll: str, step: Step) -> str:
    name = "arrow_slides" if len(step.path) > 1 else "arrow"
    return SENTENCES["arrow_blocked" if step.refusal else name] % {
        **_facts(board, step.position),
        "way": names.WAYS[roll],
    }


def advice(hint: Hint, attempt: Attempt) -> str:
    if hint.roll:
        return _("Hint: roll %(way)s.") % {"way": names.WAYS[hint.roll]}
    if hint.undo:
        return _undo(hint.undo) % {"count": hint.undo}
    return str(REFUSALS["won"]) if attempt.won else _("No route wins this board.")


def late_advice(hint: Hint, attempt: Attempt) -> str:
    """For a hint that arrives once the player has moved on."""
    if hint.roll:
        return _("Before your last move, the answer was: roll %(way)s.") % {"way": names.WAYS[hint.roll]}
    # Translators: The answer is one or two whole sentences.
    return _("Before your last move, the answer was: %(answer)s") % {"answer": advice(hint, attempt)}


def locked(number: int) -> str:
    return _("Board %(number)d unlocks when you finish board %(before)d.") % {"number": number, "before": number - 1}


def finished(rolls: int) -> str:
    return _finished(rolls) % {"count": rolls}


def next_star(stars: int, held: int, par: int | None, two_star: int | None) -> str:
    if held > stars:
        return SENTENCES["stars_held"] % {"par": par}
    if stars == 1:
        return _second_star(two_star or 0) % {"count": two_star}
    return SENTENCES[f"stars_{stars}"] % {"par": par}


def for_script(board: Board) -> dict[str, Any]:
    """The sentences that this board can need, unfilled. One that has plurals comes as its forms."""
    route_limit = ngettext(
        "The limit is %(count)s roll. Undo or restart.", "The limit is %(count)s rolls. Undo or restart.", limits.ROUTE
    )
    possible = [lacks for lacks in _early_arrivals(1) if set(lacks.split()) <= set(asks(board))]
    return {
        "language": get_language(),
        "ways": {roll: str(way) for roll, way in names.WAYS.items()},
        "squares": squares.names(board.flag_face),
        "refusals": {reason: str(sentence) for reason, sentence in REFUSALS.items()},
        "sentences": {name: str(sentence) for name, sentence in SENTENCES.items()},
        "routeLimit": route_limit % {"count": grouped(limits.ROUTE)},
        "early": {lacks: _early_forms(lacks) for lacks in possible},
        "undo": plural_forms(_undo),
        "finished": plural_forms(_finished),
        "secondStar": plural_forms(_second_star),
    }


def _facts(board: Board, position: Position) -> dict[str, object]:
    return {
        **position.die._asdict(),
        "row": position.square.row + 1,
        "column": position.square.column + 1,
        "stamp": board.mark(position.square),
        "face": board.flag_face,
        "gems": len(board.gems) - len(position.gems),
        "total": position.total,
        "target": board.total,
        "short": (board.total or 0) - position.total,
    }


def _early_arrivals(gems: int) -> dict[str, str]:
    """By what is lacking, with this many gems left."""
    return {
        "face": _("Not yet: the flag needs %(face)s on top."),
        "total": _("Not yet: the flag needs a total of %(target)s (%(short)s short)."),
        "face total": _("Not yet: the flag needs %(face)s on top and a total of %(target)s (%(short)s short)."),
        "gems": ngettext(
            "Not yet: the flag needs every gem (%(gems)s left).",
            "Not yet: the flag needs every gem (%(gems)s left).",
            gems,
        ),
        "face gems": ngettext(
            "Not yet: the flag needs %(face)s on top and every gem (%(gems)s left).",
            "Not yet: the flag needs %(face)s on top and every gem (%(gems)s left).",
            gems,
        ),
        "gems total": ngettext(
            "Not yet: the flag needs every gem (%(gems)s left) and a total of %(target)s (%(short)s short).",
            "Not yet: the flag needs every gem (%(gems)s left) and a total of %(target)s (%(short)s short).",
            gems,
        ),
        "face gems total": ngettext(
            "Not yet: the flag needs %(face)s on top, every gem (%(gems)s left) "
            "and a total of %(target)s (%(short)s short).",
            "Not yet: the flag needs %(face)s on top, every gem (%(gems)s left) "
            "and a total of %(target)s (%(short)s short).",
            gems,
        ),
    }


def _early_forms(lacks: str) -> list[tuple[int, str]]:
    return plural_forms(lambda gems: _early_arrivals(gems)[lacks])


def _undo(count: int) -> str:
    return ngettext(
        "The board cannot be won from here. Undo %(count)s roll.",
        "The board cannot be won from here. Undo %(count)s rolls.",
        count,
    )


def _finished(count: int) -> str:
    return ngettext("Finished in %(count)s roll", "Finished in %(count)s rolls", count)


def _second_star(count: int) -> str:
    return ngettext(
        "Finish in %(count)s roll or fewer for a second star.",
        "Finish in %(count)s rolls or fewer for a second star.",
        count,
    )
