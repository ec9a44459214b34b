"""A player's Five Dice figures over time, for their profile."""

from collections import defaultdict
from statistics import fmean
from typing import Any, NamedTuple

from games.engines.five_dice import Level
from games.five_dice import standings
from games.five_dice.models import GameSeat, shown_together
from games.players.models import Player
from games.web.charts import Chart

CHARTED_GAMES, TREND_GAMES = 50, 10


class Trend(NamedTuple):
    """The points that mistakes cost a game, in the latest `games` and in as many before them."""

    games: int
    before: float
    lately: float

    @property
    def word(self) -> str:
        if abs(self.lately - self.before) <= max(1, self.before / 10):
            return "Holding steady"
        return "Improving" if self.lately < self.before else "Slipping"


class Record(NamedTuple):
    rival: str
    won: int
    tied: int
    lost: int


class CareerPresenter:
    """Only the seats that count on the tables."""

    def __init__(self, player: Player) -> None:
        self.player = player
        columns = ("closed_at", "score", "points_lost", "decisions", "game__seating", "game__totals")
        seats = list(player.seats.counting().order_by("closed_at", "pk").values_list(*columns, named=True))
        self.games = len(seats)
        self.average = fmean(seat.score or 0 for seat in seats) if seats else None
        held = {row.table: row for row in player.standings.filter(table__in=[standings.BEST, standings.ACCURACY])}
        self.best, self.accuracy = held.get(standings.BEST), held.get(standings.ACCURACY)
        self.records = _against_computers([(seat.score, seat.game__seating, seat.game__totals) for seat in seats])
        self.recent = seats[-CHARTED_GAMES:]

    @property
    def score_chart(self) -> Chart | None:
        return _chart([seat.score or 0 for seat in self.recent])

    @property
    def accuracy_chart(self) -> Chart | None:
        return _chart([(seat.points_lost or 0) / seat.decisions for seat in self.recent if seat.decisions])

    @property
    def trend(self) -> Trend | None:
        """Compares two runs of games of equal length, once there are enough for that to mean something."""
        judged = [seat for seat in self.recent if seat.decisions]
        games = min(len(judged) // 2, TREND_GAMES)
        if games < 2:
            return None
        runs = judged[-2 * games : -games], judged[-games:]
        return Trend(games, *(fmean(seat.points_lost or 0 for seat in run) for run in runs))

    @property
    def against_friends(self) -> list[Record]:
        """Most played first. A seat that a computer stood in for is on neither side's record.

        A guest goes by the name that they gave last. Of one player's two seats in a game, the better counts.
        """
        played = GameSeat.objects.filter(game__live=True, game__state="finished", level="", own_until=None)
        mine: dict[int, int] = defaultdict(int)
        for game, number, totals in played.filter(player=self.player).values_list("game", "number", "game__totals"):
            mine[game] = max(mine[game], totals[number])
        theirs = played.filter(game__in=mine).exclude(player=self.player)
        latest_seats: dict[int | str, GameSeat] = {}
        scores: dict[int | str, dict[int, int]] = defaultdict(dict)
        for seat in theirs.select_related("player", "game").defer("game__log").order_by("pk"):
            friend = seat.player_id or seat.deleted_player
            latest_seats[friend] = seat
            scores[friend][seat.game_id] = max(scores[friend].get(seat.game_id, 0), seat.game.totals[seat.number])
        shown = shown_together(list(latest_seats.values()))
        records = [
            _record(seat.name, [mine[game] - score for game, score in scores[friend].items()])
            for friend, seat in zip(latest_seats, shown, strict=True)
        ]
        return sorted(records, key=lambda record: -(record.won + record.tied + record.lost))


def _chart(values: list[float]) -> Chart | None:
    return Chart(values, range(len(values))) if len(values) > 1 else None


def _against_computers(games: list[tuple[Any, list[list[str]], list[int]]]) -> list[Record]:
    margins: dict[str, list[int]] = {level: [] for level in Level}
    for mine, seating, totals in games:
        for (_, level), theirs in zip(seating, totals, strict=True):
            if level:
                margins[level].append(mine - theirs)
    return [_record(level.title(), found) for level, found in margins.items()]


def _record(rival: str, margins: list[int]) -> Record:
    won, lost = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
    return Record(rival, won, margins.count(0), lost)
