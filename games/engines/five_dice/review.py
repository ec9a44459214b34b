"""Splits one seat's game into what the dice gave and what its choices cost."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .advice import Choice, advise
from .boxes import Box, Dice
from .game import Action, Game, Roll
from .position import Position
from .table import Table


class Decision(NamedTuple):
    """`luck` is what the roll before it added to the expected total. `expected` is that total after it."""

    turn: int
    rolls_left: int
    dice: Dice
    chosen: Choice
    best: Choice
    luck: float
    cost: float
    expected: float
    offers: dict[Box, int]

    @property
    def is_mistake(self) -> bool:
        """A cost that would show as 0.00 is not called one."""
        return self.cost >= 0.005


@dataclass(frozen=True)
class Review:
    """For a finished game, its total is `start + luck - mistakes`."""

    start: float
    decisions: list[Decision]

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)

    @property
    def mistakes(self) -> float:
        return sum(decision.cost for decision in self.decisions)


def review(table: Table, seats: int, actions: Iterable[Action], seat: int) -> Review:
    game, decisions, expected = Game.of(seats), [], table.expected_score
    for action in actions:
        if game.seat == seat and game.dice:
            decisions.append(_judged(table, game, action, expected))
            expected = decisions[-1].expected
        game = game.after(action)
    return Review(table.expected_score, decisions)


def choices_made(seats: int, actions: Iterable[Action], seat: int) -> Iterator[tuple[Position, Choice]]:
    """One for each of a review's decisions."""
    game = Game.of(seats)
    for action in actions:
        if game.seat == seat and game.dice:
            yield Position.of(game), choice_of(game, action)
        game = game.after(action)


def choice_of(game: Game, action: Action) -> Choice:
    return tuple(sorted(game.dice[place] for place in action.held)) if isinstance(action, Roll) else action.box


def _judged(table: Table, game: Game, action: Action, expected_before: float) -> Decision:
    advice = advise(table, game.card, game.dice, game.rolls_left)
    chosen = choice_of(game, action)
    best, worth = advice[0], dict(advice)[chosen]
    return Decision(
        turn=game.turn,
        rolls_left=game.rolls_left,
        dice=game.dice,
        chosen=chosen,
        best=best.choice,
        luck=best.expected - expected_before,
        cost=max(0, best.expected - worth),
        expected=worth,
        offers=game.card.offers(game.dice),
    )
