"""Where staff read reports, and hide or restore boards."""

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.dice_path.models import Board, Kind

from .gallery.services import set_hidden
from .models import Report


@admin.register(Board)
class BoardAdmin(admin.ModelAdmin[Board]):
    list_display = ["title", "author", "report_count", "hidden", "listed", "created"]
    list_filter = ["hidden", "listed"]
    search_fields = ["title", "author__name"]
    fields = readonly_fields = ("title", "note", "author", "layout", "par", "hidden", "listed", "created")
    actions = ["hide", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Board]:
        return super().get_queryset(request).filter(kind=Kind.PUBLISHED).annotate(reported=Count("reports"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Board | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Board, form: object, change: bool) -> None:
        """No field can be edited, and writing the row back could undo a play or a like."""

    @admin.display(description="reports", ordering="reported")
    def report_count(self, board: Board) -> int:
        return int(vars(board)["reported"])

    @admin.action(description="Hide the selected boards", permissions=["change"])
    def hide(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        set_hidden(boards, True)
        self.message_user(request, "Hidden.")

    @admin.action(description="Restore the selected boards", permissions=["change"])
    def restore(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        set_hidden(boards, False)
        self.message_user(request, "Restored.")


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin[Report]):
    list_display = ["board", "board__hidden", "reason", "player", "at"]
    readonly_fields = ["board", "reason", "player", "at"]
    actions = ["hide"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description="Hide the reported boards", permissions=["change"])
    def hide(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        set_hidden(Board.objects.filter(reports__in=reports), True)
        self.message_user(request, "Hidden.")
