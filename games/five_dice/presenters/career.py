"""A player's Five Dice figures over time, for their profile. The database adds up all but the latest games."""

from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import Avg, Count, Exists, F, Max, OuterRef, Q
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.engines.five_dice import CLASSIC, NORDIC, Level
from games.five_dice import names, standings, words
from games.five_dice.models import Game, Seat
from games.five_dice.models.seat import SeatQuerySet
from games.players.models import Player
from games.web.charts import Chart

CHARTED_GAMES, TREND_GAMES, MOST_FRIENDS = 50, 10, 50
# Of a rival's seats, as `_rivals_of` gives them.
_OUTCOMES = {
    "won": Count("pk", filter=Q(total__lt=F("own_total"))),
    "tied": Count("pk", filter=Q(total=F("own_total"))),
    "lost": Count("pk", filter=Q(total__gt=F("own_total"))),
}


class Trend(NamedTuple):
    """The points that mistakes cost a game, in the latest `games` and in as many before them."""

    games: int
    before: float
    lately: float

    @property
    def word(self) -> str:
        if abs(self.lately - self.before) <= max(1, self.before / 10):
            return _("Holding steady")
        return _("Improving") if self.lately < self.before else _("Slipping")


class Record(NamedTuple):
    rival: str
    won: int = 0
    tied: int = 0
    lost: int = 0

    @classmethod
    def of(cls, rival: str, counts: dict[str, Any]) -> "Record":
        return cls(rival, *(counts.get(outcome, 0) for outcome in _OUTCOMES))


class CareerPresenter:
    """Only the seats that count on the tables, but for the Nordic best and the records, which take either card."""

    def __init__(self, player: Player) -> None:
        self.player = player
        seats = player.seats.counting()
        is_classic, is_nordic = Q(game__rules_name=CLASSIC.name), Q(game__rules_name=NORDIC.name)
        overall = player.seats.own_play().aggregate(
            games=Count("pk", filter=is_classic),
            average=Avg("total", filter=is_classic),
            nordic_best=Max("total", filter=is_nordic),
        )
        self.games, self.average, self.nordic_best = overall["games"], overall["average"], overall["nordic_best"]
        tables = [standings.BEST, standings.ACCURACY, standings.DUEL_RATING]
        held = {row.table: row for row in player.standings.filter(table__in=tables)}
        self.best, self.accuracy, self.duels = map(held.get, tables)
        latest = seats.closed().order_by("-closed_at", "-pk")[:CHARTED_GAMES]
        charted = latest.only("player", "closed_at", "total", "points_lost", "decisions")
        self.recent = list(charted)[::-1] if self.games else []

    @property
    def score_chart(self) -> Chart | None:
        return _chart([seat.total or 0 for seat in self.recent])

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
    def against_computers(self) -> list[Record]:
        counted = _rivals_of(self.player).exclude(level="").values("level").annotate(**_OUTCOMES)
        by_level = {counts["level"]: counts for counts in counted}
        return [Record.of(words.level_name(level), by_level.get(level, {})) for level in Level]

    @property
    def against_friends(self) -> list[Record]:
        """Most played first. A seat that a computer stood in for is on neither side's record.

        A guest goes by the name that they gave last. Of one player's two seats in a game, the better counts.
        """
        theirs = _rivals_of(self.player).filter(game__kind=Game.Kind.LIVE, level="").own_play()
        # As a plain column, the player would lead SQLite through all of their seats again for each game.
        beside = Seat.objects.filter(game=OuterRef("game"), level="").own_play().alias(who=Coalesce("player", 0))
        their_other = beside.filter(who=Coalesce(OuterRef("player"), 0), deleted_player=OuterRef("deleted_player"))
        best = (
            theirs.exclude(player=self.player)
            .exclude(Exists(their_other.filter(_is_better_than("total", "pk"))))
            .exclude(Exists(beside.filter(_is_better_than("own_total", "own_seat"), who=self.player.pk)))
        )
        by_friend = best.values("player", "deleted_player").annotate(games=Count("*"), latest=Max("pk"), **_OUTCOMES)
        friends = list(by_friend.order_by("-games", "latest")[:MOST_FRIENDS])
        seats = Seat.objects.select_related("player").in_bulk([counts["latest"] for counts in friends])
        shown = names.among_friends([seats[counts["latest"]] for counts in friends])
        return [Record.of(name, counts) for name, counts in zip(shown, friends, strict=True)]


def _rivals_of(player: Player) -> SeatQuerySet:
    """Every seat, once for each of the player's seats that counts in its game."""
    return Seat.objects.filter(
        game__seat__player=player, game__seat__total__isnull=False, game__seat__own_until=None
    ).alias(own_seat=F("game__seat__pk"), own_total=F("game__seat__total"))


def _is_better_than(total: str, seat: str) -> Q:
    """Of two equal totals, the earlier seat's is."""
    return Q(total__gt=OuterRef(total)) | Q(total=OuterRef(total), pk__lt=OuterRef(seat))


def _chart(values: list[float]) -> Chart | None:
    return Chart(values, range(len(values))) if len(values) > 1 else None
