"""What a finished game has earned the person who is looking at it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.five_dice.models import Game, Seat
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
        others = Seat.objects.counting().filter(player=self.best.player_id).exclude(game=self.game)
        return others.order_by("-total").values_list("total", flat=True).first()

    @cached_property
    def celebration(self) -> Celebration | None:
        if not self.game.finished:
            return None
        if margin := self._won_by():
            detail = ngettext("By %(margin)d point.", "By %(margin)d points.", margin) % {"margin": margin}
            if self.beaten_best:
                detail = _("A personal best! Your last was %(last)d.") % {"last": self.beaten_best}
            return Celebration("table", who_won(self.columns), detail)
        if self.best and self.beaten_best:
            scores = {"score": self.best.figures["score"], "last": self.beaten_best}
            score = _("You scored %(score)d, up from %(last)d.") % scores
            return personal_best(f"{score} {who_won(self.columns)}." if len(self.columns) > 1 else score)
        return None

    def _won_by(self) -> int:
        """0 unless someone at this screen won outright, by their own play."""
        if len(self.columns) < 2:
            return 0
        first, second = sorted(self.columns, key=lambda column: column.place)[:2]
        return first.card.total - second.card.total if self.game.shared or first.is_you else 0


def on_the_same_dice(both: SideBySide) -> Celebration | None:
    """For the player of the first side."""
    if both.first.card.total <= both.second.card.total:
        return None
    if both.second.is_you:
        headline = _("You win with %(total)d") % {"total": both.first.card.total}
    else:
        headline = _("You beat %(name)s") % {"name": both.second.name}
    detail = ngettext("By %(margin)d point, on the same dice.", "By %(margin)d points, on the same dice.", both.margin)
    return Celebration("table", headline, detail % {"margin": both.margin})
