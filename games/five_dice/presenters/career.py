"""A player's Five Dice figures over time, for their profile."""

from typing import NamedTuple

from django.db.models import Avg, Count

from games.engines.five_dice import Level
from games.five_dice import standings
from games.players.models import Player
from games.web.charts import Chart

CHARTED_GAMES = 50


class Record(NamedTuple):
    level: str
    won: int
    tied: int
    lost: int


class CareerPresenter:
    """Coached and shared games are left out, as on the tables."""

    def __init__(self, player: Player) -> None:
        games = player.games.counting()
        sums = games.aggregate(games=Count("pk"), average=Avg("score"))
        self.games, self.average = sums["games"], sums["average"]
        held = {row.table: row for row in player.standings.filter(table__in=[standings.BEST, standings.ACCURACY])}
        self.best, self.accuracy = held.get(standings.BEST), held.get(standings.ACCURACY)
        self.records = _records(list(games.values_list("seating", "totals")))
        self.recent = list(games.defer("log").order_by("-updated", "-pk")[:CHARTED_GAMES])[::-1]

    @property
    def score_chart(self) -> Chart | None:
        return _chart([game.score or 0 for game in self.recent])

    @property
    def accuracy_chart(self) -> Chart | None:
        return _chart([(game.points_lost or 0) / game.decisions for game in self.recent if game.decisions])


def _chart(values: list[float]) -> Chart | None:
    return Chart(values, range(len(values))) if len(values) > 1 else None


def _records(games: list[tuple[list[list[str]], list[int]]]) -> list[Record]:
    margins: dict[str, list[int]] = {level: [] for level in Level}
    for seating, (mine, *others) in games:
        for (_, level), theirs in zip(seating[1:], others, strict=True):
            margins[level].append(mine - theirs)
    return [
        Record(
            level.title(),
            won=sum(margin > 0 for margin in found),
            tied=found.count(0),
            lost=sum(margin < 0 for margin in found),
        )
        for level, found in margins.items()
    ]
