"""What the coach says: the best choices when asked, or a word after a costly one."""

from typing import NamedTuple

from games.engines import five_dice
from games.engines.five_dice import Box, Position
from games.engines.five_dice.advice import places_of
from games.engines.five_dice.review import choice_of
from games.five_dice.models import Game
from games.five_dice.table_file import TABLES

from .position import Comparison, Explained, PositionPresenter

TIPS = 4


class Tip(NamedTuple):
    option: Explained
    button: str


class Tips(NamedTuple):
    view: PositionPresenter
    best: Tip
    others: list[Tip]


class Afterword(NamedTuple):
    view: PositionPresenter
    comparison: Comparison


def tips(now: five_dice.Game) -> Tips | None:
    """The best few choices, with the best box among them. None while the tables are being built."""
    if not TABLES[now.rules].are_ready():
        return None
    view = PositionPresenter(Position.of(now))
    shown = view.options[:TIPS]
    best_box = next(option for option in view.options if isinstance(option.choice, Box))
    if best_box not in shown:
        shown[-1] = best_box
    best, *others = [Tip(view.explain(option, shown[0].choice), _button_for(option.choice, now)) for option in shown]
    return Tips(view, best, others)


def afterword(game: Game, version: int) -> Afterword | None:
    """On the choice that a person made at that version, if it was costly."""
    then = game.as_at(version)
    if version >= game.version or not then.dice or game.seats[then.seat].played_by:
        return None
    if not TABLES[game.rules].are_ready():
        return None
    view = PositionPresenter(Position.of(then))
    comparison = view.compare(choice_of(then, game.actions[version]))
    return Afterword(view, comparison) if comparison.verdict.is_costly else None


def _button_for(choice: five_dice.Choice, now: five_dice.Game) -> str:
    if isinstance(choice, Box):
        return choice.key
    return "hold:" + "".join(map(str, sorted(places_of(choice, now.dice, now.held))))
