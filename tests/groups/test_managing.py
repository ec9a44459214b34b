"""Renaming, removing, closing and deleting."""

import pytest

from editor.groups.models import Group, Member
from editor.groups.services import groups, members
from editor.sets.models import BoardSet
from games.dice_path.models import Progress
from games.web.errors import Problem
from tests.groups.classroom import at, join, stars
from tests.moves import win


def test_the_owner_renames_a_member_but_not_to_a_nickname_in_use(ada, group, sam):
    join(group, "Kim")
    address = at(group, f"members/{sam.member.pk}/")
    assert "Another member has that nickname" in ada.post(address, {"nickname": "KIM"}).text
    ada.post(address, {"nickname": "Samuel"})
    assert "Samuel" in sam.get(at(group)).text
    join(group, "Sam")


@pytest.mark.parametrize("by_owner", [True, False])
def test_a_member_who_leaves_or_is_removed_goes_from_the_grid_and_keeps_their_stars(ada, group, sam, boards, by_owner):
    win(sam, boards[0])
    if by_owner:
        ada.post(at(group, f"members/{sam.member.pk}/remove/"))
    else:
        sam.post(at(group, "leave/"))
    assert stars(ada, group) == {}
    assert sam.member.player.progress.get().stars == 3


def test_the_owner_renames_the_group(ada, group, guest):
    ada.post(at(group, "rename/"), {"name": "Chess club"})
    assert "Chess club" in guest.get(at(group)).text
    assert "Give the group a name" in ada.post(at(group, "rename/"), {"name": " "}).text


def test_joining_can_be_stopped_while_members_play_on(ada, group, sam, guest, boards):
    ada.post(at(group, "admit/"), {"admits": "no"})
    assert "not taking new members" in guest.post(at(group), {"nickname": "Kim"}).text
    win(sam, boards[0])
    assert stars(ada, group) == {"Sam": ["3", "", ""]}
    ada.post(at(group, "admit/"), {"admits": "yes"})
    join(group, "Kim")


def test_closing_keeps_the_results_as_they_stood(ada, group, sam, guest, board_set, boards):
    win(sam, boards[0], extra=2)
    ada.post(at(group, "close/"))
    win(sam, boards[0])
    win(sam, boards[1])
    board_set.entries.filter(board=boards[0]).delete()
    ada.post(at(group, "close/"))
    assert stars(ada, group) == {"Sam": ["2", "", ""]}
    assert "This group is closed" in guest.post(at(group), {"nickname": "Kim"}).text
    assert ada.post(at(group, "admit/"), {"admits": "yes"}).status_code == 409
    assert "Playing as" not in sam.get(board_set.get_absolute_url()).text
    assert "sees nothing that you play now" in sam.get(at(group)).text


def test_deleting_a_group_leaves_only_the_members_own_stars(ada, group, sam, boards):
    win(sam, boards[0])
    ada.post(at(group, "delete/"))
    assert (Group.objects.count(), Member.objects.count(), Progress.objects.count()) == (0, 0, 1)
    assert sam.get(at(group)).status_code == 404


def test_a_change_to_what_has_just_gone_is_explained(ada, group, sam, board_set):
    sam.post(at(group, "leave/"))
    with pytest.raises(Problem, match="just left"):
        members.rename(ada.player, sam.member, "Samuel")
    ada.post(at(group, "delete/"))
    with pytest.raises(Problem, match="just been deleted"):
        members.join(sam.member.player, group, "Sam")
    BoardSet.objects.update(hidden=True)
    with pytest.raises(Problem, match="taken down"):
        groups.open_group(ada.player, board_set, "Late")
