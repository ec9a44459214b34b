"""Stores what a player does on a board: routes, wins and hints. The engine has already replayed each attempt."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import F
from django.utils import timezone

from games.dice_path import standings
from games.dice_path.models import Board, Progress
from games.dice_path.streak import count_days, on_its_day
from games.engines.dice_path import Attempt, Position
from games.news import services as news
from games.players.models import Player

# Every move runs this. Within one tab, the higher counter wins. Between tabs, the later move wins.
# `route_began_at` follows `Progress.beginning_of`.
_SAVE_ROUTE = """
    UPDATE dice_path_progress SET route = %(route)s, route_at = %(played_at)s, page = %(page)s, counter = %(counter)s,
    route_began_at = CASE WHEN substr(route, 1, 1) = %(first_roll)s THEN route_began_at ELSE %(played_at)s END
    WHERE player_id = %(player)s AND board_id = %(board)s
    AND CASE WHEN page != '' AND page = %(sender)s THEN counter <= %(sent)s ELSE route_at <= %(no_later)s END
"""
_BEFORE_ANY_PLAY, _ANY_TIME = datetime(1900, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)


class Origin(NamedTuple):
    """Which page sent a route, how many it has sent, and the seconds since this one was played."""

    page: str = ""
    counter: int = 0
    age: int = 0

    @property
    def played_at(self) -> datetime:
        return timezone.now() - timedelta(seconds=self.age)


class Advance(NamedTuple):
    """A finish that became the player's best, told by what it replaced. Both are 0 at a first finish."""

    rolls_before: int
    stars_before: int

    @property
    def is_first(self) -> bool:
        return not self.stars_before


def save_attempt(player: Player, board: Board, attempt: Attempt, origin: Origin) -> Advance | None:
    if attempt.won:
        return save_win(player, board, attempt.route, origin)
    if not _save_route(player, board, attempt.route, origin):
        with _locked_progress(player, board, route_at=_BEFORE_ANY_PLAY):
            _save_route(player, board, attempt.route, origin)
    return None


def save_win(player: Player, board: Board, route: str, origin: Origin) -> Advance | None:
    """A win counts however late it arrives. It closes the open attempt unless that is newer."""
    with _locked_progress(player, board, route_at=_BEFORE_ANY_PLAY) as progress:
        before = Advance(progress.best_rolls or 0, progress.stars)
        now = timezone.now()
        is_better = progress.keep_if_better(
            route, len(progress.hinted), now, progress.beginning_of(route, origin.played_at)
        )
        progress.last_finish = route
        progress.save()
        if is_better:
            standings.post_win(player, progress, before.stars_before)
        if before.is_first and board.date and on_its_day(board.date, progress.began_at, now):
            count_days(player, since=board.date)
        _save_route(player, board, "", origin)
    return before if is_better else None


def note_opening(player: Player, board: Board, at: datetime) -> None:
    """Dates a player's beginning from when they opened the board, though their first roll came later."""
    with _locked_progress(player, board, route_at=at) as progress:
        if not progress.stars and at < progress.began_at:
            progress.began_at = at
            progress.save(update_fields=["began_at"])


def count_hint(player: Player, board: Board, position: Position) -> int:
    gems = [number for number, gem in enumerate(board.puzzle.gems) if gem in position.gems]
    changes = [f"%{row},{column}" for row, column in sorted(position.cracked)] + (["!"] if position.swapped else [])
    key = " ".join(map(str, [*position.square, *position.die, position.total, *gems, *changes]))
    return count_hints(player, board, [key])


def count_hints(player: Player, board: Board, keys: list[str]) -> int:
    """Gives how many the player has now had on this board."""
    with _locked_progress(player, board) as progress:
        if new := progress.uncounted(keys):
            progress.hinted += new
            progress.save(update_fields=["hinted"])
        return len(progress.hinted)


def _save_route(player: Player, board: Board, route: str, origin: Origin) -> bool:
    """False if there is no row yet, or it holds something newer."""
    # What was played just now always stands, even if another machine's clock is ahead of this one's.
    no_later = origin.played_at if origin.age else _ANY_TIME
    # PostgreSQL gives each name one type, so what is both stored and compared has two.
    values: dict[str, Any] = {
        "player": player.pk,
        "board": board.pk,
        "route": route,
        "first_roll": route[0] if len(route) > 1 else None,
        "page": origin.page,
        "sender": origin.page,
        "counter": origin.counter,
        "sent": origin.counter,
        "played_at": connection.ops.adapt_datetimefield_value(origin.played_at),
        "no_later": connection.ops.adapt_datetimefield_value(no_later),
    }
    with connection.cursor() as cursor:
        cursor.execute(_SAVE_ROUTE, values)
        return bool(cursor.rowcount)


@contextmanager
def _locked_progress(player: Player, board: Board, **if_new: object) -> Iterator[Progress]:
    with player.locked():
        stored = Progress.of(player, board, lock=True)
        yield stored or Progress.objects.create(player=player, board=board, **if_new)
        if not stored:
            _count_play(player, board)


def _count_play(player: Player, board: Board) -> None:
    row = Board.objects.filter(pk=board.pk)
    row.update(plays=F("plays") + 1)
    # Now that the board is locked, its author cannot be deleted. They may have been since it was read.
    if board.author_id and board.author_id != player.pk and row.exclude(author=None).exists():
        news.tell_of_play(board.author_id, board.pk)
