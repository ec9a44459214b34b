"""The log of what staff did."""

from typing import Self

from django.db import models
from django.utils import timezone

from editor.groups.models import Group
from editor.models import Report
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player


class ActionQuerySet(models.QuerySet["Action"]):
    def in_force(self) -> Self:
        return self.filter(undone_at=None)

    def sanctions(self) -> Self:
        return self.exclude(kind=Action.Kind.DISMISS)

    def as_log(self) -> Self:
        people = self.select_related("by", "undone_by", "player__user", "board", "board_set", "group")
        return people.prefetch_related("reports").order_by("-pk")


class Action(models.Model):
    """One thing that staff did. `player` is whom it was about, and for a board, a set or a group, whose it is."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss", "Dismissed"
        HIDE = "hide", "Hid"
        RENAME = "rename", "Renamed"
        SUSPEND = "suspend", "Suspended"

    kind = models.CharField(max_length=10, choices=Kind)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="actions_taken")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="actions_against")
    board = models.ForeignKey(Board, models.PROTECT, null=True, related_name="actions_against")
    board_set = models.ForeignKey(BoardSet, models.PROTECT, null=True, related_name="actions_against")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="actions_against")
    reason = models.CharField(max_length=300)
    old_name = models.CharField(max_length=150, blank=True)
    new_name = models.CharField(max_length=150, blank=True)
    # The reports that it settled, which an undo opens again.
    reports = models.ManyToManyField(Report, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    undone_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    undone_at = models.DateTimeField(null=True)

    objects = ActionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.work or self.player}"

    @property
    def work(self) -> Board | BoardSet | Group | None:
        return self.board or self.board_set or self.group

    @property
    def grounds(self) -> list[Report]:
        """Reporting again rewrites a report, and staff did not act on its new words."""
        return [report for report in self.reports.all() if report.at <= self.at]
