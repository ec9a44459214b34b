"""Splits one seat's game into what the dice gave and what its choices cost."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .advice import Choice, advise
from .game import Action, Game, Roll
from .position import Position
from .rules import CLASSIC, Rules
from .table import Table


class Review(NamedTuple):
    """For a finished game, its total is `start + luck - mistakes`."""

    start: float
    luck: float
    mistakes: float
    decisions: int


def review(table: Table, seats: int, actions: Iterable[Action], seat: int) -> Review:
    """Luck is what each roll added to the expected total, and a mistake is what a choice then gave up."""
    expected, lucks, costs = table.expected_score, [], []
    for position, choice in choices_made(seats, actions, seat, table.rules):
        advice = advise(table, position.card, position.dice, position.rolls_left)
        best, chosen = advice[0].expected, dict(advice)[choice]
        lucks.append(best - expected)
        costs.append(max(0, best - chosen))
        expected = chosen
    return Review(table.expected_score, sum(lucks), sum(costs), len(costs))


def choices_made(
    seats: int, actions: Iterable[Action], seat: int, rules: Rules = CLASSIC
) -> Iterator[tuple[Position, Choice]]:
    """One for each of a seat's decisions."""
    game = Game.of(seats, rules=rules)
    for action in actions:
        if game.seat == seat and game.dice:
            yield Position.of(game), choice_of(game, action)
        game = game.after(action)


def choice_of(game: Game, action: Action) -> Choice:
    return tuple(sorted(game.dice[place] for place in action.held)) if isinstance(action, Roll) else action.box
