"""Groups whose people, set or boards are suspended or hidden."""

import re

from django.utils import timezone

from editor.sets.models import BoardSet
from games.dice_path.models import Board
from tests.groups.classroom import at, join, stars
from tests.moderation.pressing import report, settle, undo, waiting
from tests.moves import win


def suspend(staff, client):
    report(staff, client.player)
    settle(staff, client.player, "suspend")
    assert client.player.suspended


def test_a_suspended_account_can_neither_open_nor_join_a_group(bob, staff, group, board_set):
    suspend(staff, bob)
    assert bob.post(f"/groups/new/{board_set.slug}/", {"name": "Mine"}).status_code == 403
    assert bob.post(at(group), {"nickname": "Bobby"}).status_code == 403


def test_a_suspended_members_nickname_shows_nowhere(ada, bob, staff, group):
    join(group, "Rudeword", bob)
    suspend(staff, bob)
    for page in ("results/", "results.csv", f"members/{bob.member.pk}/"):
        assert "Rudeword" not in ada.get(at(group, page)).text
    assert list(stars(ada, group)) == ["Someone"]


def test_a_suspended_owners_name_and_words_vanish_until_that_is_undone(ada, bob, guest, staff, group, board_set):
    join(group, "Bobby", bob)
    ada.post(at(group, f"members/{bob.member.pk}/"), {"nickname": "Rudeword"})
    suspend(staff, ada)
    pages = [at(group), at(group, "not-you/"), board_set.get_absolute_url(), "/sets/", "/accounts/everything.json"]
    for page in [guest.get(at(group)), *map(bob.get, pages)]:
        assert not re.search(r"\bAda\b|Year 5|Rudeword", page.text)
    assert guest.post(at(group), {"nickname": "Kim"}).status_code == 403
    undo(staff, "suspend")
    assert "Year 5" in guest.get(at(group)).text


def test_a_suspended_owner_sees_no_results_and_writes_nothing_but_can_delete(ada, staff, group, sam):
    suspend(staff, ada)
    assert "Sam" not in ada.get(at(group, "results/")).text
    assert [ada.get(at(group, page)).status_code for page in ("results/grid/", "results.csv")] == [403, 403]
    assert ada.post(at(group, "rename/"), {"name": "Rude"}).status_code == 403
    assert ada.post(at(group, f"members/{sam.member.pk}/"), {"nickname": "Rude"}).status_code == 403
    assert ada.post(at(group, "delete/")).status_code == 302


def test_a_hidden_set_pauses_its_groups_and_is_named_by_none(ada, guest, group, sam, board_set, boards):
    win(sam, boards[0])
    BoardSet.objects.update(hidden=True)
    assert ada.post(f"/groups/new/{board_set.slug}/", {"name": "Mine"}).status_code == 404
    assert "paused" in guest.post(at(group), {"nickname": "Kim"}).text
    for client in (ada, sam, guest):
        for address in (at(group), at(group, "results/"), "/sets/"):
            assert board_set.title not in client.get(address).text
    assert stars(ada, group) == {"Sam": ["3", "", ""]}


def test_a_board_hidden_after_closing_leaves_the_grid(ada, group, sam, boards):
    ada.post(at(group, "close/"))
    Board.objects.filter(pk=boards[0].pk).update(hidden=True)
    assert "Walk 1" not in ada.get(at(group, "results.csv")).text


def report_and(action, reporter, staff, group):
    reporter.post(at(group, "report/"), {"reason": "A rude name"})
    assert waiting(staff) == [group]
    staff.post(f"/staff/reports/group/{group.slug}/", {"action": action, "seen": timezone.now().isoformat()})
    assert waiting(staff) == []


def test_a_reported_group_is_paused_by_hiding_until_that_is_undone(ada, bob, guest, staff, group, sam):
    report_and("hide", bob, staff, group)
    assert "Year 5" not in guest.get(at(group)).text + sam.get(at(group)).text + sam.get("/sets/").text
    assert guest.post("/join/", {"code": sam.member.code}).status_code == 403
    assert "Staff have paused this group" in ada.get(at(group, "results/")).text
    assert ada.get(at(group, "results.csv")).status_code == 403
    assert bob.get("/accounts/everything.json").json()["group_reports"][0]["name"] == "Year 5"
    undo(staff, "hide")
    assert list(stars(ada, group)) == ["Sam"]


def test_a_groups_report_can_suspend_its_owner(ada, bob, staff, group):
    report_and("suspend", bob, staff, group)
    ada.player.refresh_from_db()
    assert ada.player.suspended


def test_the_log_outlasts_a_hidden_group_that_is_deleted(ada, bob, staff, group):
    report_and("hide", bob, staff, group)
    ada.post(at(group, "delete/"))
    assert "since been deleted" in staff.get("/staff/log/").text
    assert undo(staff, "hide").status_code == 302
