"""What accounts say of a board, a set, a group or another player."""

from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from editor.groups.models import Group
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player

Work = Board | BoardSet
Subject = Work | Group | Player
# The field that names each kind of subject.
FIELDS: dict[type[Subject], str] = {Board: "board", BoardSet: "board_set", Group: "group", Player: "about"}


def field_for(subject: Subject) -> dict[str, Any]:
    return {FIELDS[type(subject)]: subject}


def _exactly_one_of(*fields: str) -> Q:
    ways = (Q(**{f"{field}__isnull": field != chosen for field in fields}) for chosen in fields)
    return Q(*ways, _connector=Q.OR)


class Like(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="likes", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, null=True, related_name="+")
    board_set = models.ForeignKey(BoardSet, models.CASCADE, null=True, related_name="liked_by")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_like_a_board"),
            models.UniqueConstraint(fields=["player", "board_set"], name="one_like_of_a_set"),
            models.CheckConstraint(condition=_exactly_one_of("board", "board_set"), name="like_of_one_thing"),
        ]

    def __str__(self) -> str:
        return f"{self.player} likes {self.board or self.board_set}"


class ReportQuerySet(models.QuerySet["Report"]):
    def open(self) -> Self:
        return self.filter(settled=False)

    def of(self, subject: Subject) -> Self:
        return self.filter(**field_for(subject))

    def of_them_or_their_work(self, player: Player) -> Self:
        made = Q(board__in=player.boards.all()) | Q(board_set__in=player.sets.all()) | Q(group__in=player.groups.all())
        return self.filter(Q(about=player) | made)


class Report(models.Model):
    """`player` made it. Of a player or a group, `name` is the one that they saw, which may have changed since."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="reports", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, null=True, related_name="reports")
    board_set = models.ForeignKey(BoardSet, models.CASCADE, null=True, related_name="reports")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="reports")
    about = models.ForeignKey(Player, models.CASCADE, null=True, related_name="reports_against")
    name = models.CharField(max_length=150, blank=True, default="")
    reason = models.CharField(max_length=300)
    at = models.DateTimeField(default=timezone.now)
    settled = models.BooleanField(db_default=False, default=False)

    objects = ReportQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_report_a_board"),
            models.UniqueConstraint(fields=["player", "board_set"], name="one_report_of_a_set"),
            models.UniqueConstraint(fields=["player", "group"], name="one_report_of_a_group"),
            models.UniqueConstraint(fields=["player", "about"], name="one_report_of_a_player"),
            models.CheckConstraint(condition=_exactly_one_of(*FIELDS.values()), name="report_of_one_thing"),
        ]
        indexes = [models.Index(fields=["at"], condition=Q(settled=False), name="open_reports")]

    def __str__(self) -> str:
        return f"Report of {self.board or self.board_set or self.group or self.about}"
