"""One page of a high-score table, with ranks."""

from typing import NamedTuple

from games.players.models import Player, Standing

PAGE_SIZE = 25


class Row(NamedTuple):
    rank: int
    standing: Standing
    mine: bool


class Page:
    def __init__(self, table: str, number: int, viewer: Player | None) -> None:
        skipped = (number - 1) * PAGE_SIZE
        # Skipping within the index, and only then fetching rows, keeps far pages quick.
        chosen = Standing.objects.on(table).values("pk")[skipped : skipped + PAGE_SIZE + 1]
        found = Standing.objects.filter(pk__in=chosen).select_related("player")
        standings = list(found.order_by("key", "at", "player_id"))
        self.number, self.has_next = number, len(standings) > PAGE_SIZE
        self.rows: list[Row] = []
        for place, standing in enumerate(standings[:PAGE_SIZE], skipped + 1):
            self.rows.append(Row(self._rank(place, standing), standing, standing.player == viewer))
        own = Standing.objects.of(viewer, table)
        off_page = own and viewer and not viewer.barred and not any(row.mine for row in self.rows)
        self.own_row = Row(own.rank(), own, mine=True) if own and off_page else None

    def _rank(self, place: int, standing: Standing) -> int:
        if not self.rows:
            return standing.rank() if place > 1 else 1
        above = self.rows[-1]
        return above.rank if above.standing.key == standing.key else place
