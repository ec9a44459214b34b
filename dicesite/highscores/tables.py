"""Every high-score table: where its standings are, and what it says of itself."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor.standings import AUTHORS
from games.dice_path import standings as path
from games.dice_path.models import Board
from games.dice_path.rating import SETTLED_AFTER
from games.five_dice import standings as five
from games.five_dice.models import Duel
from games.web.words import sentences


class Group(TextChoices):
    PATH = "path", gettext_lazy("Dice Path")
    FIVE = "five", gettext_lazy("Five Dice")
    AUTHORS = "authors", gettext_lazy("Authors")


class ScoreTable(NamedTuple):
    """`columns` maps each figure of a standing to its heading. `invitation` names the page to go and play on."""

    key: str
    group: Group
    heading: str
    rule: str
    columns: Mapping[str, str]
    tab: str = ""
    invitation: str = ""


def _finish() -> dict[str, str]:
    return {"stars": _("Stars"), "rolls": _("Rolls"), "hints": _("Hints")}


def named_tables() -> dict[str, ScoreTable]:
    now = timezone.now()
    best = five.best_tables(now)
    return {
        "stars-week": _stars(
            path.stars_in_week(now), _("This week"), _("Stars won this week"), _("Weeks start on Monday, UTC.")
        ),
        "stars-month": _stars(path.stars_in_month(now), _("This month"), _("Stars won this month")),
        "stars": _stars(path.STARS, _("All time"), _("Stars of all time")),
        "rating": ScoreTable(
            key=path.RATING,
            group=Group.PATH,
            tab=_("Rating"),
            heading=_("Practice rating"),
            rule=_("Highest rating in practice. A rating is settled, and ranked, after %(boards)d boards.")
            % {"boards": SETTLED_AFTER},
            columns={"rating": _("Rating"), "boards": _("Boards")},
            invitation="dice_path:practice",
        ),
        "overall": ScoreTable(
            key=path.OVERALL,
            group=Group.PATH,
            tab=_("The twelve"),
            heading=_("Dice Path overall"),
            rule=_("Most stars on the twelve boards, then fewest rolls, then fewest hints."),
            columns=_finish(),
            invitation="dice_path:chapters",
        ),
        "five-dice-week": _best_games(
            best["week"], _("This week"), _("Best games this week"), _("Weeks start on Monday, UTC.")
        ),
        "five-dice-month": _best_games(
            best["month"], _("This month"), _("Best games this month"), _("Months turn at midnight UTC.")
        ),
        "five-dice": _best_games(best["all"], _("All time"), _("Best games of all time")),
        "accuracy": ScoreTable(
            key=five.ACCURACY,
            group=Group.FIVE,
            tab=_("Accuracy"),
            heading=_("Accuracy"),
            rule=_(
                "Fewest points lost per decision on the Classic card, over the latest games that together make "
                "%(games)d games and %(decisions)d decisions. You need that many to be ranked. "
                "A coached or abandoned game counts up to that moment."
            )
            % {"games": five.ACCURACY_GAMES, "decisions": five.ACCURACY_DECISIONS},
            columns={"lost": _("Points lost"), "decisions": _("Decisions")},
            invitation="five_dice:lobby",
        ),
        "duels": ScoreTable(
            key=five.DUEL_RATING,
            group=Group.FIVE,
            tab=_("Duel rating"),
            heading=_("Duel rating"),
            rule=_(
                "Highest rating in duels, on the Classic card. It is settled, and ranked, after %(duels)d rated duels."
            )
            % {"duels": Duel.SETTLED_AFTER},
            columns={"rating": _("Rating"), "duels": _("Duels")},
            invitation="five_dice:duel",
        ),
        "duels-week": ScoreTable(
            key=five.duel_wins(now),
            group=Group.FIVE,
            tab=_("Duels this week"),
            heading=_("Duels won this week"),
            rule=_("Most wins in rated duels, on the Classic card. Weeks start on Monday, UTC."),
            columns={"wins": _("Wins")},
            invitation="five_dice:duel",
        ),
        "authors": ScoreTable(
            key=AUTHORS,
            group=Group.AUTHORS,
            tab=_("Authors"),
            heading=_("Authors"),
            rule=_("Most likes on their published boards."),
            columns={"likes": _("Likes"), "boards": _("Boards liked")},
            invitation="editor:desk",
        ),
    }


def board_table(board: Board) -> ScoreTable:
    rule = _("Fewest rolls, then fewest hints. Par is %(par)d.") % {"par": board.par}
    if board.author_id:
        rule = sentences(rule, _("Its author is not ranked."))
    return ScoreTable(key=board.table, group=Group.PATH, heading=str(board), rule=rule, columns=_finish())


def _stars(key: str, tab: str, heading: str, note: str = "") -> ScoreTable:
    return ScoreTable(
        key=key,
        group=Group.PATH,
        tab=tab,
        heading=heading,
        rule=sentences(
            _("Most stars won on daily and published boards, other than your own. The twelve have their own table."),
            note,
        ),
        columns={"stars": _("Stars")},
        invitation="dice_path:today",
    )


def _best_games(key: str, tab: str, heading: str, note: str = "") -> ScoreTable:
    return ScoreTable(
        key=key,
        group=Group.FIVE,
        tab=tab,
        heading=heading,
        rule=sentences(
            _("Each player’s highest score on the Classic card. Coached and shared games do not count."), note
        ),
        columns={"score": _("Score")},
        invitation="five_dice:lobby",
    )
