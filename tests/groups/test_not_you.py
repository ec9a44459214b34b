"""Starting afresh on a shared computer."""

from datetime import timedelta

import pytest
from django.test import Client

from dicesite.tasks import prune
from games.players.models import Player
from games.players.sessions import cookie_name
from tests.forms import form_on, unheard
from tests.groups.classroom import NOTHING, at, join, stars
from tests.moves import HTMX, win
from tests.visitor import PASSWORD


def owner_of(client, board):
    return form_on(client, board.get_absolute_url())["page_owner"]


@pytest.fixture(params=["guest", "account"])
def first(request, group, boards, sign_up):
    client = join(group, "Sam", sign_up("Samuel") if request.param == "account" else None)
    win(client, boards[0])
    return client


def test_not_you_says_first_what_will_be_lost(group, first):
    page = first.get(at(group, "not-you/")).text
    assert ("is signed out" if first.member.player.has_account else "cannot get back") in page
    assert "You joined as" in first.get(at(group)).text


def test_not_you_with_nobody_here_leads_to_joining(group, guest):
    assert guest.get(at(group, "not-you/")).url == at(group)


def test_not_you_starts_afresh_and_both_keep_their_own_row(ada, group, first, boards):
    assert first.post(at(group, "not-you/")).url == at(group)
    win(join(group, "Kim", first), boards[1])
    assert stars(ada, group) == {"Kim": ["", "3", ""], "Sam": ["3", "", ""]}


def test_the_last_persons_open_page_cannot_play_as_the_next(ada, group, first, boards):
    def win_from(owner):
        headers = HTMX | {"Page-Owner": owner, "Outbox-Entry": "a1"}
        return first.post(boards[1].get_absolute_url(), {"route": "EEE"}, headers=headers)["Outbox-Receipt"]

    sams = owner_of(first, boards[1])
    first.post(at(group, "not-you/"))
    kims = owner_of(join(group, "Kim", first), boards[1])
    assert win_from(sams) == "a1 later"
    first.post(at(group, "not-you/"))
    lees = owner_of(join(group, "Lee", first), boards[1])
    assert (win_from(kims), win_from(lees)) == ("a1 later", "a1 accepted")
    assert stars(ada, group) == {"Kim": NOTHING, "Lee": ["", "3", ""], "Sam": ["3", "", ""]}


def test_a_win_that_was_already_on_its_way_starts_no_guest_and_sets_no_cookie(group, sam, boards):
    on_its_way = unheard(sam)
    sam.post(at(group, "not-you/"))
    players = Player.objects.count()
    reply = win(on_its_way, boards[0])
    assert (reply.status_code, list(reply.cookies)) == (409, [])
    assert Player.objects.count() == players


def test_going_back_to_the_last_persons_join_form_does_not_make_you_them(group):
    browser = Client(enforce_csrf_checks=True)
    joining = form_on(browser, at(group)) | {"nickname": "Sam"}
    browser.post(at(group), joining)
    browser.post(at(group, "not-you/"), form_on(browser, at(group, "not-you/")))
    assert "has that nickname already" in browser.post(at(group), joining).text
    assert "Join and play" in browser.get(at(group)).text


def test_the_next_persons_forms_work_without_javascript_and_across_a_sign_up(group, sam):
    sam.post(at(group, "not-you/"))
    joining = form_on(sam, at(group)) | {"nickname": "Kim"}
    sam.post("/accounts/signup/", {"username": "Kimberly", "password1": PASSWORD})
    sam.post(at(group), joining)
    assert group.members.get(nickname="Kim").player.name == "Kimberly"


def test_the_first_releases_cookie_does_not_lead_back_to_the_last_guest(group, sam):
    sam.cookies["sessionid"] = sam.cookies.pop(cookie_name()).value
    sam.post(at(group, "not-you/"))
    assert "Join and play" in sam.get(at(group)).text


def test_a_guest_who_made_way_is_pruned_like_any_other_a_year_later(ada, group, sam, time_machine):
    time_machine.move_to(group.created)
    sam.post(at(group, "not-you/"))
    time_machine.shift(timedelta(days=360))
    prune()
    assert group.members.count() == 1
    time_machine.shift(timedelta(days=10))
    prune()
    assert group.members.count() == 0


def test_an_owner_can_hand_their_own_computer_to_a_member(ada, group):
    assert f'href="{at(group, "not-you/")}"' in ada.get(at(group)).text
    ada.post(at(group, "not-you/"))
    assert not join(group, "Kim", ada).member.player.has_account
    assert ada.get(at(group, "results/")).status_code == 404
