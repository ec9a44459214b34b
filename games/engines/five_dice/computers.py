"""The four computer players. Each sees only the cards, the dice and a public seed."""

import random
from collections.abc import Iterator
from enum import StrEnum
from functools import cache

import numpy as np

from . import fair_dice
from .advice import Choice, places_of, ranked
from .boxes import DICE, NUMBER_BOXES, Box, Dice
from .card import Card
from .game import Action, DiceSource, Fill, Game
from .holds import Floats
from .offers import every_offer
from .position import Position
from .rules import CLASSIC, NORDIC, Rules
from .study import options
from .table import Table


class Level(StrEnum):
    RELAXED = "relaxed"
    SHARP = "sharp"
    EXPERT = "expert"
    MASTER = "master"


# Roughly what each box scores in a well-played game, in each card's order.
_USUAL_SCORES = {
    CLASSIC: [2.1, 5.3, 8.6, 12.2, 15.7, 19.2, 21.7, 13.1, 22.6, 29.5, 32.7, 16.9, 22.0],
    NORDIC: [2.2, 5.7, 9.2, 12.8, 16.2, 20.1, 11.2, 19.2, 15.7, 13.2, 4.3, 9.8, 21.2, 23.0, 19.3],
}
NEAR_EQUAL = 0.25
# How much of a box's usual worth each level sets against its points. These place them in their ranges.
SHARP_THRIFT, EXPERT_THRIFT = 0.4, 0.55
_MADE_HANDS = (Box.FIVE_ALIKE, Box.BIG_STRAIGHT, Box.LITTLE_STRAIGHT, Box.FULL_HOUSE)


@cache
def _usual_worth(rules: Rules) -> Floats:
    """[box, 1]"""
    worth = np.zeros((len(Box), 1))
    worth[list(rules.boxes), 0] = _USUAL_SCORES[rules]
    return worth


def relaxed(card: Card, dice: Dice, rolls_left: int) -> Choice:
    """Takes a made hand, and otherwise keeps what it has most of."""
    offers = card.offers(dice)
    for box in _MADE_HANDS:
        if offers.get(box):
            return box
    face = max(dice, key=lambda face: (dice.count(face), face))
    if rolls_left and dice.count(face) < DICE:
        return (face,) * dice.count(face)
    return max(offers, key=lambda box: offers[box])


def sharp(card: Card, dice: Dice, rolls_left: int, chance: random.Random) -> Choice:
    """Plans one roll ahead, by points against usual worth, and picks freely among near equals."""
    scored, extra = every_offer(card)
    choices = ranked(scored + extra - SHARP_THRIFT * _usual_worth(card.rules), card, dice, min(rolls_left, 1))
    near = [choice for choice, worth in choices if worth >= choices[0].expected - NEAR_EQUAL]
    return near[int(chance.random() * len(near))]


def expert(card: Card, dice: Dice, rolls_left: int) -> Choice:
    """Plans the whole turn, by points against usual worth and by the pace towards the bonus."""
    scored, extra = every_offer(card)
    worth = scored + extra - EXPERT_THRIFT * _usual_worth(card.rules)
    worth[: len(NUMBER_BOXES)] += _bonus_worth(card, scored[: len(NUMBER_BOXES)].astype(np.float64))
    return ranked(worth, card, dice, rolls_left)[0].choice


def _bonus_worth(card: Card, scored: Floats) -> Floats:
    """How each score in a number box changes the likely bonus, judged by its lead on three of each."""
    faces = np.arange(1, 7)[:, None]
    still_open = np.array([[box.face if box in card.open_boxes else 0] for box in NUMBER_BOXES])

    def likely_bonus(so_far: Floats, open_faces: Floats, open_squares: Floats) -> Floats:
        lead = so_far + 3 * open_faces - card.rules.bonus_line + 0.5
        worth: Floats = card.rules.bonus / 2 * (1 + np.tanh(lead / (np.sqrt(np.abs(open_squares)) + 0.01)))
        return worth

    open_faces, open_squares = still_open.sum(dtype=float), (still_open**2).sum(dtype=float)
    before = likely_bonus(np.array(card.numbers_sum), open_faces, open_squares)
    return likely_bonus(card.numbers_sum + scored, open_faces - faces, open_squares - faces**2) - before


def choose(
    level: Level, card: Card, dice: Dice, rolls_left: int, seed: str, table: Table | None, rival: Card | None = None
) -> Choice:
    """Only Master needs the table. Given the `rival` of a `Position`, it plays to win."""
    match level:
        case Level.RELAXED:
            return relaxed(card, dice, rolls_left)
        case Level.SHARP:
            scores = tuple(card.scores[box] for box in card.rules.boxes)
            return sharp(card, dice, rolls_left, random.Random(f"{seed} {scores} {dice} {rolls_left}"))
        case Level.EXPERT:
            return expert(card, dice, rolls_left)
        case _:
            assert table
            return options(table, Position(card, dice, rolls_left, rival))[0].choice


def play_turn(level: Level, game: Game, source: DiceSource, seed: str, table: Table | None) -> Iterator[Action]:
    """The actions that are left of the turn."""
    rival = Position.of(game).rival
    choice = choose(level, game.card, game.dice, game.rolls_left, seed, table, rival) if game.dice else ()
    while not isinstance(choice, Box):
        roll = game.roll(places_of(choice, game.dice, game.held), source)
        yield roll
        game = game.after(roll)
        choice = choose(level, game.card, game.dice, game.rolls_left, seed, table, rival)
    yield Fill(choice)


def play_solo(
    level: Level, secret: str, table: Table | None, dice_seat: int = 0, rules: Rules = CLASSIC
) -> list[Action]:
    game, log, source = Game.of(1, rules=rules), [], fair_dice.source(secret, dice_seat)
    while not game.over:
        for action in play_turn(level, game, source, fair_dice.fingerprint(secret), table):
            game = game.after(action)
            log.append(action)
    return log


def solo_score(level: Level, secret: str, table: Table | None, rules: Rules = CLASSIC) -> int:
    return Game.of(1, play_solo(level, secret, table, rules=rules), rules).card.total
