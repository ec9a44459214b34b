"""Gathers a player's notices into lines, and puts them into words."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, Sum
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.five_dice.presenters import news as five_dice
from games.news.models import Code, Notice, NoticeQuerySet
from games.players.models import Player
from games.web.ways import Way
from games.web.words import sentences

MOST_LINES = 50


class Line(NamedTuple):
    """`sender` is someone whom its reader might want to block."""

    way: Way
    at: datetime
    is_new: bool
    sender: Player | None


def unread_count(player: Player | None) -> int:
    if not player:
        return 0
    return player.notices.in_the_inbox().unread().values("topic").distinct().count()


def lines_of(reader: Player, notices: NoticeQuerySet, most: int | None = MOST_LINES) -> list[Line]:
    """Latest first. The database does the gathering, since a day's likes can be many."""
    by_topic = notices.values("topic").annotate(
        last=Coalesce(Max("pk", filter=Q(sender__isnull=False)), Max("pk")),
        latest=Max("at"),
        unread=Count("pk", filter=Q(is_read=False)),
        all_plays=Sum("plays"),
        senders=Count("sender"),
        boards=Count("board", distinct=True),
    )
    topics = list(by_topic.order_by("-latest", "-last")[:most])
    last = Notice.objects.select_related("board", "sender").in_bulk([topic["last"] for topic in topics])
    of_games = five_dice.in_words(reader, list(last.values()))
    lines = []
    for topic in topics:
        if not (notice := last.get(topic["last"])):
            continue  # it went just now
        way = of_games.get(notice) if notice.game_id else _in_words(notice, topic)
        if way:
            sender = notice.sender if notice.game_id else None
            lines.append(Line(way, topic["latest"], bool(topic["unread"]), sender))
    return lines


def _in_words(notice: Notice, topic: dict[str, Any]) -> Way:
    if notice.code == Code.REMINDER:
        says = _("Today’s board and today’s dice are waiting for you.")
        return Way(_("Time for the dailies"), says, reverse("home"), picture="today")
    plays, likes = topic["all_plays"], topic["senders"]
    says = sentences(
        plays and ngettext("%(count)d new play.", "%(count)d new plays.", plays) % {"count": plays},
        likes and ngettext("%(count)d new like.", "%(count)d new likes.", likes) % {"count": likes},
    )
    if notice.board and topic["boards"] == 1:
        title = _("Your board “%(title)s”") % {"title": notice.board}
        return Way(title, says, reverse("boards:figures", args=[notice.board.slug]), puzzle=notice.board.puzzle)
    title = ngettext("%(count)d of your boards", "%(count)d of your boards", topic["boards"])
    return Way(title % {"count": topic["boards"]}, says, f"{reverse('editor:desk')}#boards", picture="editor")
