"""How the daily boards stand for someone who comes back."""

from datetime import timedelta

from django.db.models import Min
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.dice_path.models import Board
from games.players.models import Player, today
from games.players.streak import MISSED_FOR
from games.web.ways import Way

from .ways import to_new_board

OFFERED_FOR, MOST_OFFERED = timedelta(days=7), 3


def recap(player: Player) -> str:
    """How yesterday's board ended, or else that a streak has."""
    yesterday = today() - timedelta(days=1)
    last = player.progress.filter(board__date=yesterday).select_related("board").first()
    if last and last.best_rolls == last.board.par:
        return _("You made par on yesterday’s board.")
    if last and last.best_rolls:
        says = ngettext(
            "You finished yesterday’s board in %(count)d roll, with par at %(par)d.",
            "You finished yesterday’s board in %(count)d rolls, with par at %(par)d.",
            last.best_rolls,
        )
        return says % {"count": last.best_rolls, "par": last.board.par}
    if last and last.began_at.date() == yesterday:
        return _("Yesterday’s board is still open. Finish it today, and it counts for your streak.")
    lately = player.progress.on_dailies_since(today() - MISSED_FOR).filter(streak__gt=0, board__date__lt=today())
    days = lately.order_by("-board__date").values_list("streak", flat=True).first() or 0
    if days < 2 or player.progress.finished().filter(board__date=today()).exists():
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
        to_new_board(board)._replace(title=date_format(board.date, "l").capitalize())
        for board in boards.order_by("-date")[:MOST_OFFERED]
        if board.date
    ]
