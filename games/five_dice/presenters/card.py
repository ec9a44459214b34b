"""The scorecard, for five_dice/card.html: a column for each seat and a row for each box."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.text import get_text_list

from games.engines.five_dice import Box, Card
from games.engines.five_dice.boxes import BONUS_LINE, NUMBER_BOXES, OTHER_BOXES
from games.five_dice.models import GameSeat


class Column(NamedTuple):
    """`is_you` says that the page addresses this seat, where it names the others. Only a live game gives `row`."""

    name: str
    card: Card
    place: int
    to_move: bool = False
    is_you: bool = False
    row: GameSeat | None = None

    @property
    def short_of_bonus(self) -> int:
        return max(0, BONUS_LINE - self.card.numbers_sum)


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
    def halves(self) -> list[list[BoxRow]]:
        return [[self._row(box) for box in boxes] for boxes in (NUMBER_BOXES, OTHER_BOXES)]

    def _row(self, box: Box) -> BoxRow:
        return BoxRow(box, [self._cell(box, column) for column in self.columns])

    def _cell(self, box: Box, column: Column) -> Cell:
        score = column.card.scores[box]
        if score is not None or not column.to_move or not self.offers:
            return Cell(score)
        if box in self.offers:
            return Cell(None, offer=self.offers[box])
        [forced] = self.offers
        return Cell(None, forbidden=f"Wild: {forced.label} first")


def who_won(columns: list[Column]) -> str:
    winners = [column for column in columns if column.place == 1]
    top = winners[0].card.total
    if len(winners) > 1:
        return f"{get_text_list([winner.name for winner in winners], 'and')} tie on {top}"
    return f"You win with {top}" if winners[0].is_you else f"{winners[0].name} wins with {top}"
