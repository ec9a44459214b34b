"""How the daily boards stand for someone who comes back."""

from datetime import date, timedelta

from django.db.models import Min
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.dice_path.models import Board, Progress
from games.players.models import Player, today
from games.players.streak import MISSED_FOR
from games.web.ways import Way
from games.web.words import sentences, written

from .ways import to_new_board

OFFERED_FOR, MOST_OFFERED = timedelta(days=7), 3
_DAY = timedelta(days=1)


def recap(player: Player) -> str:
    yesterday = today() - _DAY
    last = player.progress.filter(board__date=yesterday).select_related("board").first()
    is_open = bool(last and not last.stars and last.began_at.date() == yesterday)
    still_open = _("Yesterday’s board is still open. Finish it today, and it counts for that day.") if is_open else ""
    return sentences(_finish(last), still_open, _ended_streak(player, yesterday - _DAY if is_open else yesterday))


def _finish(progress: Progress | None) -> str:
    if not progress or not progress.best_rolls:
        return ""
    if progress.best_rolls == progress.board.par:
        return _("You made par on yesterday’s board.")
    says = ngettext(
        "You finished yesterday’s board in %(count)d roll, with par at %(par)d.",
        "You finished yesterday’s board in %(count)d rolls, with par at %(par)d.",
        progress.best_rolls,
    )
    return says % {"count": progress.best_rolls, "par": progress.board.par}


def _ended_streak(player: Player, alive_since: date) -> str:
    """It is said until they have counted for two days since. One that reaches `alive_since` can still go on."""
    counted = player.progress.on_dailies_since(today() - MISSED_FOR).filter(streak__gt=0).order_by("-board__date")
    latest = counted.values_list("board__date", "streak")[:2]
    day, days = next(((day, days) for day, days in latest if days > 1), (None, 0))
    if not day or day >= alive_since:
        return ""
    says = ngettext(
        "Your streak on the daily board has ended, at %(count)d day.",
        "Your streak on the daily board has ended, at %(count)d days.",
        days,
    )
    return says % {"count": days}


def missed(player: Player) -> list[Way]:
    """The last week's boards that they have not finished, since the first that they did."""
    finished = player.progress.finished().on_dailies_since(today() - MISSED_FOR)
    if not (first := finished.aggregate(first=Min("board__date"))["first"]):
        return []
    days = Board.objects.public().filter(date__gte=max(first, today() - OFFERED_FOR), date__lt=today())
    boards = days.exclude(pk__in=finished.values("board"))
    return [
        to_new_board(board)._replace(title=capfirst(written(board.date, "weekday")))
        for board in boards.order_by("-date")[:MOST_OFFERED]
        if board.date
    ]
