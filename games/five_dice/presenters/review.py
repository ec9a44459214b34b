"""A review, arranged for its page."""

from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from games.engines.five_dice import Position, Table
from games.engines.five_dice.review import choices_made
from games.engines.five_dice.study import Verdict, judge, options
from games.five_dice import logs, names
from games.five_dice.models import Game
from games.five_dice.table_file import TABLES
from games.web.charts import Chart

from .card import CardPresenter, Column, who_won
from .position import Comparison, PositionPresenter

LESSONS = 3


class Step(NamedTuple):
    """One decision. `at` counts from 1."""

    at: int
    position: Position
    verdict: Verdict

    @property
    def view(self) -> PositionPresenter:
        return PositionPresenter(self.position)

    @property
    def comparison(self) -> Comparison:
        return self.view.compare(self.verdict.chosen.choice)


@lru_cache(maxsize=64)
def _steps(table: Table, seats: int, log: str, seat: int) -> list[Step]:
    """Stepping through a review asks for these at every step."""
    return [
        Step(at, position, judge(options(table, position), choice))
        for at, (position, choice) in enumerate(choices_made(seats, logs.actions_in(log), seat, table.rules), 1)
    ]


class ReviewPresenter:
    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        played = TABLES[game.rules].points.get(), len(game.seats), logs.up_to(game.log), seat
        self.review, self.steps = logs.reviewed(*played), _steps(*played)
        self.mistakes = [step for step in self.steps if step.verdict.is_mistake]
        self.costly = [step for step in self.steps if step.verdict.is_costly]

    @cached_property
    def seats(self) -> list[Column]:
        """A review is shared, so its player goes by name."""
        end = self.game.now
        return [Column(*each) for each in zip(names.in_public(self.game), end.cards, end.places, strict=True)]

    @property
    def title(self) -> str:
        return names.title(self.game, [seat.name for seat in self.seats])

    @property
    def verdict(self) -> str:
        return who_won(self.seats)

    @property
    def card(self) -> CardPresenter:
        """Only the seat under review."""
        return CardPresenter([self.seats[self.seat]])

    @property
    def name(self) -> str:
        return self.seats[self.seat].name

    @property
    def score(self) -> int:
        return self.game.now.cards[self.seat].total

    @property
    def split(self) -> dict[str, int]:
        """In whole points that add up to the score."""
        start, mistakes = round(self.review.start), round(self.review.mistakes)
        return {"start": start, "luck": self.score - start + mistakes, "mistakes": mistakes}

    @property
    def lessons(self) -> list[Step]:
        """The costliest mistakes, and no two from one turn."""
        by_turn: dict[int, Step] = {}
        for step in sorted(self.costly, key=lambda step: -step.verdict.cost):
            by_turn.setdefault(step.position.turn, step)
        return list(by_turn.values())[:LESSONS]

    def mistake_after(self, step: Step) -> Step | None:
        """After the last comes the first again."""
        others = [each for each in self.mistakes if each != step]
        return min(others, key=lambda each: (each.at < step.at, each.at), default=None)

    @property
    def best_count(self) -> int:
        return len(self.steps) - len(self.mistakes)

    @property
    def turns(self) -> list[tuple[int, list[Step]]]:
        return [(turn, list(group)) for turn, group in groupby(self.steps, lambda step: step.position.turn)]

    @property
    def chart(self) -> Chart:
        expected = [step.verdict.chosen.expected for step in self.steps]
        return Chart(expected, [step.at - 1 for step in self.costly])
