"""Changes an account's name, and lets the owner make an account or a way back into one."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from allauth.account import app_settings
from allauth.account.adapter import get_adapter
from allauth.account.utils import user_pk_to_url_str
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.players.models import Player
from games.web.errors import Problem
from games.web.words import written

from .adapter import NAME_TAKEN, NameTaken
from .models import FormerName, User

BETWEEN_NAMES = timedelta(days=30)


def next_name_change(player: Player) -> datetime | None:
    """None if they may change it now."""
    last = User.objects.get(player=player).renamed_at
    return last + BETWEEN_NAMES if last and last + BETWEEN_NAMES > timezone.now() else None


def why_unavailable(name: str, player: Player | None) -> str:
    """Empty if this player, or with None a new one, may take the name."""
    holder, key = User.look_up(name)
    if not holder:
        return ""
    if not player or holder.pk != player.user_id:
        return str(NAME_TAKEN)
    banned = holder.former_names.filter(username=key, banned=True).exists()
    return _("Staff removed that name. Choose another.") if banned else ""


def change_name(player: Player, name: str) -> None:
    with player.locked(boards=player.boards.all()):
        player.check_not_suspended()
        if name == player.name:
            return
        if allowed := next_name_change(player):
            cause = _("A name can change once a month. Yours can again on %(day)s.")
            raise Problem(cause % {"day": written(allowed)}, 403)
        if cause := why_unavailable(name, player):
            raise Problem(cause, 409)
        set_name(player, name)
        User.objects.filter(player=player).update(renamed_at=timezone.now())


def set_name(player: Player, name: str, ban_the_old: bool = False) -> None:
    """Call with the player and their boards locked."""
    user, key = User.objects.get(player=player), User.look_up(name).key
    if key != user.username:
        user.former_names.filter(username=key).delete()
        former = {"user": user, "name": player.name, "banned": ban_the_old}
        FormerName.objects.update_or_create(former, username=user.username)
        user.username = key
        with _claiming_a_name():
            user.save(update_fields=["username"])
    player.name = name
    player.save(update_fields=["name"])
    for board in player.boards.all():
        board.save(update_fields=["search_text"])
    for board_set in player.sets.order_by("pk"):
        board_set.save(update_fields=["search_text"])


def allow_name(player: Player, name: str) -> None:
    FormerName.objects.filter(user__player=player, name=name).update(banned=False)


def add_account(name: str) -> Player:
    """It has no password until a reset link sets one."""
    user = User(username=User.normalize_username(name))
    user.typed_name = name
    user.set_unusable_password()
    with _claiming_a_name():
        user.save()
    return user.player


def reset_link(request: HttpRequest, player: Player) -> str:
    """The same link that a reset email would hold."""
    user = User.objects.get(player=player)
    token = app_settings.PASSWORD_RESET_TOKEN_GENERATOR().make_token(user)
    return str(get_adapter(request).get_reset_password_from_key_url(f"{user_pk_to_url_str(user)}-{token}"))


@contextmanager
def _claiming_a_name() -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except IntegrityError as error:
        raise NameTaken from error
