"""What a player mostly does here, judged by their latest results and boards."""

from collections import Counter
from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from editor.groups.presenters.ways import in_set
from editor.sets.models import BoardSet
from editor.sets.presenters import SetPresenter
from games.dice_path.models import Board, Kind
from games.dice_path.presenters import ways as dice_path
from games.five_dice.models import Game
from games.five_dice.presenters import ways as five_dice
from games.players.models import Player
from games.web.ways import Way

LATEST = 10
# Making a board takes as long as playing several.
A_BOARD_MADE = 3
A_HABIT = 3
_WITH_PEOPLE = (Game.Kind.DUEL, Game.Kind.SHARED, Game.Kind.LIVE)


def usual_way(player: Player, todays_board: Way, todays_dice: Way) -> Way | None:
    """None for someone who has finished nothing, or who is making their way through the twelve."""
    habit, times = _habit(player)
    match habit:
        case "editor":
            return _as_author(player)
        case Kind.DAILY if not todays_board.is_done:
            return todays_board
        case Kind.DAILY | Kind.PRACTICE if habit == Kind.PRACTICE or times >= A_HABIT:
            return dice_path.practice(player)
        case Kind.PUBLISHED:
            return _more_boards(player)
        case Game.Kind.DUEL:
            return five_dice.duel()
        case Game.Kind.SHARED | Game.Kind.LIVE:
            return five_dice.together()
        case "five dice":
            return five_dice.lobby() if todays_dice.is_done else todays_dice
    return None


def _habit(player: Player) -> tuple[str, int]:
    """The commonest of their latest doings, and among equals the latest, with its weight."""
    finishes = player.progress.finished().order_by("-pk").values_list("route_at", "board__kind")[:LATEST]
    games = player.seats.finished().order_by("-pk").values_list("closed_at", "game__kind")[:LATEST]
    made = player.boards.order_by("-pk").values_list("created", flat=True)[:LATEST]
    doings: list[tuple[datetime, str]] = [
        *finishes,
        *((at, kind if kind in _WITH_PEOPLE else "five dice") for at, kind in games if at),
        *((at, "editor") for at in made),
    ]
    counts: Counter[str] = Counter()
    for _at, doing in sorted(doings, reverse=True)[:LATEST]:
        counts[doing] += A_BOARD_MADE if doing == "editor" else 1
    return counts.most_common(1)[0] if counts else ("", 0)


def _as_author(player: Player) -> Way | None:
    if not (board := player.boards.filter(listed=True, hidden=False).order_by("pk").last()):
        return None
    if players := board.progress.exclude(player=player).count():
        says = ngettext(
            "%(count)d player has tried your latest board.", "%(count)d players have tried your latest board.", players
        ) % {"count": players}
        address, action = reverse("boards:figures", args=[board.slug]), _("See how they did")
    else:
        says = _("Your latest board is waiting for its first player.")
        address, action = reverse("editor:desk"), _("Draw another")
    return Way(str(board), says, address, puzzle=board.puzzle, action=action)


def _more_boards(player: Player) -> Way | None:
    """The rest of the set that they were in, and then more of what they played: players' boards or the site's sets."""
    finishes = player.progress.finished().filter(board__kind=Kind.PUBLISHED).select_related("board")
    if not (latest := finishes.order_by("pk").last()):
        return None
    sets = list(BoardSet.objects.listed().filter(entries__board=latest.board).order_by("pk")[:1])
    if latest.board.shipped_as:
        sets += BoardSet.objects.listed().shipped().order_by("-pk")
    for board_set in sets:
        if (journey := SetPresenter(board_set, player)).unfinished:
            says = _("You have %(stars)d of %(most)d stars.") % {"stars": journey.stars, "most": journey.most_stars}
            return in_set(Way(str(board_set), says, board_set.get_absolute_url()), board_set, journey)
    others = Board.objects.in_gallery().by_players().exclude(pk__in=finishes.values("board"))
    return dice_path.gallery() if others.exists() else None
