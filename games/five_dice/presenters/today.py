"""Where a player stands with today's dice, and the result of a day's try."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.five_dice import Level
from games.five_dice import secrecy
from games.five_dice.models import Game, Seat
from games.players.models import Player, today
from games.players.streak import MISSED_FOR, Streak
from games.web.sharing import FAIR, GOOD, POOR, share_text
from games.web.words import written

from .review import ReviewPresenter
from .same_dice import computer_on

# The spread's bands begin at these scores.
_BANDS = (0, 150, 175, 200, 225, 250, 275, 300, 350)
_SQUARES_A_LINE = 7
_USUAL_STREAK = 50
# What a turn's choices may cost in all, in points, for a green and a yellow square.
_GREEN, _YELLOW = 1, 5
_EMOJI = {"green": GOOD, "yellow": FAIR, "red": POOR}


class TodaysDice(NamedTuple):
    """`game` is today's try. `left_open` is yesterday's, while it can still be finished.

    Only the `current` part of `streak` is sure to be right.
    """

    day: date
    game: Game | None = None
    streak: Streak = Streak()
    left_open: Game | None = None

    @property
    def score(self) -> int | None:
        return self.game.seats[0].total if self.game else None


def todays_dice(player: Player | None) -> TodaysDice:
    """It reads little more of the past than the player's streak."""
    day = today()
    if not player:
        return TodaysDice(day)
    yesterday = day - timedelta(days=1)
    latest = {game.day: game for game in Game.objects.tries_of(player, [day, yesterday]).with_seats()}
    streak = _streak(player.pk, latest=_USUAL_STREAK)
    if streak.current == _USUAL_STREAK:
        streak = _streak(player.pk)
    earlier = latest.get(yesterday)
    return TodaysDice(day, latest.get(day), streak, earlier if earlier and earlier.playing else None)


def recap(player: Player) -> str:
    """How yesterday's dice ended, or else that a streak has."""
    tries = Seat.objects.finished().filter(try_for=today() - timedelta(days=1))
    if own := tries.filter(player=player).first():
        facts = {"score": own.total, "rank": tries.filter(total__gt=own.total).count() + 1, "players": tries.count()}
        if facts["players"] == 1:
            return _("You scored %(score)d with yesterday’s dice.") % facts
        return _("You scored %(score)d with yesterday’s dice, for place %(rank)d of %(players)d.") % facts
    if player.seats.unfinished().filter(try_for=today() - timedelta(days=1)).exists():
        return ""  # it can still be finished
    if (days := _ended_streak(player)) < 2:
        return ""
    says = ngettext(
        "Your streak on the daily dice has ended, at %(count)d day.",
        "Your streak on the daily dice has ended, at %(count)d days.",
        days,
    )
    return says % {"count": days}


def _ended_streak(player: Player) -> int:
    """The length of their last run before today, if that was lately."""
    tries = player.seats.finished().filter(try_for__lt=today()).order_by("-try_for").values_list("try_for", flat=True)
    if not (last := tries.first()) or last < today() - MISSED_FOR:
        return 0
    days = _run_to(last, tries[:_USUAL_STREAK])
    return _run_to(last, tries) if days == _USUAL_STREAK else days


def _run_to(last: date, days: Iterable[date | None]) -> int:
    """`days` are latest first, and each is there once."""
    return sum(day == last - timedelta(days=ago) for ago, day in enumerate(days))


def _streak(player_id: int | None, latest: int | None = None) -> Streak:
    tries = Seat.objects.finished().filter(player=player_id, try_for__isnull=False).order_by("-try_for")
    return Streak.over(day for day in tries.values_list("try_for", flat=True)[:latest] if day)


class Band(NamedTuple):
    """The last has no `most`."""

    least: int
    most: int | None
    players: int
    is_yours: bool
    is_masters: bool


class Square(NamedTuple):
    """`cost` is the points that the turn's choices lost in all."""

    turn: int
    cost: float

    @property
    def colour(self) -> str:
        if self.cost < _GREEN:
            return "green"
        return "yellow" if self.cost < _YELLOW else "red"


def _band_of(score: int) -> int:
    return max(least for least in _BANDS if least <= score)


class DayResult:
    def __init__(self, game: Game) -> None:
        self.game, self.report = game, ReviewPresenter(game, 0)
        self.score, self.master = self.report.score, computer_on(game, Level.MASTER).card.total
        self.is_extra_try, self.is_sealed = not game.seats[0].try_for, secrecy.is_sealed(game)
        finished = Seat.objects.finished().filter(try_for=game.day).values_list("total").annotate(Count("pk"))
        self._counts = {score or 0: players for score, players in finished}
        self.others = sum(self._counts.values()) - 1
        self.beaten = sum(players for score, players in self._counts.items() if score < self.score)

    @cached_property
    def streak(self) -> Streak:
        return _streak(self.game.seats[0].player_id)

    @cached_property
    def bands(self) -> list[Band]:
        """Highest first."""
        players: Counter[int] = Counter()
        for score, count in self._counts.items():
            players[_band_of(score)] += count
        tops = [*(least - 1 for least in _BANDS[1:]), None]
        return [
            Band(least, most, players[least], least == _band_of(self.score), least == _band_of(self.master))
            for least, most in reversed(list(zip(_BANDS, tops, strict=True)))
        ]

    @property
    def fullest(self) -> int:
        return max(band.players for band in self.bands)

    @property
    def squares(self) -> list[Square]:
        return [Square(turn, sum(step.verdict.cost for step in steps)) for turn, steps in self.report.turns]

    @property
    def share(self) -> str:
        """Luck and Master's score would hint at what the dice hold, so it has only how well each turn was played."""
        assert self.game.day
        figures = {"day": written(self.game.day, "digits"), "score": self.score, "lost": self.report.split["mistakes"]}
        heading = _("Five Dice daily %(day)s: %(score)d points, %(lost)d lost to mistakes") % figures
        return share_text(heading, "".join(_EMOJI[square.colour] for square in self.squares), _SQUARES_A_LINE)
