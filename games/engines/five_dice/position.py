"""One decision: a card, the dice on the table and the rolls left. It also has a text, for commands and addresses."""

import re
from typing import NamedTuple

from . import endgame
from .advice import Choice
from .boxes import BOXES, BY_KEY, WILD_BONUS, Box, Dice
from .card import Card, CardError
from .game import Game

_WILD = "wild_bonus"


class PositionError(ValueError):
    """The text is no position. The message says why."""


class Position(NamedTuple):
    """`rival` is the other card, only where the chance to win is known."""

    card: Card
    dice: Dice
    rolls_left: int
    rival: Card | None = None

    @classmethod
    def of(cls, game: Game) -> "Position":
        rival = game.cards[1 - game.seat] if len(game.cards) == 2 else None
        known = rival and endgame.is_known(game.card, rival)
        return cls(game.card, game.dice, game.rolls_left, rival if known else None)

    @property
    def turn(self) -> int:
        return len(BOXES) + 1 - len(self.card.open_boxes)

    @property
    def offers(self) -> dict[Box, int]:
        return self.card.offers(self.dice)

    @property
    def game(self) -> Game:
        """A solo game at this point, to check an action against."""
        return Game((self.card,), self.turn - 1, self.dice, rolls_left=self.rolls_left)


def read_dice(text: str) -> Dice:
    faces = re.sub(r"[\s,]", "", text)
    if not re.fullmatch("[1-6]{5}", faces):
        raise PositionError(f"Dice are five digits from 1 to 6, such as 11666, not “{text}”.")
    return tuple(map(int, faces))


def read_card(text: str) -> Card:
    """The filled boxes, such as `ones=3,any=22`, and any `wild_bonus=100`."""
    filled: dict[str, int] = {}
    for entry in filter(str.strip, text.lower().split(",")):
        key, _, points = (part.strip() for part in entry.partition("="))
        if not key or not re.fullmatch("[0-9]{1,4}", points):
            raise PositionError(f"Write each filled box as key=points, such as ones=3, not “{entry}”.")
        if key in filled:
            raise PositionError(f"The box “{key}” is given twice.")
        filled[key] = int(points)
    wild_bonus = filled.pop(_WILD, 0)
    try:
        card = Card.of(filled)
    except CardError as error:
        raise PositionError(error) from error
    if wild_bonus % WILD_BONUS or wild_bonus > card.most_wild_bonus:
        raise PositionError(f"This card cannot have a wild bonus of {wild_bonus}. Each 100 follows a Five alike of 50.")
    return card._replace(wild_bonus=wild_bonus)


def read_position(dice: str, rolls_left: int, card: str, against: str | None = None) -> Position:
    position = Position(read_card(card), read_dice(dice), rolls_left, None if against is None else read_card(against))
    if not position.card.open_boxes:
        raise PositionError("Every box is filled, so there is nothing to choose.")
    if position.rival and not endgame.is_known(position.card, position.rival):
        raise PositionError(
            "The chance to win is known only when your card has one or two open boxes, "
            "and your rival’s has as many, or one fewer."
        )
    return position


def write_dice(dice: Dice) -> str:
    return "".join(map(str, dice))


def write_card(card: Card) -> str:
    filled = [f"{box.key}={card.scores[box]}" for box in BOXES if card.scores[box] is not None]
    return ",".join([*filled, f"{_WILD}={card.wild_bonus}"] if card.wild_bonus else filled)


def write_position(position: Position) -> dict[str, str]:
    """The arguments of `read_position`."""
    card, dice, rolls_left, rival = position
    written = {"dice": write_dice(dice), "rolls_left": str(rolls_left), "card": write_card(card)}
    return written | {"against": write_card(rival)} if rival else written


def write_choice(choice: Choice) -> str:
    """A box's key, or the faces held."""
    return choice.key if isinstance(choice, Box) else write_dice(choice)


def read_choice(text: str) -> Choice:
    return BY_KEY[text] if text in BY_KEY else tuple(map(int, text))
