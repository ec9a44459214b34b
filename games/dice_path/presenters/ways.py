"""The ways to play Dice Path, each as it stands for one player."""

from django.template.defaultfilters import pluralize
from django.urls import reverse

from games.dice_path.chapters import LAST
from games.dice_path.models import Board, Progress
from games.dice_path.services.daily import todays_board
from games.dice_path.streak import streak_of
from games.engines.dice_path import words
from games.players.models import Player
from games.web.ways import Way

from .chapters import ChaptersPresenter
from .practice import RatingPresenter


def next_of_the_twelve(journey: ChaptersPresenter) -> Way | None:
    """None once all twelve are finished."""
    if not journey.unfinished:
        return None
    board = journey.unfinished[0].board
    says = f"Dice Path, board {board.number} of {LAST}. Par is {board.par}."
    return to_board(board, says, f"Play board {board.number}")


def the_twelve(journey: ChaptersPresenter) -> Way:
    says = (
        f"You have {journey.stars} of {journey.most_stars} stars." if journey.stars else "Twelve boards teach it all."
    )
    return Way("Dice Path", says, reverse("dice_path:chapters"), picture="path")


def daily(player: Player | None) -> Way:
    board = todays_board()
    progress, streak = Progress.of(player, board), streak_of(player)
    if progress and progress.stars:
        says = f"{progress.stars} star{pluralize(progress.stars)}, in {words.rolls(progress.best_rolls or 0)}."
        action = "See your result"
    elif progress and progress.route:
        says, action = f"You are {words.rolls(len(progress.route))} in.", "Continue"
    else:
        says, action = f"{board.difficulty.label}, with a par of {board.par}.", "Play today’s board"
    return Way(
        "Today’s board",
        f"{says} {streak.in_words}".strip(),
        reverse("dice_path:today"),
        puzzle=board.puzzle,
        action=action,
        is_done=bool(progress and progress.stars),
        streak=streak.current,
    )


def practice(player: Player | None) -> Way:
    rated = RatingPresenter(player)
    says = f"Your rating is {rated.rating}." if rated.boards else "Endless boards at your level."
    return Way("Practice", says, reverse("dice_path:practice"), picture="practice", action="Practise")


def sets() -> Way:
    return Way("Sets", "Packs, from gentle to fiendish.", reverse("sets:index"), picture="sets")


def to_board(board: Board, says: str, action: str = "Play") -> Way:
    return Way(board.title, says, board.get_absolute_url(), puzzle=board.puzzle, action=action)
