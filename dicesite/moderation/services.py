"""What staff do about reports. Each action is logged in its own transaction."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from dicesite.accounts import services as accounts
from dicesite.accounts.models import FormerName, User
from editor.gallery.services import refresh_hidden
from editor.groups.models import Group
from editor.sets import services as sets
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player
from games.players.reasons import Reason
from games.web.errors import Problem

from .cases import Case, Kind, may_judge
from .models import Action

# So that one press is enough. A reporter's own words cannot stand in, since only staff may read those.
USUAL_REASONS = {
    Kind.DISMISS: Reason.HARMLESS,
    Kind.HIDE: Reason.WORK,
    Kind.RENAME: Reason.NAME,
    Kind.SUSPEND: Reason.CONDUCT,
}
OWNERS_ONLY = "Only the site’s owner can decide about staff."


def act(staff: Player, case: Case, kind: Kind, reason: str = "", seen: datetime | None = None) -> Action:
    """Also settles the case's reports. `seen` is when the queue showed them: later ones stay open."""
    reporters = set(case.open_reports(kind).values_list("player", flat=True))
    with _locked(staff, case, reporters) as present:
        shown = {"player__in": list(present), "at__lte": seen or timezone.now()}
        if seen and not case.open_reports().filter(**shown).exists():
            raise Problem(_settled_already(case, seen), 409)
        if kind not in case.choices_for(staff):
            raise Problem("That is done already, or cannot be done to this account.", 409)
        if seen and kind == Kind.RENAME and User.objects.filter(player=case.player, renamed_at__gt=seen).exists():
            raise Problem("They have changed their name since that page was opened. Look at the new one first.", 409)
        action = Action(kind=kind, by=staff, player=case.player, reason=reason or USUAL_REASONS[kind])
        if kind in (Kind.DISMISS, Kind.HIDE):
            action.board, action.board_set, action.group = case.board, case.board_set, case.group
        _carry_out(action, case)
        action.save()
        action.reports.set(case.open_reports(kind).filter(**shown))
        action.reports.update(settled=True)
        if kind == Kind.RENAME and case.player:
            _refresh_bans(case.player)
    return action


def undo(staff: Player, action: Action) -> None:
    """Its reports return to the queue."""
    case = Case(action.player, action.board, action.board_set, action.group)
    with _locked(staff, case):
        if not Action.objects.in_force().filter(pk=action.pk).update(undone_by=staff, undone_at=timezone.now()):
            raise Problem("Someone has undone that already.", 409)
        _reverse(action, case)
        action.reports.update(settled=False)


def restore(staff: Player, work: Board | BoardSet) -> None:
    """A board that was hidden before there was a log, or whose author is gone, has no action to undo."""
    if action := work.actions_against.in_force().filter(kind=Kind.HIDE).first():
        undo(staff, action)
    else:
        with _locked(staff, case := Case.of_work(work)):
            _set_hidden(case, "")


def reinstate(staff: Player, player: Player) -> None:
    if action := player.actions_against.in_force().filter(kind=Kind.SUSPEND).first():
        undo(staff, action)
    else:
        with _locked(staff, Case(player)) as present:
            _set_suspended(present[player.pk], "")


@contextmanager
def _locked(staff: Player, case: Case, others: Iterable[int] = ()) -> Iterator[dict[int, Player]]:
    """Brings the case up to date, and checks that it is theirs to judge."""
    if case.player:
        others, boards = [*others, case.player.pk], case.player.boards.all()
    else:
        boards = Board.objects.filter(pk=case.board.pk if case.board else 0)
    with staff.locked(others, boards) as present:
        staff.check_not_suspended()
        if case.player:
            if case.player.pk not in present:
                raise Problem("That account has just been deleted.", 410)
            case.player = present[case.player.pk]
        if case.group and not Group.objects.filter(pk=case.group.pk).exists():
            raise Problem(_("That group has just been deleted."), 410)
        if case.work:
            case.work.refresh_from_db()
        if not may_judge(staff, case.player):
            raise Problem(OWNERS_ONLY, 403)
        yield present


def _settled_already(case: Case, seen: datetime) -> str:
    since = Action.objects.in_force().filter(player=case.player, at__gt=seen)
    about_this = Q(board=case.board, board_set=case.board_set, group=case.group)
    action = since.filter(about_this | Q(board=None, board_set=None, group=None)).order_by("pk").last()
    if not action or not action.by:
        return "Someone has settled that already. The log says how."
    return f"{action.by} has settled that already, with {action.kind.capitalize()}. It can be undone in the log."


def _carry_out(action: Action, case: Case) -> None:
    if action.kind == Kind.HIDE:
        _set_hidden(case, action.reason)
    elif action.kind == Kind.SUSPEND and case.player:
        _set_suspended(case.player, action.reason)
    elif action.kind == Kind.RENAME and case.player:
        action.old_name, action.new_name = case.player.name, _neutral_name()
        accounts.set_name(case.player, action.new_name, ban_the_old=True)


def _reverse(action: Action, case: Case) -> None:
    if action.kind == Kind.HIDE:
        _set_hidden(case, "")
    elif action.kind == Kind.SUSPEND and case.player:
        _set_suspended(case.player, "")
    elif action.kind == Kind.RENAME and case.player:
        _refresh_bans(case.player)
        # A name that they have chosen since is theirs to keep.
        if case.player.name == action.new_name:
            accounts.set_name(case.player, _name_to_restore(case.player, action.old_name))


def _name_to_restore(player: Player, name: str) -> str:
    """Goes back past neutral names whose own renaming was undone first."""
    undone = player.actions_against.filter(kind=Kind.RENAME).exclude(undone_at=None)
    for earlier in undone.order_by("-pk"):
        if earlier.new_name == name:
            name = earlier.old_name
    return name


def _refresh_bans(player: Player) -> None:
    """A renaming also bans the names that were reported, or changing one's name first would save it for later."""
    renamings = player.actions_against.in_force().filter(kind=Kind.RENAME)
    names = {name for pair in renamings.values_list("old_name", "reports__name") for name in pair if name}
    banned = {User.look_up(name).key for name in names}
    for former in FormerName.objects.filter(user__player=player):
        if former.username in banned:
            FormerName.objects.filter(pk=former.pk).update(banned=True)
        else:
            accounts.allow_name(player, former.name)


def _set_hidden(case: Case, reason: str) -> None:
    if case.board:
        boards = Board.objects.filter(pk=case.board.pk)
        boards.update(hidden_because=reason)
        refresh_hidden(boards, case.player)
    elif case.board_set:
        one_set = BoardSet.objects.filter(pk=case.board_set.pk)
        one_set.update(hidden_because=reason)
        sets.refresh_hidden(one_set, case.player)
    elif case.group:
        Group.objects.filter(pk=case.group.pk).update(hidden_because=reason)


def _set_suspended(player: Player, reason: str) -> None:
    player.suspended = reason
    player.save(update_fields=["suspended"])
    player.standings.all().set_ranked(player.ranked)
    refresh_hidden(player.boards.all(), player)
    sets.refresh_hidden(player.sets.all(), player)


def _neutral_name() -> str:
    while True:
        name = f"Player {100_000 + secrets.randbelow(900_000)}"
        if not User.look_up(name).holder:
            return name
