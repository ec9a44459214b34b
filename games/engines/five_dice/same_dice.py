"""Sets two games that were played on the same dice side by side."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .advice import Choice
from .boxes import Box, Dice
from .game import Action, Fill, Game
from .position import Position
from .review import choices_made
from .rules import CLASSIC, Rules


class Turn(NamedTuple):
    """`points` includes any bonus that the turn earned, and `total` is the card's after it."""

    dice: Dice
    box: Box
    points: int
    total: int


class Parting(NamedTuple):
    """The choices are equal when the same numbers were held in different places, which rolls different dice."""

    position: Position
    first: Choice
    second: Choice


def actions_of(seat: int, seats: int, actions: Iterable[Action]) -> Iterator[Action]:
    """One seat's part of a game, which is a solo game in itself."""
    fills = 0
    for action in actions:
        if fills % seats == seat:
            yield action
        fills += isinstance(action, Fill)


def first_turns(solo: list[Action], turns: int) -> list[Action]:
    ends = [0, *(count for count, action in enumerate(solo, 1) if isinstance(action, Fill))]
    return solo[: ends[turns]]


def turns_of(solo: Iterable[Action], rules: Rules = CLASSIC) -> Iterator[Turn]:
    game = Game.of(1, rules=rules)
    for action in solo:
        before, game = game, game.after(action)
        if isinstance(action, Fill):
            yield Turn(before.dice, action.box, game.card.total - before.card.total, game.card.total)


def parting(first: list[Action], second: list[Action], rules: Rules = CLASSIC) -> Parting | None:
    """The first decision at which two finished solo games differ. Until then they had the same card and dice."""
    for count, (one, other) in enumerate(zip(first, second, strict=False), 1):
        if one != other:
            *_, (position, choice) = choices_made(1, first[:count], 0, rules)
            *_, (_, other_choice) = choices_made(1, second[:count], 0, rules)
            return Parting(position, choice, other_choice)
    return None
