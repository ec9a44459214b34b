"""`dicesite solve`."""

import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from games.command import BadInput, SiteCommand
from games.dice_path.words import faults
from games.dice_path.words import play as words
from games.engines import dice_path
from games.engines.dice_path import limits
from games.engines.dice_path.board_file import encoding_is_guessed


class Command(SiteCommand):
    help = "Solves a Dice Path board file. Exits 1 where no route wins."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a board file, or - for standard input")
        parser.add_argument("--after", metavar="ROUTE", help="also show the position after these rolls")

    def handle(self, *, file: str, after: str | None, **_: Any) -> None:
        data = _read(file)
        if encoding_is_guessed(data):
            self.stderr.write(str(faults.GUESSED_ENCODING))
        try:
            solver = dice_path.Solver(dice_path.parse(data))
            results = [_solution(solver), *([] if after is None else [_after(solver, after)])]
        except dice_path.BoardFileError as error:
            raise BadInput("\n".join(faults.first_causes(error.faults))) from error
        except dice_path.RouteError as error:
            raise BadInput(words.bad_route(error)) from error
        facts = {key: value for found, _text in results for key, value in found.items()}
        self.report(facts, "\n\n".join(text for _found, text in results))
        if solver.par is None:
            sys.exit(1)


def _read(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}.") from error


def _solution(solver: dice_path.Solver) -> tuple[dict[str, Any], str]:
    title, solution = solver.board.title, solver.solution()
    names = ("par", "two_star", "best_routes", "exact_best_routes", "route")
    facts = {"title": title} | {name: getattr(solution, name) for name in names}
    text = (
        f"Par            {solution.par}\nTwo-star line  {solution.two_star}\n"
        f"Best routes    {solution.exact_best_routes:,}\nOne of them    {solution.route}"
    )
    return facts, f"{title}\n{text if solution.par else 'No route wins this board.'}".strip()


def _after(solver: dice_path.Solver, route: str) -> tuple[dict[str, Any], str]:
    try:
        attempt = dice_path.play(solver.board, route)
    except dice_path.Refused as refused:
        why = {"refused": refused.reason, "at": refused.at, "would_show": refused.would_show}
        return {"after": why}, f"Roll {refused.at} is refused. {words.refusal(refused, solver.board)}"
    position, hint = attempt.position, solver.hint(attempt)
    facts = {"gems_left": attempt.gems_left, "total": position.total, "won": attempt.won}
    advice = {key: value for key, value in {"hint": hint.roll, "undo": hint.undo}.items() if value}
    costs = {"costs": [verdict.cost for verdict in solver.review(attempt)]} if attempt.won else {}
    outcome = (
        f"That wins. Its rolls cost {' '.join(map(str, costs['costs']))}." if costs else words.advice(hint, attempt)
    )
    rolls = "1 roll" if attempt.rolls == 1 else f"{attempt.rolls} rolls"
    text = (
        f"After {rolls}: top {position.die.top}, south {position.die.south}, "
        f"east {position.die.east}, gems left {attempt.gems_left}, total {position.total}.\n{outcome}"
    )
    return {"after": position.die._asdict() | facts | advice | costs}, text
