"""One decision: a card, the dice on the table and the rolls left. It also has a text, for commands and addresses."""

import re
from typing import NamedTuple

from . import endgame
from .advice import Choice
from .boxes import BY_KEY, Box, Dice
from .card import Card
from .game import Game
from .refusals import Cause, Refused
from .rules import CLASSIC, Rules

_WILD = "wild_bonus"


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
        return self.card.rules.turns + 1 - len(self.card.open_boxes)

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
        raise Refused(Cause.MALFORMED_DICE, text=text)
    return tuple(map(int, faces))


def read_card(text: str, rules: Rules = CLASSIC) -> Card:
    """The filled boxes, such as `ones=3,any=22`, and any `wild_bonus=100`."""
    filled: dict[str, int] = {}
    for entry in filter(str.strip, text.lower().split(",")):
        key, _, points = (part.strip() for part in entry.partition("="))
        if not key or not re.fullmatch("[0-9]{1,4}", points):
            raise Refused(Cause.MALFORMED_BOX, text=entry)
        if key in filled:
            raise Refused(Cause.BOX_REPEATED, key=key)
        filled[key] = int(points)
    wild_bonus = filled.pop(_WILD, 0)
    card = Card.of(filled, rules)
    if wild_bonus and not rules.wild_bonus:
        raise Refused(Cause.NO_WILD_BONUS)
    if rules.wild_bonus and (wild_bonus % rules.wild_bonus or wild_bonus > card.most_wild_bonus):
        figures = {"each": rules.wild_bonus, "five_alike": rules.fixed_points[Box.FIVE_ALIKE]}
        raise Refused(Cause.IMPOSSIBLE_WILD_BONUS, points=wild_bonus, **figures)
    return card._replace(wild_bonus=wild_bonus)


def read_position(
    dice: str, rolls_left: int, card: str, against: str | None = None, rules: Rules = CLASSIC
) -> Position:
    own, faces = read_card(card, rules), read_dice(dice)
    position = Position(own, faces, rolls_left, None if against is None else read_card(against, rules))
    if not position.card.open_boxes:
        raise Refused(Cause.CARD_FULL)
    if position.rival and not endgame.is_known(position.card, position.rival):
        raise Refused(Cause.NOT_AN_ENDGAME)
    return position


def write_dice(dice: Dice) -> str:
    return "".join(map(str, dice))


def write_card(card: Card) -> str:
    filled = [f"{box.key}={card.scores[box]}" for box in card.rules.boxes if card.scores[box] is not None]
    return ",".join([*filled, f"{_WILD}={card.wild_bonus}"] if card.wild_bonus else filled)


def write_position(position: Position) -> dict[str, str]:
    """The arguments of `read_position`, but for its rules."""
    card, dice, rolls_left, rival = position
    written = {"dice": write_dice(dice), "rolls_left": str(rolls_left), "card": write_card(card)}
    return written | {"against": write_card(rival)} if rival else written


def write_choice(choice: Choice) -> str:
    """A box's key, or the faces held."""
    return choice.key if isinstance(choice, Box) else write_dice(choice)


def read_choice(text: str) -> Choice:
    return BY_KEY[text] if text in BY_KEY else tuple(map(int, text))
