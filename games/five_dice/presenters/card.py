"""The scorecard, for five_dice/card.html: a column for each seat and a row for each box."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.engines.five_dice import Box, Card, Rules
from games.engines.five_dice.boxes import NUMBER_BOXES
from games.five_dice.models import Seat
from games.five_dice.words import box_name
from games.web.words import all_of


class Column(NamedTuple):
    """`is_you` says that the page addresses this seat, where it names the others. Only a live game gives `seat`."""

    name: str
    card: Card
    place: int
    to_move: bool = False
    is_you: bool = False
    seat: Seat | None = None

    @property
    def short_of_bonus(self) -> int:
        return max(0, self.card.rules.bonus_line - self.card.numbers_sum)


class Cell(NamedTuple):
    """A filled box has a score. One that may be filled now has an offer, and one that may not has a reason."""

    score: int | None
    offer: int | None = None
    forbidden: str = ""


class BoxRow(NamedTuple):
    box: Box
    cells: list[Cell]


@dataclass
class CardPresenter:
    """`offers` are the points of each box that the seat to move may fill."""

    columns: list[Column]
    offers: dict[Box, int] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return self.columns[0].card.rules

    @property
    def halves(self) -> list[list[BoxRow]]:
        return [[self._row(box) for box in boxes] for boxes in (NUMBER_BOXES, self.rules.hands)]

    def _row(self, box: Box) -> BoxRow:
        return BoxRow(box, [self._cell(box, column) for column in self.columns])

    def _cell(self, box: Box, column: Column) -> Cell:
        score = column.card.scores[box]
        if score is not None or not column.to_move or not self.offers:
            return Cell(score)
        if box in self.offers:
            return Cell(None, offer=self.offers[box])
        [forced] = self.offers
        return Cell(None, forbidden=_("Wild: %(box)s first") % {"box": box_name(forced)})


def example_of(box: Box, rules: Rules) -> str:
    """The address of a hand's picture. A little straight is four dice on one card, and five on another."""
    takes_five = box == Box.LITTLE_STRAIGHT and not rules.points(box, (1, 1, 2, 3, 4))
    return f"{static('dicesite/pictures.svg')}#{box.key}{'-of-five' if takes_five else ''}"


def who_won(columns: list[Column]) -> str:
    winners = [column for column in columns if column.place == 1]
    told = {"names": all_of(winner.name for winner in winners), "total": winners[0].card.total}
    if len(winners) > 1:
        return _("%(names)s tie on %(total)d") % told
    return (_("You win with %(total)d") if winners[0].is_you else _("%(names)s wins with %(total)d")) % told
