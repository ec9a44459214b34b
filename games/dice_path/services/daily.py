"""The daily board: one a day, generated from a seed that is thrown away."""

import secrets
import threading
import time
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from django.core import signing
from django.db import IntegrityError, transaction
from django.utils import timezone

from games.dice_path.models import Board, Kind
from games.dice_path.wishes import WEEK
from games.engines.dice_path import Solver
from games.engines.dice_path.difficulty import Difficulty, difficulty_score
from games.engines.dice_path.generator import Candidate, generate
from games.engines.dice_path.sketching import Wish
from games.players.models import today

DAYS_AHEAD = 4
HURRIED_SECONDS, LEISURELY_SECONDS = 4, 20


_making = threading.Lock()


def seconds_to_midnight() -> int:
    midnight = datetime.combine(today() + timedelta(days=1), datetime.min.time(), UTC)
    return int((midnight - timezone.now()).total_seconds())


def todays_board() -> Board:
    """Workers normally stored it days ago. If the site was off, it is made now."""
    return board_for(today(), HURRIED_SECONDS)


def prepare_next_missing() -> None:
    """One board at a time, so that authors' jobs are not kept waiting."""
    days = [today() + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]
    stored = set(Board.objects.filter(date__in=days).values_list("date", flat=True))
    if missing := [day for day in days if day not in stored]:
        board_for(missing[0], LEISURELY_SECONDS)


def board_for(day: date, seconds: float) -> Board:
    if stored := Board.objects.filter(date=day).first():
        return stored
    with _making:
        if not Board.objects.filter(date=day).exists():
            puzzle = _invent(WEEK[day.weekday()], seconds).board
            # The date is unique, so of two processes that race here, one stores its board and both use that.
            with suppress(IntegrityError), transaction.atomic():
                Board.objects.add_solved_here(puzzle, kind=Kind.DAILY, date=day)
    return Board.objects.get(date=day)


def _invent(wish: Wish, seconds: float) -> Candidate:
    """Past its time it settles for a lesser board, but never for another difficulty."""
    deadline, fitting = time.monotonic() + seconds, list[Candidate]()
    while not fitting or (fitting[-1].missed and time.monotonic() < deadline):
        found = generate(wish, secrets.token_hex(16), lambda: not fitting or time.monotonic() < deadline)
        if not found.missed or Difficulty.of(difficulty_score(Solver(found.board))) == wish.difficulty:
            fitting.append(found)
    return min(fitting, key=lambda candidate: candidate.distance)


def proof_of_opening(board: Board) -> str:
    """For the copy that a browser stores ahead. With it, play from there on that day counts for the streak."""
    return signing.dumps(timezone.now().isoformat(), salt=f"opened {board.date}")


def opened_by(proof: str, board: Board, played_at: datetime) -> datetime | None:
    if played_at.date() != board.date:
        return None
    try:
        return datetime.fromisoformat(signing.loads(proof, salt=f"opened {board.date}"))
    except signing.BadSignature:
        return None
