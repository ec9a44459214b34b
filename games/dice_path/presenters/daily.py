"""What a daily board's page says of the day and of a result."""

from typing import Any, NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.dice_path.models import Board, Progress
from games.dice_path.services.daily import seconds_to_midnight
from games.dice_path.streak import on_its_day, streak_of
from games.dice_path.words.names import DIFFICULTIES_IN_A_SENTENCE
from games.dice_path.words.play import goal
from games.engines.dice_path import stars
from games.players.models import Player, today
from games.web.sharing import FAIR, GOOD, POOR, share_text
from games.web.words import all_of, listed, sentences, written

_SQUARES_A_LINE, _MOST_EXTRA_SQUARES = 10, 20


class Field(NamedTuple):
    """How a board's finishers did, guests too, and how many of the others took more, as many and fewer rolls."""

    by_stars: dict[int, int]
    players: int
    behind: int
    level: int
    ahead: int

    @property
    def in_words(self) -> str:
        groups = [
            (self.behind, ngettext("%(count)s took more rolls", "%(count)s took more rolls", self.behind)),
            (
                self.level,
                ngettext("%(count)s took as many rolls as you", "%(count)s took as many rolls as you", self.level),
            ),
            (self.ahead, ngettext("%(count)s took fewer rolls", "%(count)s took fewer rolls", self.ahead)),
        ]
        clauses = [clause % {"count": count} for count, clause in groups if count]
        # Translators: A list follows, such as "2 took more rolls and 1 took fewer rolls".
        return _("Of the others, %(list)s.") % {"list": all_of(clauses)}


def introduction(board: Board, is_today: bool) -> str:
    assert board.date
    facts = {"day": written(board.date), "difficulty": DIFFICULTIES_IN_A_SENTENCE[board.difficulty]}
    opening = _("Today: %(difficulty)s.") if is_today else _("%(day)s: %(difficulty)s.")
    return sentences(opening % facts, goal(board.puzzle))


def result(player: Player | None, board: Board, progress: Progress | None) -> dict[str, Any]:
    hours, minutes = divmod(seconds_to_midnight() // 60, 60)
    next_in = _("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": minutes}
    context: dict[str, Any] = {"streak": streak_of(player), "next_in": next_in}
    context["is_today"] = board.date == today()
    if progress and progress.first_finish_at:
        context["counted"] = on_its_day(board.date, progress.began_at, progress.first_finish_at)
        context["share"] = _share_text(board, progress)
        context["field"] = _field(board, progress.best_rolls or 0)
    return context


def _field(board: Board, mine: int) -> Field:
    counts = dict(Progress.objects.finished_on(board).values_list("best_rolls").annotate(Count("pk")))
    by_stars = dict.fromkeys((3, 2, 1), 0)
    for rolls, players in counts.items():
        by_stars[stars(rolls, board.par, board.two_star)] += players
    everyone, level = sum(counts.values()), counts.get(mine, 1)
    ahead = sum(players for rolls, players in counts.items() if rolls < mine)
    return Field(by_stars, everyone, everyone - level - ahead, level - 1, ahead)


def _share_text(board: Board, progress: Progress) -> str:
    """Gives nothing away that the board's own page does not."""
    rolls, hints = progress.best_rolls or 0, progress.best_hints
    figures = [ngettext("%(count)s roll", "%(count)s rolls", rolls) % {"count": rolls}]
    figures.append(_("par %(par)s") % {"par": board.par})
    if hints:
        figures.append(ngettext("%(count)s hint", "%(count)s hints", hints) % {"count": hints})
    assert board.date
    facts = {
        "day": written(board.date, "digits"),
        "stars": ("★" * progress.stars).ljust(3, "☆"),
        "figures": listed(figures),
    }
    # Translators: The figures are a list, such as "5 rolls, par 3, 1 hint".
    heading = _("Dice Path daily %(day)s %(stars)s %(figures)s") % facts
    return share_text(heading, _squares(board, rolls), _SQUARES_A_LINE)


def _squares(board: Board, rolls: int) -> str:
    """A square a roll: green up to par, yellow up to the two-star line, and then red."""
    drawn = min(rolls, board.par + _MOST_EXTRA_SQUARES)
    squares = (GOOD * board.par).ljust(board.two_star, FAIR).ljust(drawn, POOR)[:drawn]
    return squares + ("…🏁" if drawn < rolls else "🏁")
