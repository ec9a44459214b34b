"""Members' routes, the projector and the answer key, and the help that each is."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.dice_path.models import Board, Kind, Progress
from games.dice_path.services.daily import todays_board
from games.engines import dice_path
from tests.groups.classroom import at, join, open_group, stars
from tests.moves import send, win


def links(owner, group):
    return re.findall(r'id="route-[\d-]+" href="([^"]+)"', owner.get(at(group, "results/")).text)


def review(owner, address):
    owner.post(address)
    return owner.get(address).context["review"]


def hints(client, board):
    progress = Progress.of(client.player, board)
    return len(progress.hinted) if progress else 0


def add_board(board_set, puzzle):
    board = Board.objects.add_solved_here(puzzle, kind=Kind.PUBLISHED, author=board_set.author)
    board_set.entries.create(board=board, position=9)
    return board


def test_a_cell_opens_an_unfinished_route_with_its_costly_rolls(ada, group, sam, boards):
    send(sam, boards[2].get_absolute_url(), "EEW")
    [address] = links(ada, group)
    shown = review(ada, address)
    assert [step.says for step in shown.costly] == ["Roll 3, west, lost 2 rolls. East was best."]
    assert "Stopped here, after 3 rolls." in ada.get(address, {"at": 3}).text


def test_the_roll_that_lost_the_board_is_marked(ada, group, sam, board_set):
    board = add_board(board_set, dice_path.parse(". . % S . F"))
    send(sam, board.get_absolute_url(), "WWW")
    [address] = links(ada, group)
    shown = review(ada, address)
    assert [step.says for step in shown.costly] == [
        "Roll 1, west, lost 2 rolls. East was best.",
        "Roll 2, west, left no way to finish. East was best.",
    ]
    assert [mark for *_, mark in shown.badges] == ["+2", "!"]
    assert "From here there is no way to finish." in ada.get(address, {"at": 2}).text


def test_a_member_with_a_finish_and_a_later_attempt_shows_both(ada, group, sam, boards):
    win(sam, boards[0], extra=2)
    send(sam, boards[0].get_absolute_url(), "E")
    [address] = links(ada, group)
    assert [review(ada, address + query).finish.route for query in ("", "?latest=1")] == ["EWEE", "E"]


def test_play_from_before_joining_has_its_result_but_no_route(ada, guest, group, boards):
    win(guest, boards[0])
    send(guest, boards[1].get_absolute_url(), "E")
    join(group, "Kim", guest)
    assert (stars(ada, group), links(ada, group)) == ({"Kim": ["3", "begun", ""]}, [])
    assert {ada.get(at(group, f"members/{guest.member.pk}/{each.slug}/")).status_code for each in boards} == {404}


def test_a_route_begun_before_joining_stays_hidden_however_it_goes_on_and_the_next_shows(ada, guest, group, boards):
    address = boards[2].get_absolute_url()
    send(guest, address, "EW")
    join(group, "Kim", guest)
    for route in ("EWE", "EWEEEE"):
        send(guest, address, route)
        assert links(ada, group) == []
    send(guest, address, "EE")
    assert review(ada, links(ada, group)[0]).finish.route == "EE"


def test_a_member_of_an_earlier_release_shows_routes_only_from_when_they_are_told(ada, group, sam, board_set, boards):
    group.members.update(told=None)
    win(sam, boards[0])
    assert links(ada, group) == []
    assert "step through your routes" in sam.get(board_set.get_absolute_url()).text
    sam.post(at(group, "carry-on/"))
    win(sam, boards[1])
    assert links(ada, group) == [at(group, f"members/{sam.member.pk}/{boards[1].slug}/")]


@pytest.mark.parametrize("ending", ["leave", "hide"])
def test_a_route_ends_with_what_it_rests_on(ada, group, sam, boards, ending):
    win(sam, boards[0])
    [address] = links(ada, group)
    if ending == "hide":
        Board.objects.update(hidden=True)
    else:
        sam.post(at(group, "leave/"))
    assert (links(ada, group), ada.post(address).status_code) == ([], 404)


def test_routes_from_before_a_closing_stay_and_none_from_while_it_was_closed_ever_shows(ada, group, sam, boards):
    win(sam, boards[0])
    before = links(ada, group)
    for board in boards[1:]:
        ada.post(at(group, "close/"))
        win(sam, board)
        assert links(ada, group) == before
        ada.post(at(group, "reopen/"))
        sam.post(at(group, "carry-on/"))
    assert (len(before), links(ada, group), stars(ada, group)) == (1, before, {"Sam": ["3", "3", "3"]})


def test_play_that_a_code_joins_to_a_membership_shows_no_earlier_route(ada, guest, group, sam, boards):
    win(guest, boards[0])
    guest.post("/join/", {"code": sam.member.code, "who": "same"})
    assert (stars(ada, group), links(ada, group)) == ({"Sam": ["3", "", ""]}, [])


def test_seeing_the_key_begins_no_board(ada, group, sam, board_set, boards):
    send(sam, boards[0].get_absolute_url(), "")
    send(sam, boards[1].get_absolute_url(), "", button="hint")
    assert stars(ada, group) == {"Sam": ["begun", "begun", ""]}
    (kim := join(group, "Kim")).post(f"{board_set.get_absolute_url()}print/key/")
    send(kim, boards[0].get_absolute_url(), "E")
    assert stars(ada, group)["Kim"] == ["begun", "", ""]


def test_a_route_costs_its_viewer_a_best_route_once_and_the_member_nothing(ada, group, sam, boards):
    for pupil in (sam, join(group, "Kim")):
        win(pupil, boards[1])
    first, second = links(ada, group)
    assert ("3 hints" in ada.get(first).text, "EEE" in ada.get(first).text) == (True, False)
    ada.post(first)
    assert "review" in ada.get(second).context
    assert (hints(ada, boards[1]), Progress.of(sam.member.player, boards[1]).hinted) == (3, [])


def test_routes_and_the_key_are_free_on_ones_own_boards_and_after_par(ada, bob, board_set, boards):
    for board in boards:
        win(bob, board)
    Board.objects.update(author=ada.player)
    for owner in (ada, bob):
        win(join(group := open_group(owner, board_set), "Kim"), boards[0])
        assert "review" in owner.get(links(owner, group)[0]).context
        assert "→→→→" in owner.get(f"{board_set.get_absolute_url()}print/key/").text
        assert hints(owner, boards[0]) == 0


def test_the_answer_key_is_apart_from_the_worksheets_and_counts_as_help(bob, board_set, boards):
    sheets, key = (f"{board_set.get_absolute_url()}{page}" for page in ("print/", "print/key/"))
    assert bob.get(sheets).text.count('class="sheet"') == 3
    assert "→→" not in bob.get(sheets).text + bob.get(key).text
    assert "→→→→" in bob.post(key, follow=True).text
    bob.post(key)
    assert [hints(bob, board) for board in boards] == [2, 3, 4]


def test_a_copy_of_todays_board_has_neither_until_midnight(ada, group, sam, board_set, time_machine):
    copy = add_board(board_set, todays_board().puzzle)
    send(sam, copy.get_absolute_url(), dice_path.solve(copy.puzzle).route)
    [address], key = links(ada, group), f"{board_set.get_absolute_url()}print/key/"
    assert ada.post(address).status_code == 403
    assert ada.post(key, follow=True).context["answers"][-1] == (copy, None)
    daily = todays_board()
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert review(ada, address).finish.won
    assert hints(ada, daily) == daily.par


def test_the_projector_names_nobody_and_stores_only_a_hint(ada, group, sam, boards):
    address = at(group, f"projector/{boards[0].slug}/")
    assert not re.search(r"\b(Ada|Sam|Author)\b", ada.get(address).text)
    send(ada, address, "EE")
    assert not ada.player.progress.exists()
    send(ada, address, "E", button="hint")
    assert hints(ada, boards[0]) == 1
    assert sam.get(address).status_code == 404


def test_a_sheet_has_only_the_rules_that_its_board_uses(guest, board_set):
    board = add_board(board_set, dice_path.parse("top: 2\nsouth: 3\nS / . F"))
    sheet = " ".join(guest.get(board.get_absolute_url()).text.partition('class="sheet"')[2].split())
    assert "<b>2 on top</b>, <b>3 facing you</b> and <b>1 on the right</b>" in sheet
    assert ("On ice the die slides" in sheet, "stamp" in sheet, "Par: 2" in sheet) == (True, False, True)
