"""Where the owner finds any published board, and hides or restores it."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from dicesite.moderation import services
from dicesite.moderation.cases import Case, Kind
from games.dice_path.models import Board
from games.players.visitors import player_for

from .base import history, reason_field, switch


class BoardForm(forms.ModelForm[Board]):
    is_hidden = switch(
        "Hide", "Only its author and staff can then open it. A suspended author’s boards are hidden anyway."
    )
    reason = reason_field("Why it is hidden. Its author is told.")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.initial = {"is_hidden": bool(self.instance.hidden_because), "reason": self.instance.hidden_because}

    def clean(self) -> None:
        if self.changed_data == ["reason"] and not self.cleaned_data["is_hidden"]:
            self.add_error("is_hidden", "Tick this to hide the board for that reason.")


class BoardAdmin(admin.ModelAdmin[Board]):
    form = BoardForm
    list_display = ["title", "author", "report_count", "hidden", "listed", "created"]
    list_filter = ["hidden", "listed"]
    search_fields = ["title", "author__name"]
    readonly_fields = ["title", "note", "author", "layout", "par", "hidden", "listed", "created", "staff_actions"]
    fields = [*readonly_fields, "is_hidden", "reason"]
    actions = ["hide", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Board]:
        return Board.objects.published().annotate(reported=Count("reports")).order_by("-pk")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Board | None = None) -> bool:
        return False

    def view_on_site(self, board: Board) -> str:
        return board.get_absolute_url()

    def save_model(self, request: HttpRequest, obj: Board, form: BoardForm, change: bool) -> None:
        """Never writes the row back, which could undo a play or a like."""
        if form.has_changed():
            if obj.hidden_because:
                services.restore(player_for(request), obj)
            if form.cleaned_data["is_hidden"]:
                services.act(player_for(request), Case.of_board(obj), Kind.HIDE, form.cleaned_data["reason"])

    @admin.display(description="reports", ordering="reported")
    def report_count(self, board: Board) -> int:
        return int(vars(board)["reported"])

    def staff_actions(self, board: Board) -> str:
        return history(board.actions_against.all())

    @admin.action(description="Hide the selected boards", permissions=["change"])
    def hide(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        for board in boards.filter(hidden_because=""):
            services.act(player_for(request), Case.of_board(board), Kind.HIDE)
            self.log_change(request, board, "Hidden.")
        self.message_user(request, "Hidden.")

    @admin.action(description="Restore the selected boards", permissions=["change"])
    def restore(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        for board in boards.filter(hidden=True):
            services.restore(player_for(request), board)
            self.log_change(request, board, "Restored.")
        held_back = boards.filter(hidden=True).exists()
        self.message_user(
            request, "Restored, but a suspended author’s boards stay hidden." if held_back else "Restored."
        )
