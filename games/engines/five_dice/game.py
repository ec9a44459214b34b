"""A game in progress. People and computers move it on through the same two actions."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from .boxes import BY_KEY, DICE, Box, Dice
from .card import Card, box_named
from .refusals import Cause, Refused
from .rules import CLASSIC, Rules

ROLLS_A_TURN = 3
# Gives the face for (seat, turn, roll, die), each counted from 1.
DiceSource = Callable[[int, int, int, int], int]


class Roll(NamedTuple):
    """`held` are places on the table, from 0. `dice` is what lay there afterwards."""

    held: frozenset[int]
    dice: Dice

    def __str__(self) -> str:
        """Such as `roll 25666 --hhh`."""
        marks = "".join("h" if place in self.held else "-" for place in range(DICE))
        return f"roll {''.join(map(str, self.dice))} {marks}"


class Fill(NamedTuple):
    box: Box

    def __str__(self) -> str:
        return f"fill {self.box.key}"


Action = Roll | Fill


@lru_cache(maxsize=4096)
def read_action(text: str) -> Action:
    _, what, *marks = text.split()
    if not marks:
        return Fill(BY_KEY[what])
    return Roll(frozenset(place for place, mark in enumerate(marks[0]) if mark == "h"), tuple(map(int, what)))


class Game(NamedTuple):
    cards: tuple[Card, ...]
    turns_done: int = 0
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    rolls_left: int = ROLLS_A_TURN

    @classmethod
    def of(cls, seats: int, actions: Iterable[Action] = (), rules: Rules = CLASSIC) -> "Game":
        game = cls((Card(rules),) * seats)
        for action in actions:
            game = game.after(action)
        return game

    @property
    def rules(self) -> Rules:
        return self.cards[0].rules

    @property
    def seat(self) -> int:
        return self.turns_done % len(self.cards)

    @property
    def turn(self) -> int:
        """From 1."""
        return self.turns_done // len(self.cards) + 1

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def over(self) -> bool:
        return self.turn > self.rules.turns

    @property
    def places(self) -> list[int]:
        """Each seat's place. Equal totals share one."""
        totals = [card.total for card in self.cards]
        return [1 + sum(other > total for other in totals) for total in totals]

    def roll(self, held: Iterable[int], source: DiceSource) -> Roll:
        """The action of rolling now, with these places held."""
        held, number = frozenset(held), ROLLS_A_TURN - self.rolls_left + 1
        self.check_roll(held)
        faces = (
            self.dice[place] if place in held else source(self.seat + 1, self.turn, number, place + 1)
            for place in range(DICE)
        )
        return Roll(held, tuple(faces))

    def after(self, action: Action) -> "Game":
        if isinstance(action, Roll):
            self.check_roll(action.held)
            return Game(self.cards, self.turns_done, action.dice, action.held, self.rolls_left - 1)
        self.check_fill(action.box)
        seat = self.seat
        cards = (*self.cards[:seat], self.card.filled(action.box, self.dice), *self.cards[seat + 1 :])
        return Game(cards, self.turns_done + 1)

    def check_fill(self, box: Box) -> None:
        self._check_playing()
        if not self.dice:
            raise Refused(Cause.NOT_ROLLED)
        if self.card.scores[box_named(box.key, self.rules)] is not None:
            raise Refused(Cause.BOX_FILLED, box=box)
        if (forced := self.card.forced_box(self.dice)) is not None and box != forced:
            raise Refused(Cause.WILD_FORCED, box=forced)

    def check_roll(self, held: frozenset[int]) -> None:
        self._check_playing()
        if not self.rolls_left:
            raise Refused(Cause.NO_ROLLS_LEFT)
        if not held.issubset(range(DICE)):
            raise Refused(Cause.NO_SUCH_DIE)
        if held and not self.dice:
            raise Refused(Cause.NOTHING_TO_HOLD)
        if len(held) == DICE:
            raise Refused(Cause.ALL_HELD)

    def _check_playing(self) -> None:
        if self.over:
            raise Refused(Cause.GAME_OVER)
