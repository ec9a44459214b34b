"""The one view of a position, for five_dice/position.html, and of the choices in it, for five_dice/option.html."""

from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engines.five_dice import CLASSIC, Box, Card, Choice, Position, Rules, study
from games.engines.five_dice.position import write_card, write_dice, write_position
from games.engines.five_dice.reasons import Reasons
from games.engines.five_dice.study import Option, Verdict, judge
from games.five_dice.table_file import TABLES
from games.five_dice.words import box_name
from games.web.words import all_of

from .reasons import why

FIRST_SHOWN = 4


class DieButton(NamedTuple):
    """`face` is 0 before the turn's first roll."""

    place: int
    face: int = 0
    may_hold: bool = False
    held: bool = False
    tumbles: bool = False


class BoxCell(NamedTuple):
    box: Box
    score: int | None
    offer: int | None
    scores: list[int]


def cells_of(card: Card, offers: dict[Box, int]) -> list[BoxCell]:
    return [
        BoxCell(box, card.scores[box], offers.get(box), card.rules.possible_scores[box]) for box in card.rules.boxes
    ]


def address_of(written: dict[str, str], rules: Rules) -> str:
    query = urlencode(written if rules is CLASSIC else {"rules": rules.name, **written}, safe="=,")
    return f"{reverse('five_dice:position')}?{query}".removesuffix("?")


class Explained(NamedTuple):
    """`behind` is the points by which it trails the highest average. `onward` is the position after playing it."""

    choice: Choice
    expected: float
    win: float | None
    behind: float
    why: str
    onward: str


class Comparison(NamedTuple):
    verdict: Verdict
    chosen: Explained
    best: Explained


class PositionPresenter:
    """Needs both tables. Nothing is ranked until a template asks, so a question gives no answer away."""

    def __init__(self, position: Position) -> None:
        self.position, self.card, self.offers = position, position.card, position.offers
        self.cells = cells_of(self.card, self.offers)
        self.written = write_position(position)
        self.address = address_of(self.written, self.card.rules)
        self._tables = TABLES[self.card.rules]

    @property
    def dice(self) -> list[DieButton]:
        return [DieButton(place, face, self.position.rolls_left > 0) for place, face in enumerate(self.position.dice)]

    @property
    def written_offers(self) -> str:
        return " ".join(f"{box.key}={points}" for box, points in self.offers.items())

    @property
    def against(self) -> str:
        """How the game stands, where that decides the best choice."""
        if not (rival := self.position.rival):
            return ""
        if rival.open_boxes:
            words = _("This card has %(total)d. The rival has %(rivals)d, with %(boxes)s open.")
        else:
            words = _("This card has %(total)d. The rival has finished on %(rivals)d.")
        boxes = all_of(map(box_name, rival.open_boxes))
        return words % {"total": self.card.total, "rivals": rival.total, "boxes": boxes}

    @cached_property
    def leaders(self) -> list[Explained]:
        return self._explained(self.options[:FIRST_SHOWN])

    @property
    def others(self) -> list[Explained]:
        """A reason takes a while, so a page asks for these only when they are unfolded."""
        return self._explained(self.options[FIRST_SHOWN:])

    @property
    def others_count(self) -> int:
        return len(self.options[FIRST_SHOWN:])

    def compare(self, choice: Choice) -> Comparison:
        verdict = judge(self.options, choice)
        chosen, best = verdict.chosen, verdict.best
        return Comparison(verdict, self.explain(chosen, best.choice), self.explain(best, chosen.choice))

    def explain(self, option: Option, beside: Choice | None = None) -> Explained:
        behind = max(each.expected for each in self.options) - option.expected
        return Explained(*option, behind, why(self._reasons, option.choice, beside), self._onward(option.choice))

    @cached_property
    def options(self) -> list[Option]:
        return study.options(self._tables.points.get(), self.position)

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(self._tables.points.get(), self._tables.bonus.get(), self.position)

    def _explained(self, options: list[Option]) -> list[Explained]:
        return [self.explain(option, beside=self.options[0].choice) for option in options]

    def _onward(self, choice: Choice) -> str:
        if isinstance(choice, Box):
            after = {"card": write_card(self.card.filled(choice, self.position.dice))}
        else:
            after = self.written | {"dice": write_dice(choice), "rolls_left": str(self.position.rolls_left - 1)}
        return address_of(after, self.card.rules)
