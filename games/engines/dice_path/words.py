"""What the player is told. The browser fills in these same sentences."""

from collections.abc import Iterable

from .board import FLAG, FLOOR, GEM, ROCK, STAMPS, START, Board
from .play import Attempt, Refused, lacks
from .solver import Hint

WAYS = {"N": "north", "E": "east", "S": "south", "W": "west"}
NAMES = {FLOOR: "floor", START: "start", FLAG: "flag", ROCK: "rock", GEM: "gem"} | {n: f"stamp {n}" for n in STAMPS}

SENTENCES = {
    "edge": "That is the edge of the board.",
    "rock": "A rock is in the way.",
    "stamp": "That stamp needs {stamp} on top, but the die would show {top}.",
    "total": "That would make the total {total}, past {target}.",
    "won": "The board is already won.",
    "position": "The die is in row {row}, column {column}. Top {top}, south {south}, east {east}.",
    "position_gems": "Gems left: {gems}.",
    "position_total": "Total {total} of {target}.",
    "stuck": "No roll is possible from here. Undo, or ask for a hint.",
    "undo": "The board cannot be won from here. Undo {rolls}.",
    "early": "Not yet: the flag needs {lacks}.",
    "lacks_face": "{face} on top",
    "lacks_gems": "every gem ({gems} left)",
    "lacks_total": "a total of {target} ({short} short)",
    "stars_0": "This board can be won.",
    "stars_1": "Finish in {line} rolls or fewer for a second star.",
    "stars_2": "Finish in {par} for the third star.",
    "stars_3": "That is par. It cannot be done in fewer.",
    "stars_held": "Par is {par}. Your best finish still stands.",
}


def rolls(count: int) -> str:
    return "1 roll" if count == 1 else f"{count} rolls"


def listed(things: Iterable[object], conjunction: str) -> str:
    """Such as `1, 2 or 3`."""
    *others, last = map(str, things)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def refusal(refused: Refused, board: Board) -> str:
    position = refused.would_be
    reason = "edge" if refused.reason == "rock" and position.square in board.cut_away else refused.reason
    return SENTENCES[reason].format(
        stamp=board.mark(position.square), top=position.die.top, total=position.total, target=board.total
    )


def goal(board: Board) -> str:
    needs = []
    if board.flag_face:
        needs.append(f"{board.flag_face} on top")
    if board.gems:
        needs.append("every gem")
    if board.total:
        needs.append(f"a total of {board.total}")
    return f"Reach the flag with {listed(needs, 'and')}." if needs else "Roll the die to the flag."


def early_arrival(attempt: Attempt) -> str:
    """Why the flag under the die does not count yet, or nothing."""
    board, position = attempt.board, attempt.position
    if position.square != board.flag or attempt.won:
        return ""
    facts = {"face": board.flag_face, "gems": attempt.gems_left, "target": board.total}
    short = (board.total or 0) - position.total
    needs = [SENTENCES[f"lacks_{lack}"].format(short=short, **facts) for lack in lacks(board, position)]
    return SENTENCES["early"].format(lacks=" and ".join(needs))


def whereabouts(attempt: Attempt) -> str:
    board, ((row, column), die, _, total) = attempt.board, attempt.position
    said = [SENTENCES["position"].format(row=row + 1, column=column + 1, **die._asdict())]
    if board.gems:
        said.append(SENTENCES["position_gems"].format(gems=attempt.gems_left))
    if board.total:
        said.append(SENTENCES["position_total"].format(total=total, target=board.total))
    return " ".join(said)


def rows_in_words(attempt: Attempt) -> list[list[str]]:
    board = attempt.board.painted(FLOOR, *attempt.position.gems)
    names = NAMES | ({FLAG: f"flag asking for {board.flag_face}"} if board.flag_face else {})
    return [[names[mark] for mark in row] for row in board.rows]


def advice(hint: Hint, attempt: Attempt) -> str:
    if hint.roll:
        return f"Hint: roll {WAYS[hint.roll]}."
    if hint.undo:
        return SENTENCES["undo"].format(rolls=rolls(hint.undo))
    return SENTENCES["won"] if attempt.won else "No route wins this board."


def next_star(stars: int, held: int, par: int | None, two_star: int | None) -> str:
    return SENTENCES["stars_held" if held > stars else f"stars_{stars}"].format(par=par, line=two_star)
