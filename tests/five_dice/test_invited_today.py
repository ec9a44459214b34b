"""A friend follows an invitation to today's dice."""

import re

import pytest

from dicesite.accounts import account_data
from games.five_dice.models import DailyDice
from games.players.models import Player, today
from tests.five_dice.logs import (
    score_of,
)
from tests.five_dice.playing import (
    TODAY,
    at,
    play_as_master,
    played,
    words,
)
from tests.moves import act, celebrated, play_out, start_at

pytestmark = pytest.mark.usefixtures("table", "fixed_day")


@pytest.fixture
def fixed_day(db):
    DailyDice.objects.create(day=today(), secret="fixed")


@pytest.fixture
def adas(ada):
    return played(ada)


@pytest.fixture
def bobs(bob, adas):
    """He follows her invitation, and wins."""
    play_as_master(bob, game := start_at(bob, at(adas, "dice/")))
    return game


def link_back(page):
    return re.search(r'data-copy="https?://[^/]*([^"]*)">\s*Copy the link to send back', page.text)[1]


def test_the_win_names_the_sender(bob, adas, bobs):
    said = celebrated(bob.get(at(bobs, "result/")))
    assert said == f"You beat Ada By {score_of(bobs) - score_of(adas)} points, on the same dice."


def test_the_senders_score_stands_beside_the_friends(bob, adas, bobs):
    beside = f"You {score_of(bobs)} ahead by {score_of(bobs) - score_of(adas)} Ada {score_of(adas)}"
    assert beside in words(bob.get(at(bobs, "result/")))


def test_a_loss_names_the_sender_too(ada, bob):
    play_as_master(ada, adas := start_at(ada, TODAY))
    bobs = played(bob, at(adas, "dice/"))
    assert f"You {score_of(bobs)} Ada {score_of(adas)} ahead by" in words(bob.get(at(bobs, "result/")))


def test_the_link_back_shows_the_sender_both_scores(ada, bob, adas, bobs):
    page = ada.get(link_back(bob.get(at(bobs, "result/"))))
    assert f"Bob {score_of(bobs)} ahead by {score_of(bobs) - score_of(adas)} You {score_of(adas)}" in words(page)


def test_the_sender_is_not_shown_the_friends_streak(ada, bobs):
    assert "Streak" not in words(ada.get(at(bobs, "result/")))


def test_the_link_back_spoils_nothing_for_someone_yet_to_play(guest, bobs):
    assert guest.get(at(bobs, "result/"), follow=True).wsgi_request.path == at(bobs, "dice/")


@pytest.mark.parametrize("page", ["result/", "dice/"])
def test_the_sender_finds_the_result_without_being_sent_it(ada, adas, bobs, page):
    shown = ada.get(at(adas, page))
    assert f"Bob {score_of(bobs)} You lose by {score_of(bobs) - score_of(adas)}" in words(shown)
    assert f'href="{at(bobs, "result/")}"' in shown.text


def test_only_the_sender_sees_who_played(guest, adas, bobs):
    assert "Bob" not in words(guest.get(at(adas, "dice/")))


def test_a_try_that_nobody_invited_is_not_listed(ada, bob, adas):
    played(bob)
    assert "Bob" not in words(ada.get(at(adas, "result/")))


def test_a_suspended_friend_is_listed_unnamed(ada, bob, adas, bobs):
    Player.objects.filter(pk=bob.player.pk).update(suspended="Rude")
    assert f"Someone {score_of(bobs)}" in words(ada.get(at(adas, "result/")))


def test_the_invitation_says_who_will_see_the_result(bob, adas):
    assert "Ada will see your result." in words(bob.get(at(adas, "dice/")))


def test_a_try_that_had_begun_is_resumed_by_a_post_that_names_the_sender(bob, adas):
    act(bob, begun := start_at(bob, TODAY), "roll")
    assert re.search(r"Resume at turn 1\s*</button>", bob.get(at(adas, "dice/")).text)
    bob.post(at(adas, "dice/"))
    play_out(bob, begun)
    assert f"Ada {score_of(adas)}" in words(bob.get(at(begun, "result/")))


def test_a_friend_who_had_finished_already_has_a_link_back_too(ada, bob, adas):
    played(bob)
    page = ada.get(link_back(bob.get(at(adas, "dice/"))))
    assert [column.name for column in page.context["offer"].both.card.columns] == ["You", "Bob"]


def test_once_the_sender_is_deleted_the_result_is_an_ordinary_days(ada, bob, bobs):
    account_data.erase(ada.player)
    assert f"You {score_of(bobs)} Master" in words(bob.get(at(bobs, "result/")))
