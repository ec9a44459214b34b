"""Groups through sign-up, sign-in, download and deletion."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from allauth.core.context import request_context
from django.utils import timezone

from dicesite.accounts import account_data
from dicesite.accounts.services import reset_link
from editor.groups.models import Group, Member
from tests.forms import unheard
from tests.groups.classroom import at, join, stars
from tests.moves import send, win
from tests.visitor import PASSWORD


def sign_in(client, name, **answer):
    assert client.post("/accounts/login/", {"login": name, "password": PASSWORD, **answer}).status_code == 302


@pytest.fixture
def reset_page(sam, bob, rf):
    with request_context(request := rf.get("/")):
        return sam.get(urlsplit(reset_link(request, bob.player)).path).url


@pytest.mark.parametrize("way", ["sign in", "sign up", "reset"])
def test_every_way_in_asks_whose_a_members_play_is(sam, reset_page, way):
    address = {"sign in": "/accounts/login/", "sign up": "/accounts/signup/", "reset": reset_page}[way]
    form = {"login": "bob", "username": "Cleo"} | dict.fromkeys(["password", "password1", "password2"], PASSWORD)
    assert "Sam, of Year 5, has been playing" in sam.get(address).text
    assert "Say whose play this is" in sam.post(address, form).text
    assert sam.post(address, form | {"play": "no"}).status_code == 302
    assert not Member.objects.get().player.has_account


def test_a_guest_in_no_group_is_not_asked(guest, boards):
    win(guest, boards[0])
    assert 'name="play"' not in guest.get("/accounts/login/").text


@pytest.mark.parametrize("says_it_is_hers", [False, True])
def test_a_member_never_merges_into_the_groups_owner(ada, group, sam, boards, says_it_is_hers):
    win(ada, boards[0])
    sign_in(sam, "ada", **({"play": sam.member.player_id} if says_it_is_hers else {}))
    assert stars(sam, group) == {"Sam": ["", "", ""]}


def sign_out_unheard(browser, ada, group, clock):
    unheard(browser).post("/accounts/logout/")
    clock.move_to(timezone.now() + timedelta(minutes=2))
    browser.get("/about/")


def change_password_elsewhere(browser, ada, group, clock):
    ada.post(
        "/accounts/password/change/",
        {"oldpassword": PASSWORD} | dict.fromkeys(["password1", "password2"], "a new one!"),
    )


SESSIONS_END = {
    "signing out": lambda browser, *_: browser.post("/accounts/logout/"),
    "not you": lambda browser, ada, group, _: browser.post(at(group, "not-you/")),
    "a lost reply": sign_out_unheard,
    "a new password": change_password_elsewhere,
}


@pytest.mark.parametrize("presses", [1, 2])
@pytest.mark.parametrize("ending", SESSIONS_END)
def test_a_member_who_was_kept_apart_has_the_browser_again(ada, group, sam, boards, time_machine, ending, presses):
    for _ in range(presses - 1):
        sign_in(unheard(sam), "ada")
    sign_in(sam, "ada")
    SESSIONS_END[ending](sam, ada, group, time_machine)
    sam.get("/about/")
    win(sam, boards[1])
    assert stars(ada, group) == {"Sam": ["", "3", ""]}


def test_a_member_has_the_browser_again_when_the_account_is_deleted_elsewhere(ada, bob, group, sam):
    sign_in(sam, "bob", play="no")
    account_data.erase(bob.player)
    assert "You joined as" in sam.get(at(group)).text


def test_a_members_win_that_an_earlier_release_left_unsent_does_not_go_to_the_owner(ada, sam, boards):
    sign_in(sam, "ada")
    assert sam.post(boards[0].get_absolute_url(), {"route": "EE"}, headers={"Page-Owner": ""}).status_code == 403


def test_a_guest_who_signs_up_is_still_a_member(ada, group, sam, boards):
    win(sam, boards[0])
    sam.post("/accounts/signup/", {"username": "Samuel", "password1": PASSWORD, "play": sam.member.player_id})
    win(sam, boards[1])
    assert stars(ada, group) == {"Sam": ["3", "3", ""]}
    assert "Samuel" not in ada.get(at(group, "results/")).text


@pytest.mark.parametrize("closed", [False, True])
def test_signing_in_to_an_account_that_is_a_member_leaves_one_row_with_the_best(ada, bob, group, sam, boards, closed):
    join(group, "Bobby", bob)
    win(bob, boards[0], extra=2)
    win(bob, boards[1])
    win(sam, boards[0])
    send(sam, boards[1].get_absolute_url(), "E")
    send(sam, boards[2].get_absolute_url(), "E")
    if closed:
        ada.post(at(group, "close/"))
    sign_in(sam, "bob", play=sam.member.player_id)
    assert stars(ada, group) == {"Bobby": ["3", "3", "begun"]}


def test_each_download_holds_only_that_persons_own_part(ada, bob, group, sam, boards):
    win(join(group, "Bobby", bob), boards[0])
    ada.post(at(group, "close/"))
    owners, members = (client.get("/accounts/everything.json") for client in (ada, bob))
    assert [(each["name"], each["members"]) for each in owners.json()["groups"]] == [("Year 5", 2)]
    assert "Bobby" not in owners.text
    [membership] = members.json()["memberships"]
    assert (membership["group"], membership["nickname"]) == ("Year 5", "Bobby")
    assert membership["results_at_closing"] == [{"board": "Walk 1", "stars": 3, "rolls": 2, "hints": 0}]


def test_deleting_a_members_account_removes_their_row_even_from_a_closed_group(ada, bob, group, sam):
    join(group, "Bobby", bob)
    ada.post(at(group, "close/"))
    account_data.erase(bob.player)
    assert list(stars(ada, group)) == ["Sam"]


def test_deleting_the_owners_account_deletes_the_group(ada, group, sam):
    assert ada.post("/accounts/delete/", {"password": PASSWORD, "boards": "keep"}).status_code == 302
    assert (Group.objects.count(), Member.objects.count()) == (0, 0)


@pytest.mark.parametrize("withdraw", [False, True])
def test_a_group_outlives_the_author_of_its_set(ada, group, sam, board_set, withdraw):
    account_data.erase(board_set.author, withdraw)
    assert list(stars(ada, group)) == ["Sam"]
    assert sam.get(at(group)).status_code == 200
