"""A group's short code, and the personal code that brings a guest back on any device."""

from datetime import timedelta

import pytest
from django.test import Client

from dicesite.accounts import account_data
from editor.groups import codes
from editor.groups.views.codes import FROM_A_BROWSER, FROM_AN_ADDRESS
from games.dice_path.models import Board
from games.players.models import Player, Standing
from tests.forms import unheard
from tests.groups.classroom import NOTHING, at, join, open_group, stars, walks
from tests.moves import finish, new_draft, send, win
from tests.visitor import PASSWORD

WRONG = "3333333333"


def type_in(client, code, **answer):
    return client.post("/join/", {"code": code, **answer})


def player_in(client):
    return client.get("/about/").context["me"]


@pytest.mark.parametrize("typed", ["CDF 347", "cdf347", " c d f-3 4 7 ", "ＣＤＦ３４７"])
def test_a_groups_code_leads_to_it_however_it_is_typed(ada, guest, group, typed):
    ada.player.groups.update(code="CDF347")
    assert "CDF 347" in ada.get(at(group)).text
    assert type_in(guest, typed).url == at(group)


def test_no_character_of_a_code_looks_like_another():
    assert not set(codes.ALPHABET) & set("0OQ1IL2Z5S8BGUV")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Type the code"), ("CDF34", "That has 5"), ("CDF34O", "No code has “O”"), (WRONG, "does not work")],
)
def test_a_wrong_code_is_explained_and_starts_no_guest(guest, typed, cause):
    assert cause in type_in(guest, typed).text
    assert not Player.objects.exists()


def test_the_owner_changes_either_kind_of_code(ada, guest, group, sam):
    ada.post(at(group, "code/"))
    ada.post(at(group, f"members/{sam.member.pk}/code/"))
    assert [type_in(guest, each.code).status_code for each in (group, sam.member)] == [200, 200]
    assert [type_in(guest, each.code).status_code for each in (ada.player.groups.get(), group.members.get())] == [
        302
    ] * 2


def test_wrong_guesses_stop_one_browser_and_then_one_address_even_with_a_right_code(group, sam, time_machine):
    time_machine.move_to("2030-01-01 10:00Z", tick=False)
    pupils = [Client() for _ in range(FROM_AN_ADDRESS.most // FROM_A_BROWSER.most)]
    for pupil in pupils:
        pupil.get("/join/")
        assert type_in(pupil, group.code).status_code == 302
        assert {type_in(pupil, WRONG).status_code for _ in range(FROM_A_BROWSER.most)} == {200}
        assert type_in(pupil, sam.member.code).status_code == 429
    assert type_in(Client(), sam.member.code).status_code == 429
    time_machine.shift(timedelta(hours=1))
    assert type_in(pupils[0], group.code).status_code == 302


def test_only_the_owner_sees_personal_codes_and_an_account_has_none(ada, bob, group, sam):
    join(group, "Bobby", bob)
    slips = ada.get(at(group, "members/")).text
    assert (sam.member.spaced_code in slips, bob.member.spaced_code in slips) == (True, False)
    assert sam.get(at(group, "members/")).status_code == 404
    assert sam.member.spaced_code not in ada.get(at(group)).text + sam.get(at(group)).text


@pytest.mark.usefixtures("twelve")
def test_a_personal_code_moves_the_membership_with_its_results_and_nothing_else(ada, guest, group, sam, boards):
    win(sam, boards[0])
    send(sam, boards[1].get_absolute_url(), "E")
    finish(sam, 1)
    new_draft(sam, "S . F")
    assert type_in(guest, sam.member.code.lower()).url == group.board_set.get_absolute_url()
    win(guest, boards[2])
    win(sam, boards[1])
    assert stars(ada, group) == {"Sam": ["3", "begun", "3"]}
    assert {each.board for each in player_in(guest).progress.all()} == set(boards)
    assert (player_in(guest).drafts.count(), player_in(sam).drafts.count()) == (0, 1)
    assert {each.board for each in player_in(sam).progress.all()} == {boards[1], Board.objects.twelve()[0]}
    assert "Join and play" in sam.get(at(group)).text


def test_moving_leaves_another_groups_results_and_the_tables_true(ada, bob, guest, group, sam, board_set, boards):
    lone = walks(bob.player, 1)
    ada.post(at(group, "sets/"), {"set": lone.slug})
    code, other = sam.member.code, open_group(bob, board_set)
    join(other, "Sam", sam)
    win(sam, boards[0])
    win(sam, lone.boards().get())
    type_in(guest, code)
    assert (stars(ada, group), stars(bob, other)) == ({"Sam": ["3", "", "", "3"]}, {"Sam": ["3", "", ""]})
    assert [Board.objects.get(pk=each.pk).plays for each in (boards[0], lone.boards().get())] == [2, 1]
    stored = list(Standing.objects.order_by("player", "table").values_list("player", "table", "key"))
    account_data.rebuild(Player.objects.values_list("pk", flat=True))
    assert list(Standing.objects.order_by("player", "table").values_list("player", "table", "key")) == stored


def test_a_second_tap_or_a_lost_reply_moves_it_once(ada, guest, group, sam, boards):
    win(sam, boards[0])
    guest.get("/join/")
    type_in(unheard(guest), sam.member.code)
    assert type_in(guest, sam.member.code).status_code == 302
    assert group.members.get().player == player_in(guest)
    assert Player.objects.filter(user=None).count() == 2


@pytest.mark.parametrize("answer", [{}, {"who": "same"}])
def test_where_another_member_is_playing_not_you_comes_first(ada, group, sam, boards, answer):
    win(kim := join(group, "Kim"), boards[0])
    asked = type_in(kim, sam.member.code, **answer)
    assert ("Not you?" in asked.text, "mine too" in asked.text) == (True, False)
    assert group.members.get(nickname="Sam").player == sam.member.player
    type_in(kim, sam.member.code, who="other")
    win(kim, boards[1])
    assert stars(ada, group) == {"Kim": ["3", "", ""], "Sam": ["", "3", ""]}


@pytest.mark.usefixtures("twelve")
def test_back_at_home_the_group_joins_what_they_played_there(ada, guest, group, sam, boards):
    finish(sam, 1)
    type_in(guest, sam.member.code)
    win(guest, boards[0])
    assert "has moved to another device" in sam.get("/").text
    assert "has moved to another device" in sam.get(group.board_set.get_absolute_url()).text
    assert "played here before" in type_in(sam, sam.member.code).text
    type_in(sam, sam.member.code, who="same")
    assert player_in(sam).progress.finished().count() == 2
    assert stars(ada, group) == {"Sam": ["3", "", ""]}


def test_a_code_never_opens_an_account(guest, group, sam):
    sam.post("/accounts/signup/", {"username": "Samuel", "password1": PASSWORD, "play": sam.member.player_id})
    assert "does not work" in type_in(guest, sam.member.code).text
    assert not player_in(guest)


@pytest.mark.parametrize("who", ["", "same", "other"])
def test_the_owners_account_cannot_use_one(ada, group, sam, who):
    assert type_in(ada, sam.member.code, who=who).status_code == 403
    assert (group.members.get().player, stars(ada, group)) == (sam.member.player, {"Sam": NOTHING})


@pytest.mark.parametrize("ending", ["close/", "delete/", "members/{}/remove/"])
def test_a_code_ends_with_its_membership_and_rests_while_the_group_is_closed(ada, guest, group, sam, ending):
    ada.post(at(group, ending.format(sam.member.pk)))
    assert type_in(guest, sam.member.code).status_code != 302
    assert not player_in(guest)
