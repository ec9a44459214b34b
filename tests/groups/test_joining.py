"""Opening a group and joining it."""

import pytest
from django.test import Client

from editor.groups.models import Group, Member
from editor.groups.services import groups, members
from games.players.models import Player
from tests.groups.classroom import at, join, open_group, stars
from tests.moves import HTMX, send
from tests.visitor import PASSWORD


def in_set(board_set, board):
    return f"{board_set.get_absolute_url()}{board.slug}/"


def test_the_owner_gets_a_link_and_a_qr_code_on_a_page_without_results(ada, group, sam):
    page = ada.get(at(group)).text
    assert f"http://testserver{at(group)}" in page
    assert "qr-code" in page
    assert "Sam" not in page


def test_the_invitation_counts_arrivals_for_its_owner_alone(ada, guest, group, sam):
    assert "<b>1</b> has joined" in ada.get(at(group)).text
    join(group, "Kim")
    update = ada.get(at(group), headers=HTMX).text
    assert "<b>2</b> have joined" in update
    assert "qr-code" not in update
    assert "have joined" not in guest.get(at(group), headers=HTMX).text


def test_the_page_for_joining_draws_the_first_boards(guest, group):
    page = guest.get(at(group)).text
    assert page.count('class="miniature') == 3
    assert "dice_path/board." in page


def test_numbered_nicknames_are_listed_in_the_order_of_their_numbers(ada, group):
    for nickname in ["Pupil 10", "pupil 2", "Ann", "7"]:
        join(group, nickname)
    assert list(stars(ada, group)) == ["'7", "Ann", "pupil 2", "Pupil 10"]


def test_a_guest_must_sign_in_to_open_a_group(guest, board_set):
    assert guest.post(f"/groups/new/{board_set.slug}/", {"name": "Mine"}).url.startswith("/accounts/login/?next=")
    assert not Group.objects.exists()


def test_opening_groups_is_limited(ada, board_set, time_machine):
    time_machine.move_to("2027-01-01 10:00Z", tick=False)
    for _ in range(groups.NEW_GROUPS.most):
        groups.open_group(ada.player, board_set, "Another")
    assert ada.post(f"/groups/new/{board_set.slug}/", {"name": "One more"}).status_code == 429


def test_opening_the_link_says_who_will_see_what_and_joins_nobody(group, guest):
    players = Player.objects.count()
    assert "Ada</bdi> will see your nickname and your results" in guest.get(at(group)).text
    assert (Member.objects.count(), Player.objects.count()) == (0, players)


def test_joining_leads_to_the_set_which_says_who_is_playing(group, guest, board_set, boards):
    assert guest.post(at(group), {"nickname": " Sam  B "}).url == board_set.get_absolute_url()
    for address in (board_set.get_absolute_url(), in_set(board_set, boards[0])):
        page = guest.get(address).text
        assert "Playing as <b><bdi>Sam B<" in page
        assert at(group, "not-you/") in page


def test_the_pages_of_sets_list_only_your_own_groups(ada, bob, sam, group, board_set):
    for address in ("/sets/", board_set.get_absolute_url()):
        assert [group.slug in client.get(address).text for client in (ada, sam, bob)] == [True, True, False]


@pytest.mark.parametrize(
    ("nickname", "cause"),
    [
        ("", "Give a nickname"),
        ("\u3164!", "needs a letter or a digit"),
        ("x" * 31, "at most 30"),
        ("ＳＡＭ ", "has that nickname already"),
    ],
)
def test_a_refused_nickname_is_explained_and_starts_no_guest(group, sam, guest, nickname, cause):
    players = Player.objects.count()
    assert cause in guest.post(at(group), {"nickname": nickname}).text
    assert (group.members.count(), Player.objects.count()) == (1, players)


def test_a_nickname_taken_between_the_check_and_the_lock_is_refused(group, sam):
    with pytest.raises(members.NicknameTaken):
        members.join(Player.objects.create(), group, "sam")


def test_a_second_tab_joins_once_and_cannot_join_as_someone_else(group, sam):
    assert sam.post(at(group), {"nickname": "sam"}).status_code == 302
    refused = sam.post(at(group), {"nickname": "Kim"})
    assert (refused.status_code, "already, as Sam" in refused.text) == (409, True)
    assert group.members.get().nickname == "Sam"


def test_the_join_page_names_whoever_used_the_browser_last(ada, bob, sam, board_set):
    other = open_group(ada, board_set, "Year 6")
    assert "Last played here as <b><bdi>Sam" in sam.get(at(other)).text
    assert "Signed in as <b><bdi>Bob" in bob.get(at(other)).text


def test_nobody_joins_on_the_owners_own_sign_in(ada, group):
    assert ada.post(at(group), {"nickname": "Sam"}).status_code == 403


def test_a_full_group_says_so(group, sam, guest, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 1)
    assert "This group is full" in guest.post(at(group), {"nickname": "Kim"}).text


@pytest.mark.slow
def test_forty_people_at_one_address_meet_no_limit(ada, group, board_set, boards, time_machine):
    time_machine.move_to("2027-01-01 10:00Z", tick=False)
    for number in range(40):
        pupil = Client()
        assert pupil.post(at(group, "not-you/")).status_code == 302
        join(group, f"Pupil {number}", pupil)
        for route in ("", "E", "", "E"):
            assert send(pupil, in_set(board_set, boards[0]), route, button="hint").status_code == 204
        assert send(pupil, in_set(board_set, boards[0]), "EE").status_code == 200
        form = {"username": f"Pupil {number}", "password1": PASSWORD, "play": pupil.member.player_id}
        signed_up = pupil.post("/accounts/signup/", form)
        assert signed_up.status_code == 302
    assert list(stars(ada, group).values()) == [["3", "", ""]] * 40


def test_an_account_is_told_that_high_scores_still_name_it(bob, guest, group):
    assert "high scores still show" in bob.get(at(group)).text
    assert "high scores still show" not in guest.get(at(group)).text
