"""What the play page needs: a layout, an address to post to, and somewhere to keep attempts."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from games.engines import dice_path
from games.players.models import Standing
from games.players.visitors import player_for, player_of

from .models import Board, Progress
from .services import progress as recording
from .services.progress import Sending


@dataclass
class Stage:
    """Keeps nothing, as test-play wants."""

    puzzle: dice_path.Board
    address: str
    par: int | None = None
    two_star: int | None = None
    introduction: str = ""

    keeps_progress = False
    reopens_on_best = False

    def save(self, request: HttpRequest, attempt: dice_path.Attempt, sending: Sending) -> None:
        pass

    def count_hint(self, request: HttpRequest, attempt: dice_path.Attempt) -> None:
        pass

    def result(self, request: HttpRequest) -> dict[str, Any]:
        """The player's progress, and what to show of their best finish."""
        return {}


class BoardStage(Stage):
    """Keeps progress on a stored board."""

    keeps_progress = True

    def __init__(self, board: Board, address: str, introduction: str = "") -> None:
        super().__init__(board.puzzle, address, board.par, board.two_star, introduction)
        self.board = board

    def save(self, request: HttpRequest, attempt: dice_path.Attempt, sending: Sending) -> None:
        recording.save_attempt(player_for(request), self.board, attempt, sending)

    def count_hint(self, request: HttpRequest, attempt: dice_path.Attempt) -> None:
        recording.count_hint(player_for(request), self.board, attempt.position)

    def result(self, request: HttpRequest) -> dict[str, Any]:
        player = player_of(request)
        progress = Progress.of(player, self.board)
        standing = Standing.objects.of(player, self.board.table) if progress and progress.stars else None
        return {"board": self.board, "progress": progress, "standing": standing}
