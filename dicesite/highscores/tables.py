"""Every high-score table: where its standings are, and what it says of itself."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils import timezone

from editor.gallery.services import AUTHORS
from games.dice_path import standings as path
from games.dice_path.models import Board
from games.five_dice import standings as five


class Table(NamedTuple):
    """`columns` maps each figure of a standing to its heading. `invitation` names the page to go and play on."""

    key: str
    group: str
    tab: str
    heading: str
    rule: str
    columns: Mapping[str, str]
    invitation: str


_FINISH = {"stars": "Stars", "rolls": "Rolls", "hints": "Hints"}
_STARS = "Most stars won on daily and published boards, other than your own."
_BEST = "Each player’s highest score. Coached and shared games do not count."


def named_tables() -> dict[str, Table]:
    now = timezone.now()
    best = five.best_tables(now)

    def stars(key: str, tab: str, heading: str) -> Table:
        return Table(key, "Dice Path", tab, heading, _STARS, {"stars": "Stars"}, "dice_path:today")

    def scores(period: str, tab: str, note: str = "") -> Table:
        heading = f"Best games {'of ' * (period == 'all')}{tab.lower()}"
        return Table(best[period], "Five Dice", tab, heading, _BEST + note, {"score": "Score"}, "five_dice:lobby")

    return {
        "overall": Table(
            path.OVERALL,
            "Dice Path",
            "Overall",
            "Dice Path overall",
            "Most stars on the twelve boards, then fewest rolls, then fewest hints.",
            _FINISH,
            "dice_path:chapters",
        ),
        "stars-month": stars(path.stars_in_month(now), "This month", f"Stars won in {now:%B}"),
        "stars": stars(path.STARS, "All stars", "Stars of all time"),
        "five-dice": scores("all", "All time"),
        "five-dice-month": scores("month", "This month", " Months turn at midnight UTC."),
        "five-dice-week": scores("week", "This week", " Weeks start on Monday, UTC."),
        "accuracy": Table(
            five.ACCURACY,
            "Five Dice",
            "Accuracy",
            "Accuracy",
            f"Fewest points lost per decision over a player’s last {five.ACCURACY_GAMES} games. "
            f"You need {five.ACCURACY_GAMES} to be ranked. A coached or abandoned game counts up to that moment.",
            {"lost": "Points lost", "decisions": "Decisions"},
            "five_dice:lobby",
        ),
        "authors": Table(
            AUTHORS,
            "Authors",
            "Authors",
            "Authors",
            "Most likes on their published boards.",
            {"likes": "Likes", "boards": "Boards liked"},
            "editor:desk",
        ),
    }


def board_table(board: Board) -> Table:
    rule = f"Fewest rolls, then fewest hints. Par is {board.par}.{' Its author is not ranked.' * bool(board.author_id)}"
    return Table(board.table, "Dice Path", "", board.title, rule, _FINISH, "")
