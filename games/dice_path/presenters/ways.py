"""The ways to play Dice Path, each as it stands for one player."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.dice_path.chapters import LAST
from games.dice_path.models import Board, Progress
from games.dice_path.services.daily import todays_board
from games.dice_path.streak import streak_of
from games.dice_path.words.names import DIFFICULTIES
from games.players.models import Player
from games.web.ways import Way
from games.web.words import sentences

from .chapters import ChaptersPresenter


def next_of_the_twelve(journey: ChaptersPresenter) -> Way | None:
    """None once all twelve are finished."""
    if not journey.unfinished:
        return None
    board = journey.unfinished[0].board
    facts = {"number": board.number, "last": LAST, "par": board.par}
    says = _("Dice Path, board %(number)d of %(last)d. Par is %(par)d.") % facts
    return to_board(board, says, _("Play board %(number)d") % facts)


def front_page() -> Way:
    says = _("The rolling-die puzzle, with ice, cracks and gates further on.")
    return Way(_("Dice Path"), says, reverse("dice_path:chapters"), picture="path")


def daily(player: Player | None) -> Way:
    board = todays_board()
    progress, streak = Progress.of(player, board), streak_of(player)
    if progress and progress.stars:
        says, action = _result(progress.stars, progress.best_rolls or 0), _("See your result")
    elif progress and progress.route:
        rolls = len(progress.route)
        says = ngettext("You are %(count)s roll in.", "You are %(count)s rolls in.", rolls) % {"count": rolls}
        action = _("Continue")
    else:
        says, action = _challenge(board), _("Play today’s board")
    return Way(
        _("Today’s board"),
        sentences(says, streak.in_words),
        reverse("dice_path:today"),
        puzzle=board.puzzle,
        action=action,
        is_done=bool(progress and progress.stars),
        streak=streak.current,
    )


def practice(player: Player | None) -> Way:
    latest = player.deals.rated().last() if player else None
    says = _("Endless boards at your level.")
    if latest:
        says = _("Your rating is %(rating)d.") % {"rating": round(latest.rating)}
    return Way(_("Practice"), says, reverse("dice_path:practice"), picture="practice", action=_("Practise"))


def gallery() -> Way:
    says = _("Boards that other players have made.")
    return Way(_("From players"), says, reverse("boards:gallery"), picture="sets", action=_("Find a board"))


def to_board(board: Board, says: str, action: str = "") -> Way:
    return Way(str(board), says, board.get_absolute_url(), puzzle=board.puzzle, action=action)


def to_new_board(board: Board) -> Way:
    return to_board(board, _challenge(board))


def resume(progress: Progress) -> Way:
    rolls = len(progress.route)
    says = ngettext("Dice Path, %(count)s roll in.", "Dice Path, %(count)s rolls in.", rolls) % {"count": rolls}
    return to_board(progress.board, says, _("Resume"))


def _challenge(board: Board) -> str:
    facts = {"difficulty": DIFFICULTIES[board.difficulty], "par": board.par}
    return _("%(difficulty)s, with a par of %(par)s.") % facts


def _result(stars: int, rolls: int) -> str:
    by_stars = {
        1: ngettext("1 star, in %(count)s roll.", "1 star, in %(count)s rolls.", rolls),
        2: ngettext("2 stars, in %(count)s roll.", "2 stars, in %(count)s rolls.", rolls),
        3: ngettext("3 stars, in %(count)s roll.", "3 stars, in %(count)s rolls.", rolls),
    }
    return by_stars[stars] % {"count": rolls}
