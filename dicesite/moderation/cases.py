"""A case is a board or a player, with the open reports of it. This says what staff may do about one."""

from dataclasses import dataclass
from typing import Self

from django.db.models import QuerySet

from editor.models import Report
from games.dice_path.models import Board
from games.players.models import Player

from .models import Action, PlayerReport

Kind = Action.Kind


@dataclass
class Case:
    """For a board, `player` is its author, who may be gone."""

    player: Player | None
    board: Board | None = None

    @classmethod
    def of_board(cls, board: Board) -> Self:
        return cls(board.author, board)

    def open_reports(self, kind: Kind = Kind.DISMISS) -> tuple[QuerySet[Report], QuerySet[PlayerReport]]:
        """Those that this kind of action settles. A suspension settles all about a player and their boards."""
        of_boards, of_players = Report.objects.filter(settled=False), PlayerReport.objects.filter(settled=False)
        if kind == Kind.SUSPEND and self.player:
            return of_boards.filter(board__author=self.player), of_players.filter(about=self.player)
        if self.board:
            return of_boards.filter(board=self.board), of_players.none()
        return of_boards.none(), of_players.filter(about=self.player)

    def choices_for(self, staff: Player) -> list[Kind]:
        if not may_judge(staff, self.player):
            return []
        choices = [Kind.DISMISS]
        if self.board and not self.board.hidden_because:
            choices.append(Kind.HIDE)
        if self.player and not self.player.is_owner:
            choices.append(Kind.RENAME)
            if not self.player.suspended:
                choices.append(Kind.SUSPEND)
        return choices


def may_judge(staff: Player, player: Player | None) -> bool:
    """Only an owner judges staff, so no moderator can clear themselves or silence another."""
    return staff.is_owner or not (player and player.user and player.user.is_staff)
