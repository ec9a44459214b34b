"""Advice for dice and a card that are tapped in."""

from dataclasses import replace

import pytest

from games.engines.five_dice import CLASSIC, Box
from games.five_dice.views import training
from tests.five_dice.playing import DRILLS, POSITION, words
from tests.moves import HTMX

pytestmark = pytest.mark.usefixtures("table")


ASKED = {"dice": "23455", "rolls_left": 2, "card": "ones=3,little_straight=30"}


def test_a_position_in_the_address_has_its_best_choices_with_their_reasons(guest):
    page = guest.get(POSITION, ASKED)
    leaders = page.context["view"].leaders
    assert leaders[0].choice == (2, 3, 4, 5)
    assert "Big straight 56%" in leaders[0].why
    assert [option.why in words(page) for option in leaders] == [True] * 4


def test_only_the_choices_that_are_shown_are_explained(guest, monkeypatch):
    explained = []
    monkeypatch.setattr("games.five_dice.presenters.position.why", lambda _, choice, beside: explained.append(choice))
    guest.get(POSITION, ASKED)
    assert len(explained) == 4


def test_a_link_shows_the_other_choices_with_their_reasons(guest):
    address = guest.get(POSITION, ASKED).context["others_address"]
    page = guest.get(address)
    assert [option.why in words(page) for option in page.context["view"].others] == [True] * (11 + 23 - 4)


@pytest.mark.parametrize(("who", "limit"), [("ada", "POSITIONS"), ("guest", "POSITIONS_FROM_AN_ADDRESS")])
@pytest.mark.parametrize("address", [f"{POSITION}?dice=11666", f"{DRILLS}?kind=stopping"])
def test_positions_are_limited(request, monkeypatch, who, limit, address):
    monkeypatch.setattr(training, limit, replace(getattr(training, limit), most=1))
    client = request.getfixturevalue(who)
    assert [client.get(address).status_code for _ in range(2)] == [200, 429]


def test_tapping_in_dice_spends_none_of_the_limit(guest, monkeypatch):
    monkeypatch.setattr(training, "POSITIONS_FROM_AN_ADDRESS", replace(training.POSITIONS_FROM_AN_ADDRESS, most=1))
    assert [guest.get(POSITION, {"dice": "11666"[:taps]}).status_code for taps in range(6)] == [200] * 6


def test_the_pages_own_form_leads_to_the_short_address(guest):
    boxes = {box.key: "" for box in CLASSIC.boxes} | {"ones": 3, "any": 22}
    short = f"{POSITION}?dice=11666&rolls_left=0&card=ones=3,any=22"
    assert guest.get(POSITION, {"dice": "11666", "rolls_left": 0, **boxes}).url == short
    assert guest.get(POSITION, {"dice": "11666", "rolls_left": 0, **boxes}, headers=HTMX)["HX-Replace-Url"] == short


@pytest.mark.parametrize(
    ("boxes", "card"),
    [
        ({"fives": 25, "sixes": 30, "five_alike": 50}, "fives=25,sixes=30,five_alike=50,wild_bonus=200"),
        ({"fives": 25, "sixes": 30, "five_alike": 0}, "fives=25,sixes=30,five_alike=0"),
        ({"fives": 25, "sixes": 30}, "fives=25,sixes=30"),
        ({"sixes": 30, "five_alike": 50}, "sixes=30,five_alike=50,wild_bonus=100"),
    ],
)
def test_correcting_a_box_keeps_only_the_wild_bonus_that_the_card_can_have(guest, boxes, card):
    sent = {box.key: "" for box in CLASSIC.boxes} | boxes | {"dice": "11666", "wild_bonus": 200}
    assert guest.get(POSITION, sent).url == f"{POSITION}?dice=11666&rolls_left=2&card={card}"


def test_picking_a_choice_plays_it_for_a_game_at_the_table(guest):
    view = guest.get(POSITION, {"dice": "11666", "rolls_left": 2}).context["view"]
    onward = {option.choice: option.onward for option in view.leaders + view.others}
    assert onward[6, 6, 6] == f"{POSITION}?dice=666&rolls_left=1&card="
    assert onward[Box.FULL_HOUSE] == f"{POSITION}?card=full_house=25"


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("", "Tap in five dice, and set any boxes"),
        ("dice=6", "Tap in 4 more dice. This is a turn’s first roll."),
        ("dice=666&rolls_left=1", "Tap in 2 more dice. This is the second roll."),
        ("dice=6666&rolls_left=0", "Tap in 1 more die. This is the last roll."),
        ("rolls_left=1", "Tap in five dice. This is the second roll."),
    ],
)
def test_an_unfinished_roll_asks_for_the_dice_that_it_lacks(guest, query, says):
    assert says in words(guest.get(f"{POSITION}?{query}"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("dice=11666&card=twos=3", "No dice score 3 in Twos"),
        ("dice=11666&card=chance=20", "no box “chance”"),
        ("dice=11666&card=five_alike=0,wild_bonus=100", "cannot have a wild bonus"),
        ("dice=11666&ones=9", "No dice score 9 in Ones"),
        ("dice=11666&wild_bonus=50", "Wild bonus"),
        ("dice=11667", "five digits from 1 to 6"),
        ("dice=11666&rolls_left=3", "Rolls left"),
        ("dice=11666&against=ones=1", "known only when"),
    ],
)
def test_an_impossible_position_is_refused_by_name(guest, query, cause):
    page = guest.get(f"{POSITION}?{query}")
    assert (page.status_code, cause in words(page)) == (400, True)
