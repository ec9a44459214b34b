"""Where staff take a player off the tables, and put them back."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from .models import Player


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    list_display = ["name", "barred", "created"]
    list_filter = ["barred"]
    search_fields = ["name"]
    fields = ["name", "barred"]
    readonly_fields = ["name"]
    actions = ["take_off", "put_back"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(user=None)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: object, change: bool) -> None:
        obj.set_barred(obj.barred)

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
