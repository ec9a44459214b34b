"""Stores what a player does on a board. Every attempt here was already replayed by the engine."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.dice_path import standings
from games.dice_path.models import Board, Progress
from games.engines.dice_path import Attempt, Position
from games.players.models import Player
from games.players.plain_sql import changes_a_row

# A page's own routes go by its counter. Another's yields only if it was delayed past newer play.
_SAVE_ROUTE = """
    UPDATE dice_path_progress SET route = %s, route_at = %s, page = %s, counter = %s
    WHERE player_id = %s AND board_id = %s AND CASE WHEN page = %s THEN counter <= %s ELSE route_at <= %s END
"""
_ANY_TIME = datetime(9999, 1, 1, tzinfo=UTC)


class Sending(NamedTuple):
    """Which page sent a route, its count of sendings, and the seconds since the route was played."""

    page: str = ""
    counter: int = 0
    age: int = 0


def save_attempt(player: Player, board: Board, attempt: Attempt, sending: Sending) -> None:
    if attempt.won:
        _save_win(player, board, attempt.route, sending)
    elif not _save_route(player, board, attempt.route, sending):
        with _progress(player, board, route=attempt.route, page=sending.page, counter=sending.counter):
            _save_route(player, board, attempt.route, sending)


def count_hint(player: Player, board: Board, position: Position) -> None:
    gems = [number for number, gem in enumerate(board.puzzle.gems) if gem in position.gems]
    key = " ".join(map(str, [*position.square, *position.die, position.total, *gems]))
    with _progress(player, board) as progress:
        if key not in progress.hinted:
            progress.hinted.append(key)
            progress.save(update_fields=["hinted"])


def _save_route(player: Player, board: Board, route: str, sending: Sending) -> bool:
    """The common move is this one statement. False if there is no row yet, or it holds something newer."""
    (page, counter, age), now = sending, timezone.now()
    played_at = now - timedelta(seconds=age) if age else _ANY_TIME
    return changes_a_row(_SAVE_ROUTE, route, now, page, counter, player.pk, board.pk, page or None, counter, played_at)


def _save_win(player: Player, board: Board, route: str, sending: Sending) -> None:
    """A win counts however late it arrives. It closes the open attempt unless that is newer."""
    with _progress(player, board) as progress:
        if progress.keep_if_better(route, len(progress.hinted), timezone.now()):
            progress.save()
            standings.post_finish(player, progress)
        _save_route(player, board, "", sending)


@contextmanager
def _progress(player: Player, board: Board, **if_new: object) -> Iterator[Progress]:
    with player.locked():
        stored = Progress.of(player, board, lock=True)
        progress = stored or Progress.objects.create(player=player, board=board, **if_new)
        yield progress
        if not stored:
            changes_a_row("UPDATE dice_path_board SET plays = plays + 1 WHERE id = %s", board.pk)
