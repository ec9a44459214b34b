"""Where the owner finds, adds, promotes, suspends and deletes accounts."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from dicesite.accounts import account_data
from dicesite.accounts import services as accounts
from dicesite.accounts.models import User
from dicesite.accounts.name_forms import NameForm
from dicesite.moderation import services
from dicesite.moderation.cases import Case, Kind
from games.players.models import Player
from games.players.reasons import as_typed
from games.players.visitors import player_for
from games.web.forms import LineField

from .base import history, reason_field, switch


class AccountForm(forms.ModelForm[Player]):
    moderator = switch("Moderator", "Can settle reports in the queue, and nothing else.")
    barred = switch("Taken off the tables", "For cheating. Their profile and boards stay.")
    rename = switch("Remove their name", "They become “Player” and six digits. The staff log can undo it.")
    is_suspended = switch("Suspended", "Their name, profile and boards leave every public page.")
    reason = reason_field("Why they are suspended. They are told.")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        player = self.instance
        self.initial.update(
            moderator=bool(player.user and player.user.is_staff),
            is_suspended=bool(player.suspended),
            reason=as_typed(player.suspended),
        )

    def clean(self) -> None:
        changed = set(self.changed_data)
        if self.instance.is_owner and changed - {"barred"}:
            raise forms.ValidationError("An owner cannot be renamed or suspended, and is always staff.")
        if changed & {"reason", "is_suspended"} == {"reason"} and not self.cleaned_data["is_suspended"]:
            self.add_error("is_suspended", "Tick this to suspend the account for that reason.")


class ErasureForm(forms.Form):
    boards = forms.ChoiceField(
        label="Its published boards",
        choices=[("keep", "Keep them, unnamed"), ("withdraw", "Withdraw them, and erase their words")],
        widget=forms.RadioSelect,
    )


class SuspendedFilter(admin.SimpleListFilter):
    title, parameter_name = "suspension", "suspension"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Suspended")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        return queryset.exclude(suspended="") if self.value() else queryset


class AccountAdmin(admin.ModelAdmin[Player]):
    form = AccountForm
    list_display = ["name", "role", "state", "created"]
    list_filter = ["user__is_staff", SuspendedFilter, "barred"]
    list_select_related = ["user"]
    search_fields = ["name", "user__emailaddress__email", "user__former_names__name"]
    search_help_text = "By name, earlier name or email address."
    readonly_fields = ["name", "role", "email", "created", "staff_actions"]
    fields = [*readonly_fields, "moderator", "barred", "rename", "is_suspended", "reason"]
    actions = ["take_off", "put_back"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(user=None)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        """SQLite ignores case only in ASCII, so the name's key is looked up too."""
        typed = LineField().to_python(search_term)
        found, repeats = super().get_search_results(request, queryset, typed)
        return found | queryset.filter(user__username__contains=User.normalize_username(typed)), repeats

    def view_on_site(self, player: Player) -> str:
        return player.get_absolute_url()

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """One at a time. An owner deletes their own account from its page, with its password."""
        return bool(obj and not obj.is_owner)

    def role(self, player: Player) -> str:
        if player.is_owner:
            return "Owner"
        return "Moderator" if player.user and player.user.is_staff else "Player"

    def state(self, player: Player) -> str:
        if player.suspended:
            return f"Suspended: {player.suspended}"
        return "Off the tables" if player.barred else ""

    def email(self, player: Player) -> str:
        return (player.user and player.user.email) or "None"

    def staff_actions(self, player: Player) -> str:
        return history(player.actions_against.all())

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        form = NameForm(None, request.POST if request.method == "POST" else None)
        if not form.is_valid():
            note = "You get a link to pass on, with which they choose a password."
            return self._ask(request, form, title="Add an account", note=note, button="Add")
        player = accounts.add_account(form.cleaned_data["name"])
        self.log_addition(request, player, "Added.")
        return self._give_link(request, player)

    def response_change(self, request: HttpRequest, obj: Player) -> HttpResponse:
        if "_reset_link" not in request.POST:
            return super().response_change(request, obj)
        self.log_change(request, obj, "Made a reset link.")
        return self._give_link(request, obj)

    def save_model(self, request: HttpRequest, obj: Player, form: AccountForm, change: bool) -> None:
        chosen, changed, owner = form.cleaned_data, set(form.changed_data), player_for(request)
        if changed & {"is_suspended", "reason"}:
            services.reinstate(owner, obj)
            if chosen["is_suspended"]:
                services.act(owner, Case(obj), Kind.SUSPEND, chosen["reason"])
        if chosen["rename"]:
            services.act(owner, Case(obj), Kind.RENAME)
        if "barred" in changed:
            obj.set_barred(chosen["barred"])
        if "moderator" in changed:
            User.objects.filter(player=obj).update(is_staff=chosen["moderator"])

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if not (player := self.get_object(request, object_id)):
            raise Http404
        if not self.has_delete_permission(request, player):
            raise PermissionDenied
        form = ErasureForm(request.POST if request.method == "POST" else None)
        if not player.boards.exists() and not player.sets.exists():
            del form.fields["boards"]
        if not form.is_valid():
            note = "This erases its name, progress, games, drafts, likes and places on the tables, for good."
            return self._ask(request, form, title=f"Delete {player}", note=note, button="Delete the account")
        account_data.erase(player, withdraw_boards=form.cleaned_data.get("boards") == "withdraw")
        self.message_user(request, "The account and its data are deleted.")
        return redirect("admin:players_player_changelist")

    @admin.action(description="Take the selected players off the tables", permissions=["change"])
    def take_off(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, True, "Taken off the tables.")

    @admin.action(description="Put the selected players back on the tables", permissions=["change"])
    def put_back(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, False, "Put back on the tables.")

    def _set_barred(self, request: HttpRequest, players: QuerySet[Player], barred: bool, done: str) -> None:
        for player in players:
            player.set_barred(barred)
            self.log_change(request, player, done)
        self.message_user(request, done)

    def _give_link(self, request: HttpRequest, player: Player) -> HttpResponse:
        advice = "Give them this link, privately. It sets their password, once, within three days: <code>{}</code>"
        self.message_user(request, format_html(advice, accounts.reset_link(request, player)))
        return redirect("admin:players_player_change", player.pk)

    def _ask(self, request: HttpRequest, form: forms.Form, **words: str) -> HttpResponse:
        context = {**self.admin_site.each_context(request), "form": form, **words}
        return render(request, "admin/question.html", context)
