"""What a daily board's page says of the day and of a result."""

from typing import Any

from django.template.defaultfilters import pluralize
from django.utils.formats import date_format

from games.dice_path.models import Board, Progress
from games.dice_path.services.daily import seconds_to_midnight
from games.dice_path.streak import on_its_day, streak_of
from games.engines.dice_path import words
from games.players.models import Player, today


def introduction(board: Board, is_today: bool) -> str:
    assert board.date
    day = "Today" if is_today else date_format(board.date, "j F")
    return f"{day}: {board.difficulty.label.lower()}. {words.goal(board.puzzle)}"


def result(player: Player | None, board: Board, progress: Progress | None) -> dict[str, Any]:
    hours, minutes = divmod(seconds_to_midnight() // 60, 60)
    context: dict[str, Any] = {"streak": streak_of(player), "next_in": f"{hours} h {minutes} min"}
    context["is_today"] = board.date == today()
    if progress and progress.first_finish_at:
        context["counted"] = on_its_day(board.date, progress.began_at, progress.first_finish_at)
        context["share"] = _share_text(board, progress)
    return context


def _share_text(board: Board, progress: Progress) -> str:
    """Gives nothing away that the board's own page does not."""
    hints = f", {progress.best_hints} hint{pluralize(progress.best_hints)}" if progress.best_hints else ""
    stars = ("★" * progress.stars).ljust(3, "☆")
    return f"Dice Path daily {board.date} {stars} {words.rolls(progress.best_rolls or 0)}, par {board.par}{hints}"
