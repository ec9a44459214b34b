"""Records likes and reports, whatever they are of."""

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.dice_path.models import Board
from games.news import services as news
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.web.errors import Problem

from .groups.models import Group
from .models.opinions import Report, Subject, Work, field_for
from .standings import post_author

REPORTS = Limit("reports", 10, HOUR, gettext_lazy("The limit is %(most)d reports an hour."))
THANKS = gettext_lazy("Thank you. Staff will look at it.")


def likes(player: Player | None, work: Work) -> bool:
    return bool(player and player.likes.filter(**field_for(work)).exists())


def set_like(player: Player, work: Work, liked: bool) -> None:
    if work.author_id == player.pk:
        raise Problem(_("You cannot like your own work."), 403)
    if liked:
        _check_has_played(player, work)
    with player.locked([work.author_id] if work.author_id else []) as present:
        player.check_not_suspended()
        if liked:
            _like, created = player.likes.get_or_create(**field_for(work))
            change = 1 if created else 0
        else:
            deleted, _kinds = player.likes.filter(**field_for(work)).delete()
            change = -deleted
        type(work).objects.filter(pk=work.pk).update(likes=F("likes") + change)
        work.refresh_from_db(fields=["likes"])
        if work.author_id in present:
            post_author(present[work.author_id])
            if isinstance(work, Board) and change > 0:
                news.tell_of_like(work.author_id, work.pk, player)
            elif isinstance(work, Board) and change < 0:
                news.take_back_like(work.pk, player)


def report(player: Player, subject: Subject, reason: str) -> None:
    """Reporting the same thing again rewrites the report, and reopens it."""
    about = subject if isinstance(subject, Player) else None
    group = subject if isinstance(subject, Group) else None
    if about == player:
        raise Problem(_("You cannot report yourself."), 403)
    with player.locked_with(group.owner if group else about):
        if about and not Player.objects.filter(pk=about.pk).exists():
            raise Problem(_("That account has just been deleted."), 410)
        if group and not Group.objects.filter(pk=group.pk, hidden_because="", owner__suspended="").exists():
            raise Problem(_("That group is paused or deleted already."), 410)
        player.check_not_suspended()
        REPORTS.spend(player.pk)
        says = {"reason": reason, "name": str(about or group or ""), "at": timezone.now(), "settled": False}
        Report.objects.update_or_create(says, player=player, **field_for(subject))


def _check_has_played(player: Player, work: Work) -> None:
    finishes = player.progress.finished()
    if isinstance(work, Board):
        if not finishes.filter(board=work).exists():
            raise Problem(_("Finish the board first, and then you can like it."), 403)
    elif not finishes.filter(board__entries__board_set=work).exists():
        raise Problem(_("Finish one of its boards first, and then you can like it."), 403)
