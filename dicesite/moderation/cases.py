"""A case is a board, set, group or player, with the open reports of it. This says what staff may do about one."""

from dataclasses import dataclass
from typing import Self

from editor.groups.models import Group
from editor.models.opinions import Report, ReportQuerySet
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player

from .models import Action

Kind = Action.Kind


@dataclass
class Case:
    """For a board or a set, `player` is its author, who may be gone. For a group, it is the owner."""

    player: Player | None
    board: Board | None = None
    board_set: BoardSet | None = None
    group: Group | None = None

    @classmethod
    def of_board(cls, board: Board) -> Self:
        return cls(board.author, board)

    @classmethod
    def of_set(cls, board_set: BoardSet) -> Self:
        return cls(board_set.author, board_set=board_set)

    @classmethod
    def of_group(cls, group: Group) -> Self:
        return cls(group.owner, group=group)

    @classmethod
    def of_work(cls, work: Board | BoardSet) -> Self:
        return cls.of_board(work) if isinstance(work, Board) else cls.of_set(work)

    @property
    def work(self) -> Board | BoardSet | Group | None:
        return self.board or self.board_set or self.group

    def open_reports(self, kind: Kind = Kind.DISMISS) -> ReportQuerySet:
        """Those that this kind of action settles. A suspension settles all about a player and their work."""
        if kind == Kind.SUSPEND and self.player:
            return Report.objects.open().of_them_or_their_work(self.player)
        subject = self.work or self.player
        return Report.objects.open().of(subject) if subject else Report.objects.none()

    def choices_for(self, staff: Player) -> list[Kind]:
        if not may_judge(staff, self.player):
            return []
        choices = [Kind.DISMISS]
        if self.work and not self.work.hidden_because:
            choices.append(Kind.HIDE)
        if self.player and not self.player.is_owner:
            choices.append(Kind.RENAME)
            if not self.player.suspended:
                choices.append(Kind.SUSPEND)
        return choices


def may_judge(staff: Player, player: Player | None) -> bool:
    """Only an owner judges staff, so no moderator can clear themselves or silence another."""
    return staff.is_owner or not (player and player.user and player.user.is_staff)
