"""What a finished game has earned the person who is looking at it."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Max
from django.template.defaultfilters import pluralize
from django.utils.translation import gettext as _

from games.five_dice.models import Game
from games.players.models import Standing
from games.web.celebrations import Celebration, personal_best

from .card import Column, who_won
from .same_dice import SideBySide


@dataclass
class EndingPresenter:
    """`best` is the viewer's best score of all time. `is_new` says that the last move is news to their page."""

    game: Game
    columns: list[Column]
    best: Standing | None
    is_new: bool

    @cached_property
    def is_best(self) -> bool:
        return bool(self.best and self.best.figures["game"] == self.game.slug)

    @cached_property
    def beaten_best(self) -> int | None:
        """The best that this game replaced. A first game has beaten nothing."""
        if not self.best or not self.is_best:
            return None
        others = self.best.player.seats.exclude(game=self.game)
        highest: int | None = others.aggregate(highest=Max("score"))["highest"]
        return highest

    @cached_property
    def celebration(self) -> Celebration | None:
        if not self.game.totals:
            return None
        if margin := self._won_by():
            detail = f"By {_points(margin)}."
            if self.beaten_best:
                detail = f"A personal best! Your last was {self.beaten_best}."
            return Celebration("table", who_won(self.columns), detail)
        if self.best and self.beaten_best:
            score = f"You scored {self.best.figures['score']}, up from {self.beaten_best}."
            return personal_best(f"{score} {who_won(self.columns)}." if len(self.columns) > 1 else score)
        return None

    def _won_by(self) -> int:
        """0 unless someone at this screen won outright, by their own play."""
        if len(self.columns) < 2:
            return 0
        first, second, *_ = sorted(self.columns, key=lambda column: column.place)
        seat = self.game.seats[self.columns.index(first)]
        is_here = not seat.level if self.game.shared else first.is_you
        was_stood_in = first.row and first.row.own_until is not None
        return first.card.total - second.card.total if is_here and not was_stood_in else 0


def on_the_same_dice(both: SideBySide) -> Celebration | None:
    """For the player of the first side."""
    if both.first.card.total <= both.second.card.total:
        return None
    if both.second.is_you:
        headline = f"You win with {both.first.card.total}"
    else:
        headline = _("You beat %(name)s") % {"name": both.second.name}
    return Celebration("table", headline, f"By {_points(both.margin)}, on the same dice.")


def _points(count: int) -> str:
    return f"{count} point{pluralize(count)}"
