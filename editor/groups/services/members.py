"""Joining and leaving a group, and moving a membership to another device."""

from django.utils import timezone
from django.utils.translation import gettext as _

from editor.groups import codes, points
from editor.groups.models import MOST_MEMBERS, Group, Member
from games.dice_path.account_data import hand_over
from games.dice_path.models import Board
from games.five_dice.models.game import yesterday
from games.five_dice.services.same_dice import hand_over_open_tries
from games.players.models import Player, today
from games.web.errors import Problem
from games.web.text import name_key

from .locking import locked


class NicknameTaken(Exception):
    pass


def check_may_join(player: Player | None, group: Group, nickname: str) -> Member | None:
    """Gives their membership, if they have joined under that nickname already."""
    here = group.get_absolute_url()
    if player:
        player.check_not_suspended()
    if member := Member.objects.of(player).filter(group=group).first():
        if member.key == name_key(nickname):
            return member
        raise _in_already(member)
    if player == group.owner and not group.is_league:
        raise Problem(_("This browser is signed in as the group’s owner, who cannot join it."), 403, back=here)
    if cause := group.why_nobody_joins:
        raise Problem(cause, 403, back=here)
    if group.members.count() >= MOST_MEMBERS:
        raise Problem(_("This group is full. The limit is %(most)d members.") % {"most": MOST_MEMBERS}, 409, back=here)
    if group.members.filter(key=name_key(nickname)).exists():
        raise NicknameTaken
    return None


def join(player: Player, group: Group, nickname: str) -> Member:
    with locked(player, group) as group:
        member = check_may_join(player, group, nickname)
        return member or group.members.create(
            player=player, nickname=nickname, key=name_key(nickname), told=timezone.now()
        )


def carry_on(player: Player, group: Group) -> None:
    """They have read what the group shows of them from now on."""
    with locked(player, group) as group:
        if not group.closed:
            untold = group.members.filter(player=player, told=None)
            untold.update(told=timezone.now(), counts_from=today(), is_frozen=False, final=[])


def leave(player: Player, group: Group) -> None:
    with locked(player, group) as group:
        _check_is_not_the_owner(player.pk, group)
        group.members.filter(player=player).delete()


def rename(owner: Player, member: Member, nickname: str) -> None:
    with locked(owner, member.group) as group:
        group.check_not_hidden()
        if group.members.filter(key=name_key(nickname)).exclude(pk=member.pk).exists():
            raise NicknameTaken
        if not group.members.filter(pk=member.pk).update(nickname=nickname, key=name_key(nickname)):
            raise Problem(_("They have just left the group."), 410)


def remove(owner: Player, member: Member) -> None:
    with locked(owner, member.group) as group:
        _check_is_not_the_owner(member.player_id, group)
        group.members.filter(pk=member.pk).delete()


def change_code(owner: Player, member: Member) -> None:
    with locked(owner, member.group) as group:
        group.members.filter(pk=member.pk).update(code=codes.new_personal_code())


def check_may_move(member: Member, player: Player | None) -> None:
    group = member.group
    if player == group.owner:
        raise Problem(_("This browser is signed in as the group’s owner, who cannot use a member’s code."), 403)
    if group.closed or group.hidden:
        raise Problem(_("That group is closed or paused, so its personal codes do not work just now."), 403)


def move(member: Member, player: Player) -> None:
    """Gives a guest's membership to another player, with their results in that group and nothing else."""
    if member.group.is_league:
        boards = list(Board.objects.filter(date__in=[yesterday(), today()]))
    else:
        boards = member.group.boards()
    played = Board.objects.filter(pk__in=member.player.progress.filter(board__in=boards).values("board"))
    with player.locked([member.player_id], played), locked(player, member.group) as group:
        player.check_not_suspended()
        now = group.members.guests().filter(pk=member.pk, code=member.code).first()
        if now and now.player_id == player.pk:
            return
        if not now or now.player_id != member.player_id:
            raise Problem(_("That membership changed just now. Type the code again."), 409)
        check_may_move(now, player)
        if own := Member.objects.of(player).filter(group=group).first():
            raise _in_already(own)
        if now.told and now.moved_from != player.pk and player.progress.filter(board__in=boards).exists():
            # What was played on this device until now was played by someone who had not been told.
            now.told = timezone.now()
            now.spells.all().delete()
        _hand_over_results(now, player, boards)
        now.moved_from, now.player = now.player_id, player
        now.save()


def _hand_over_results(member: Member, player: Player, boards: list[Board]) -> None:
    """A league's member takes their points, and the games that can still add to them."""
    guest = member.player
    if member.group.is_league:
        points.bank([member])
        hand_over_open_tries(guest, player)
        still_needed = boards  # for their streak
    else:
        still_needed = [
            board for other in Member.objects.of(guest).exclude(pk=member.pk) for board in other.group.boards()
        ]
    hand_over(guest, player, boards, copied={board.pk for board in still_needed})


def _in_already(member: Member) -> Problem:
    cause = _("This browser is in the group already, as %(nickname)s. Go back and choose “Not you?”.")
    return Problem(cause % {"nickname": member.name_for_self}, 409, back=member.group.get_absolute_url())


def _check_is_not_the_owner(number: int, group: Group) -> None:
    if group.is_league and number == group.owner_id:
        raise Problem(_("A league’s owner stays in it. You can close it or delete it."), 409)
