"""A group over a term: several sets, reopening, and the home page."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from editor.groups.models import Member
from editor.groups.services import lessons
from editor.sets import services as sets
from games.dice_path.models import Progress
from games.players.models import Player
from tests.groups.classroom import at, join, stars, walks
from tests.moves import send, win


def set_for(owner, group, board_set):
    return owner.post(at(group, "sets/"), {"set": board_set.slug})


@pytest.fixture
def second(ada, group, sam, boards):
    win(sam, boards[0])
    made = walks(ada.player, 1)
    made.title = "Second lesson"
    made.save()
    set_for(ada, group, made)
    return made


def test_a_second_set_is_current_and_the_first_keeps_its_results(ada, guest, group, sam, board_set, second):
    assert stars(ada, group) == {"Sam": ["3", "", "", ""]}
    assert "★★★" not in ada.get(at(group, "results/")).text
    assert "★★★" in ada.get(at(group, "results/"), {"set": board_set.slug}).text
    assert guest.post(at(group), {"nickname": "Kim"}).url == second.get_absolute_url()
    assert "Playing as" in sam.get(board_set.get_absolute_url()).text


def test_an_earlier_set_can_be_set_again_or_taken_out_but_the_current_one_stays(ada, group, board_set, second):
    set_for(ada, group, board_set)
    assert ada.post(at(group, "sets/remove/"), {"set": board_set.slug}).status_code == 409
    ada.post(at(group, "sets/remove/"), {"set": second.slug})
    assert stars(ada, group) == {"Sam": ["3", "", ""]}


def test_a_board_in_two_sets_counts_once(ada, group, boards, second):
    sets.add(ada.player, second, boards[0])
    assert stars(ada, group) == {"Sam": ["3", "", "", ""]}


def test_the_number_of_sets_is_limited(ada, group, second, monkeypatch):
    monkeypatch.setattr(lessons, "MOST_LESSONS", 2)
    assert "The limit is 2 sets" in set_for(ada, group, walks(ada.player, 1)).text


def test_when_the_current_set_is_deleted_the_group_goes_back_to_the_last(ada, group, sam, board_set, second):
    win(sam, second.boards().get())
    sets.delete(ada.player, second)
    group.refresh_from_db()
    assert (group.closed, group.board_set) == (None, board_set)
    assert stars(ada, group) == {"Sam": ["3", "", "", "3"]}


@pytest.mark.usefixtures("twelve")
def test_a_group_that_ended_with_its_set_goes_on_with_another(ada, group, sam, board_set, boards):
    win(sam, boards[0])
    sets.delete(board_set.author, board_set)
    assert ada.post(at(group, "reopen/")).url == at(group, "sets/")
    assert [client.get(address).status_code for client in (ada, sam) for address in ("/", at(group))] == [200] * 4
    set_for(ada, group, walks(ada.player, 1))
    join(group, "Kim")
    assert stars(ada, group)["Sam"] == ["3", "", "", ""]


def test_a_reopened_group_shows_nothing_new_of_a_member_until_they_carry_on(ada, group, sam, board_set, boards):
    win(sam, boards[0], extra=2)
    ada.post(at(group, "close/"))
    sam.post(at(group, "carry-on/"))
    win(sam, boards[0])
    ada.post(at(group, "reopen/"))
    win(join(group, "Kim"), boards[1])
    assert stars(ada, group) == {"Kim": ["", "3", ""], "Sam": ["2", "", ""]}
    assert "Not back yet" in ada.get(at(group, "results/")).text
    assert "is open again" in sam.get(board_set.get_absolute_url()).text
    ada.post(at(group, "close/"))
    ada.post(at(group, "reopen/"))
    assert stars(ada, group)["Sam"] == ["2", "", ""]
    sam.post(at(group, "carry-on/"))
    assert stars(ada, group)["Sam"] == ["3", "", ""]


def test_the_grid_says_which_board_is_stopping_the_most(ada, group, sam, boards):
    assert "No board is stopping anyone" in ada.get(at(group, "results/")).text
    for pupil in (sam, join(group, "Kim"), join(group, "Lee")):
        send(pupil, boards[1].get_absolute_url(), "E")
    win(sam, boards[1])
    send(sam, boards[0].get_absolute_url(), "E")
    for page in ("results/", "results/grid/"):
        assert "Board 2, <bdi>Walk 2</bdi>, is stopping the most:</b> 2 members" in ada.get(at(group, page)).text


@pytest.mark.usefixtures("twelve")
def test_home_leads_a_member_to_what_is_set_now_and_lists_an_owners_groups(ada, group, sam, second):
    lead = sam.get("/").context["home"].lead
    assert (lead.title, lead.address) == ("Year 5", f"{second.get_absolute_url()}{second.boards().get().slug}/")
    assert "Second lesson" in lead.says
    assert at(group, "results/") in ada.get("/").text
    ada.post(at(group, "close/"))
    assert "Year 5" not in sam.get("/").text + ada.get("/").text


def test_300_members_over_ten_sets_take_as_many_queries_as_one_over_one(ada, group, sam, boards):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for page in ("results/", "results/grid/", "results.csv", "members/"):
                assert ada.get(at(group, page)).status_code == 200
        return len(captured)

    win(sam, boards[0])
    queries()
    few = queries()
    for _ in range(9):
        set_for(ada, group, walks(ada.player, 2))
    players = Player.objects.bulk_create(Player() for _ in range(299))
    Member.objects.bulk_create(
        Member(group=group, player=one, nickname=one.pk, key=one.pk, told=group.created) for one in players
    )
    every_board = group.boards()
    Progress.objects.bulk_create(Progress(player=one, board=each, route="E") for one in players for each in every_board)
    assert queries() == few
    assert [len(row) for row in stars(ada, group).values()] == [21] * 300


def test_results_on_a_set_that_was_taken_out_follow_a_member_to_another_device(
    ada, guest, group, sam, board_set, second
):
    ada.post(at(group, "sets/remove/"), {"set": board_set.slug})
    guest.post("/join/", {"code": sam.member.code})
    set_for(ada, group, board_set)
    assert stars(ada, group) == {"Sam": ["", "3", "", ""]}
