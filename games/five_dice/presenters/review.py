"""A review, arranged for its page."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from games.engines.five_dice.review import Decision, Review
from games.five_dice.models import Game
from games.web.charts import Chart

from .card import CardPresenter, Column, who_won


@dataclass
class ReviewPresenter:
    game: Game
    seat: int
    review: Review

    @cached_property
    def seats(self) -> list[Column]:
        """A review is shared, so its player goes by name."""
        names, end = [seat.name for seat in self.game.seats], self.game.now
        if self.game.player and not self.game.shared:
            names[0] = self.game.player.public_name
        return [Column(name, card, place) for name, card, place in zip(names, end.cards, end.places, strict=True)]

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
        return int(self.game.totals[self.seat])

    @property
    def split(self) -> dict[str, float]:
        """Rounded so that the figures on the page add up exactly."""
        start, mistakes = round(self.review.start, 2), round(self.review.mistakes, 2)
        luck = round(self.score - start + mistakes, 2)
        return {"start": start, "luck": luck, "luck_size": abs(luck), "mistakes": mistakes}

    @cached_property
    def mistakes(self) -> list[Decision]:
        """Worst first."""
        return sorted((each for each in self.review.decisions if each.is_mistake), key=lambda each: -each.cost)

    @property
    def best_count(self) -> int:
        return len(self.review.decisions) - len(self.mistakes)

    @property
    def turns(self) -> list[tuple[int, list[Decision]]]:
        return [(turn, list(group)) for turn, group in groupby(self.review.decisions, lambda each: each.turn)]

    @property
    def chart(self) -> Chart:
        decisions = self.review.decisions
        worst = [decisions.index(each) + 1 for each in self.mistakes[:3]]
        return Chart([self.review.start, *(each.expected for each in decisions)], worst)
