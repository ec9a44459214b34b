"""The owner's grid of members by boards."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from editor.groups.models import Member
from editor.sets.models import Entry
from games.dice_path.models import Board, Kind, Progress
from games.players.models import Player
from tests.groups.classroom import NOTHING, at, join, lines, open_group, stars, walks
from tests.moves import HTMX, send, win


def test_the_grid_shows_not_begun_begun_and_finishes_wherever_they_were_played(ada, group, sam, boards):
    send(sam, boards[0].get_absolute_url(), "", button="hint")
    win(sam, boards[0], extra=2)
    send(sam, boards[1].get_absolute_url(), "E")
    row = re.search(r"<bdi>Sam.*?</tr>", ada.get(at(group, "results/")).text, re.DOTALL)[0]
    assert re.sub(r"<.*?>", " ", row).split() == [
        "Sam",
        "2",
        "★★☆",
        "4",
        "rolls,",
        "1",
        "hint",
        "Begun",
        "Not",
        "begun",
    ]
    assert lines(ada.get(at(group, "results.csv")).text) == {"Sam": ["2", "4", "1", "begun", "", "", *NOTHING]}


def test_the_grid_has_only_its_own_members_and_boards(ada, bob, group, sam, board_set, boards):
    win(join(open_group(bob, board_set), "Kim"), boards[0])
    win(sam, walks(bob.player, 1).boards().get())
    assert stars(ada, group) == {"Sam": NOTHING}


def test_a_withdrawn_board_leaves_the_grid(ada, group, sam, boards):
    Board.objects.filter(pk=boards[0].pk).update(listed=False)
    assert stars(ada, group) == {"Sam": ["", ""]}


def test_a_poll_draws_nothing_until_something_changes(ada, group, sam, boards):
    def poll(page):
        seen = re.search(r'name="seen" value="(\w+)"', page.text)[1]
        return ada.get(at(group, "results/grid/"), {"seen": seen}, headers=HTMX)

    page = ada.get(at(group, "results/"))
    for change in (
        lambda: send(sam, boards[0].get_absolute_url(), "E"),
        lambda: win(sam, boards[0], extra=2),
        lambda: win(sam, boards[0]),
        lambda: group.members.update(nickname="Sammy"),
        lambda: sam.post(at(group, "leave/")),
    ):
        assert poll(page).status_code == 204
        change()
        page = poll(page)
        assert page.status_code == 200


@pytest.mark.parametrize("page", ["results/", "results/grid/", "results.csv", "members/{}/"])
def test_only_the_owner_sees_results(ada, group, sam, staff, guest, page):
    address = at(group, page.format(sam.member.pk))
    assert [client.get(address).status_code for client in (ada, sam, staff, guest)] == [200, 404, 404, 404]
    assert "no-store" in ada.get(address)["Cache-Control"]


def test_a_member_is_told_of_no_other(group, sam, board_set):
    join(group, "Zebedee")
    for address in (at(group), at(group, "not-you/"), board_set.get_absolute_url(), "/sets/"):
        assert "Zebedee" not in sam.get(address).text


def test_an_owner_cannot_reach_another_groups_member(bob, sam, board_set):
    assert bob.post(at(open_group(bob, board_set), f"members/{sam.member.pk}/remove/")).status_code == 404


def test_nicknames_stay_text(ada, group):
    for nickname in ("=1+1", "007", "May 5", 'Zoë "Z", <b>'):
        join(group, nickname)
    assert set(stars(ada, group)) == {"'=1+1", "'007", "'May 5", 'Zoë "Z", <b>'}
    assert "&lt;b&gt;" in ada.get(at(group, "results/")).text


def test_200_members_by_50_boards_take_as_many_queries_as_1_by_3(ada, group, sam, board_set, boards):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            pages = [ada.get(at(group, page)) for page in ("results/", "results/grid/", "results.csv")]
        return len(captured), pages[0].text.count("★★★")

    win(sam, boards[0])
    queries()
    few, _ = queries()
    model = Board.objects.values().get(pk=boards[0].pk) | {"id": None, "kind": Kind.PUBLISHED}
    more = Board.objects.bulk_create(Board(**model | {"slug": f"b{number}"}) for number in range(47))
    Entry.objects.bulk_create(Entry(board_set=board_set, board=board, position=9 + board.pk) for board in more)
    players = Player.objects.bulk_create(Player() for _ in range(199))
    Member.objects.bulk_create(Member(group=group, player=one, nickname=one.pk, key=one.pk) for one in players)
    Progress.objects.bulk_create(
        Progress(player=one, board=board, stars=3, best_rolls=2) for one in players for board in boards + more
    )
    assert queries() == (few, 199 * 50 + 1)
