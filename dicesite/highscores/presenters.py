"""One page of a high-score table, with ranks."""

from typing import NamedTuple

from games.players.models import Player, Standing

from .tables import ScoreTable

PAGE_SIZE = 25


class RankedRow(NamedTuple):
    rank: int
    standing: Standing
    mine: bool
    figures: list[object]


class TablePresenter:
    """Not a Paginator, which would count every row of the table to show 25."""

    def __init__(self, table: ScoreTable, number: int, viewer: Player | None, size: int = PAGE_SIZE) -> None:
        def row(rank: int, standing: Standing) -> RankedRow:
            return RankedRow(
                rank, standing, standing.player == viewer, [standing.figures[name] for name in table.columns]
            )

        skipped = (number - 1) * size
        # Skipping within the index, and only then fetching rows, keeps far pages quick.
        chosen = Standing.objects.on(table.key).values("pk")[skipped : skipped + size + 1]
        found = Standing.objects.filter(pk__in=chosen).select_related("player")
        standings = list(found.order_by("key", "at", "player_id"))
        self.number, self.has_next = number, len(standings) > size
        self.rows: list[RankedRow] = []
        for place, standing in enumerate(standings[:size], skipped + 1):
            self.rows.append(row(self._rank(place, standing), standing))
        own = Standing.objects.of(viewer, table.key)
        off_page = (
            own and viewer and not (viewer.barred or viewer.suspended) and not any(each.mine for each in self.rows)
        )
        self.own_row = row(own.rank(), own) if own and off_page else None

    def _rank(self, place: int, standing: Standing) -> int:
        if not self.rows:
            return standing.rank() if place > 1 else 1
        above = self.rows[-1]
        return above.rank if above.standing.key == standing.key else place
