"""Where a player stands with today's dice, and the result of a day's try."""

from collections import Counter
from datetime import date, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from django.db.models import Count

from games.five_dice.models import Game
from games.players.models import Player, today
from games.players.streak import Streak
from games.web.sharing import FAIR, GOOD, POOR, share_text

from .review import ReviewPresenter
from .same_dice import master_on

# The spread's bands begin at these scores.
_BANDS = (0, 150, 175, 200, 225, 250, 275, 300, 350)
_SQUARES_A_LINE = 7
# What a turn's choices may cost in all, in points, for a green and a yellow square.
_GREEN, _YELLOW = 1, 5
_EMOJI = {"green": GOOD, "yellow": FAIR, "red": POOR}


class TodaysDice(NamedTuple):
    """`game` is today's try. `left_open` is yesterday's, while it can still be finished."""

    day: date
    game: Game | None = None
    streak: Streak = Streak()
    left_open: Game | None = None

    @property
    def state(self) -> Literal["not begun", "in progress", "finished"]:
        if not self.game:
            return "not begun"
        return "in progress" if self.game.playing else "finished"

    @property
    def score(self) -> int | None:
        return self.game.score if self.game else None


def todays_dice(player: Player | None) -> TodaysDice:
    """Takes two queries, or none for a visitor who has never played."""
    day = today()
    if not player:
        return TodaysDice(day)
    tries, yesterday = player.games.daily_tries(), day - timedelta(days=1)
    latest = {game.day: game for game in tries.filter(day__gte=yesterday)}
    streak = Streak.over(each for each in tries.finished().values_list("day", flat=True) if each)
    earlier = latest.get(yesterday)
    return TodaysDice(day, latest.get(day), streak, earlier if earlier and earlier.playing else None)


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
        self.score, self.master = self.report.score, master_on(game.secret).card.total
        finished = Game.objects.daily_tries().finished().filter(day=game.day)
        self._counts: dict[int, int] = dict(finished.values_list("score").annotate(Count("pk")))
        self.others = sum(self._counts.values()) - 1
        self.beaten = sum(players for score, players in self._counts.items() if score < self.score)

    @property
    def split(self) -> dict[str, int]:
        """In whole points that add up to the score."""
        start, mistakes = round(self.report.review.start), round(self.report.review.mistakes)
        return {"start": start, "luck": self.score - start + mistakes, "mistakes": mistakes}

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
        heading = f"Five Dice daily {self.game.day}: {self.score} points, {self.split['mistakes']} lost to mistakes"
        return share_text(heading, "".join(_EMOJI[square.colour] for square in self.squares), _SQUARES_A_LINE)
