"""What a player mostly does here, judged by their latest results and boards."""

from collections import Counter
from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from editor.groups.presenters.ways import in_set
from editor.sets.models import BoardSet
from editor.sets.presenters import SetPresenter
from games.dice_path.models import Kind
from games.dice_path.presenters import ways as dice_path
from games.five_dice.models import Game
from games.five_dice.presenters import ways as five_dice
from games.players.models import Player
from games.web.ways import Way

LATEST = 10
# Making a board takes as long as playing several.
A_BOARD_MADE = 4


def usual_way(player: Player, todays_board: Way, todays_dice: Way) -> Way | None:
    """None for someone who has finished nothing, or who is making their way through the twelve."""
    match _habit(player):
        case "editor":
            return _as_author(player)
        case Kind.DAILY:
            return dice_path.practice(player) if todays_board.is_done else todays_board
        case Kind.PRACTICE:
            return dice_path.practice(player)
        case Kind.PUBLISHED:
            return _in_latest_set(player) or dice_path.gallery()
        case "duel":
            return five_dice.duel()
        case "five dice":
            return five_dice.lobby() if todays_dice.is_done else todays_dice
    return None


def _habit(player: Player) -> str:
    """The commonest of their latest doings, and among equals the latest."""
    finishes = player.progress.finished().order_by("-pk").values_list("route_at", "board__kind")[:LATEST]
    games = player.seats.finished().order_by("-pk").values_list("closed_at", "game__kind")[:LATEST]
    made = player.boards.order_by("-pk").values_list("created", flat=True)[:LATEST]
    doings: list[tuple[datetime, str]] = [
        *finishes,
        *((at, "duel" if kind == Game.Kind.DUEL else "five dice") for at, kind in games if at),
        *((at, "editor") for at in made),
    ]
    counts: Counter[str] = Counter()
    for _at, doing in sorted(doings, reverse=True)[:LATEST]:
        counts[doing] += A_BOARD_MADE if doing == "editor" else 1
    return max(counts, key=counts.__getitem__, default="")


def _as_author(player: Player) -> Way | None:
    if not (board := player.boards.filter(listed=True, hidden=False).order_by("pk").last()):
        return None
    if players := board.progress.exclude(player=player).count():
        says = ngettext(
            "%(count)d player has tried your latest board.", "%(count)d players have tried your latest board.", players
        ) % {"count": players}
    else:
        says = _("Your latest board is waiting for its first player.")
    return Way(str(board), says, reverse("editor:desk"), puzzle=board.puzzle, action=_("Draw another"))


def _in_latest_set(player: Player) -> Way | None:
    latest = player.progress.finished().filter(board__kind=Kind.PUBLISHED).order_by("pk").last()
    board_set = latest and BoardSet.objects.listed().filter(entries__board=latest.board_id).order_by("pk").first()
    if not board_set or not (journey := SetPresenter(board_set, player)).unfinished:
        return None
    says = _("You have %(stars)d of %(most)d stars.") % {"stars": journey.stars, "most": journey.most_stars}
    return in_set(Way(str(board_set), says, board_set.get_absolute_url()), board_set, journey)
