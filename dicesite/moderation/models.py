"""Reports of players, and the log of what staff did."""

from typing import Self

from django.db import models
from django.utils import timezone

from editor.models import Report
from editor.sets.models import BoardSet, SetReport
from games.dice_path.models import Board
from games.players.models import Player


class PlayerReport(models.Model):
    """`player` made it. `name` is the name that they saw, which may have changed since."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="player_reports", db_index=False)
    about = models.ForeignKey(Player, models.CASCADE, related_name="reports_against")
    name = models.CharField(max_length=150)
    reason = models.CharField(max_length=300)
    at = models.DateTimeField(default=timezone.now)
    settled = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "about"], name="one_report_a_player")]

    def __str__(self) -> str:
        return f"Report of {self.about}"


AnyReport = Report | SetReport | PlayerReport


class ActionQuerySet(models.QuerySet["Action"]):
    def in_force(self) -> Self:
        return self.filter(undone_at=None)

    def sanctions(self) -> Self:
        return self.exclude(kind=Action.Kind.DISMISS)

    def as_log(self) -> Self:
        people = self.select_related("by", "undone_by", "player__user", "board", "board_set")
        return people.prefetch_related("board_reports", "set_reports", "player_reports").order_by("-pk")


class Action(models.Model):
    """One thing that staff did. `player` is whom it was about, and for a board or a set that is its author."""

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
    reason = models.CharField(max_length=300)
    old_name = models.CharField(max_length=150, blank=True)
    new_name = models.CharField(max_length=150, blank=True)
    # The reports that it settled, which an undo opens again.
    board_reports = models.ManyToManyField(Report, related_name="+")
    set_reports = models.ManyToManyField(SetReport, related_name="+")
    player_reports = models.ManyToManyField(PlayerReport, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    undone_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    undone_at = models.DateTimeField(null=True)

    objects = ActionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.work or self.player}"

    @property
    def work(self) -> Board | BoardSet | None:
        return self.board or self.board_set

    @property
    def reports(self) -> list[AnyReport]:
        return [*self.board_reports.all(), *self.set_reports.all(), *self.player_reports.all()]

    @property
    def grounds(self) -> list[AnyReport]:
        """Reporting again rewrites a report, and staff did not act on its new words."""
        return [report for report in self.reports if report.at <= self.at]
