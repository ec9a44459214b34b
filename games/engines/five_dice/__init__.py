"""Five Dice: turns of three rolls, and a box to fill after each.

dice      five faces, in their places on the table
hold      the dice kept back from a roll
rules     a kind of card: its boxes, their scoring and its bonuses
box       one place on a card
wild      five alike when its box is already filled
choice    a hold, as sorted faces, or a box
position  a card, the dice and the rolls left: one decision
action    a roll or a fill, as the log records it
table     the points still to come under best play, for every card
"""

from .advice import Choice, advise
from .boxes import Box, Dice
from .card import Card
from .computers import Level
from .game import Action, Fill, Game, Roll
from .position import Position
from .refusals import Cause, Refused
from .rules import CLASSIC, NORDIC, RULES, Rules
from .table import Table, solve, solve_bonus

__all__ = [
    "CLASSIC",
    "NORDIC",
    "RULES",
    "Action",
    "Box",
    "Card",
    "Cause",
    "Choice",
    "Dice",
    "Fill",
    "Game",
    "Level",
    "Position",
    "Refused",
    "Roll",
    "Rules",
    "Table",
    "advise",
    "solve",
    "solve_bonus",
]
