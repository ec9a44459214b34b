from datetime import timedelta

import pytest
from django.utils import timezone

from games.players.models import Player
from tests.moves import publish
from tests.visitor import PASSWORD


def rename(client, name):
    return client.post("/accounts/name/", {"name": name})


def test_a_new_name_shows_everywhere_and_old_links_follow(ada, guest):
    board = publish(ada, "S . F")
    assert rename(ada, "Grace").url == guest.get("/players/ADA/").url == "/players/Grace/"
    assert [list(guest.get("/boards/", {"q": name}).context["page"]) for name in ("grace", "ada")] == [[board], []]


@pytest.mark.parametrize("typed", ["Ada", "Grace"])
def test_either_name_signs_in(ada, guest, typed):
    rename(ada, "Grace")
    assert guest.post("/accounts/login/", {"login": typed, "password": PASSWORD}).status_code == 302


def test_a_name_changes_once_a_month_and_an_old_one_can_be_taken_back(ada, guest, time_machine):
    rename(ada, "Grace")
    time_machine.move_to(timezone.now() + timedelta(days=29))
    assert "once a month" in rename(ada, "Hedy").text
    time_machine.shift(timedelta(days=1, seconds=1))
    rename(ada, "Ada")
    assert guest.get("/players/Grace/", follow=True).redirect_chain == [("/players/Ada/", 302)]


@pytest.mark.parametrize(
    ("name", "cause"), [("BOB", "Someone has that name"), ("<b>", "Start with"), ("Guest", "itself")]
)
def test_a_refused_name_says_why_and_does_not_use_up_the_month(ada, bob, name, cause):
    assert cause in rename(ada, name).text
    assert rename(ada, "ADA").url == "/players/ADA/"


def test_an_old_name_is_nobody_elses_until_its_account_is_deleted(ada, bob, guest):
    rename(ada, "Grace")
    assert "Someone has that name" in rename(bob, "Ada").text
    assert "Someone has that name" in guest.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD}).text
    ada.post("/accounts/delete/", {"password": PASSWORD})
    rename(bob, "Ada")
    assert Player.objects.get(name="Ada") == bob.player
