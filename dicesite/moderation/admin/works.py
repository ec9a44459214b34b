"""Where the owner finds any published board or set, and hides or restores it."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from dicesite.moderation import services
from dicesite.moderation.cases import Case, Kind
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.reasons import as_typed
from games.players.visitors import player_for

from .base import history, reason_field, switch


class HidingForm(forms.ModelForm[Any]):
    is_hidden = switch("Hide", "Only its author and staff can then open it. A suspended author’s is hidden anyway.")
    reason = reason_field("Why it is hidden. Its author is told.")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        reason = self.instance.hidden_because
        self.initial = {"is_hidden": bool(reason), "reason": as_typed(reason)}

    def clean(self) -> None:
        if self.changed_data == ["reason"] and not self.cleaned_data["is_hidden"]:
            self.add_error("is_hidden", "Tick this to hide it for that reason.")


class WorkAdmin(admin.ModelAdmin[Any]):
    """Its queryset must count each row's reports as `reported`."""

    form = HidingForm
    list_display = ["name", "author", "state", "report_count", "created"]
    list_select_related = ["author"]
    search_fields = ["title", "author__name"]
    search_help_text = "By title or author."
    actions = ["hide", "restore"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def view_on_site(self, work: Board | BoardSet) -> str:
        return work.get_absolute_url()

    def save_model(self, request: HttpRequest, obj: Board | BoardSet, form: HidingForm, change: bool) -> None:
        """Never writes the row back, which could undo a play or a like."""
        if form.has_changed():
            if obj.hidden_because:
                services.restore(player_for(request), obj)
            if form.cleaned_data["is_hidden"]:
                services.act(player_for(request), Case.of_work(obj), Kind.HIDE, form.cleaned_data["reason"])

    @admin.display(description="title", ordering="title")
    def name(self, work: Board | BoardSet) -> str:
        return str(work)

    @admin.display(description="reports", ordering="reported")
    def report_count(self, work: Board | BoardSet) -> int:
        return int(vars(work)["reported"])

    def state(self, work: Board | BoardSet) -> str:
        if work.hidden:
            return "Hidden"
        if isinstance(work, Board) and not work.listed:
            return "Withdrawn"
        return "By link only" if work.link_only else "Public"

    def staff_actions(self, work: Board | BoardSet) -> str:
        return history(work.actions_against.all())

    @admin.action(description="Hide the selected %(verbose_name_plural)s", permissions=["change"])
    def hide(self, request: HttpRequest, works: QuerySet[Any]) -> None:
        for work in works.filter(hidden_because=""):
            services.act(player_for(request), Case.of_work(work), Kind.HIDE)
            self.log_change(request, work, "Hidden.")
        self.message_user(request, "Hidden.")

    @admin.action(description="Restore the selected %(verbose_name_plural)s", permissions=["change"])
    def restore(self, request: HttpRequest, works: QuerySet[Any]) -> None:
        for work in works.filter(hidden=True):
            services.restore(player_for(request), work)
            self.log_change(request, work, "Restored.")
        held_back = f"Restored, but a suspended author’s {self.opts.verbose_name_plural} stay hidden."
        self.message_user(request, held_back if works.filter(hidden=True).exists() else "Restored.")


class BoardAdmin(WorkAdmin):
    list_filter = ["hidden", "listed"]
    readonly_fields = ["title", "note", "author", "layout", "par", "state", "created", "staff_actions"]
    fields = [*readonly_fields, "is_hidden", "reason"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Board]:
        return Board.objects.published().annotate(reported=Count("reports")).order_by("-pk")


class SetAdmin(WorkAdmin):
    list_filter = ["hidden", "link_only"]
    readonly_fields = ["title", "note", "author", "state", "created", "staff_actions"]
    fields = [*readonly_fields, "is_hidden", "reason"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[BoardSet]:
        return BoardSet.objects.annotate(reported=Count("reports")).order_by("-pk")

    def log_change(self, request: HttpRequest, obj: BoardSet, message: Any) -> Any:
        """The staff log has each action. Django's own history would keep the title of a deleted set."""
