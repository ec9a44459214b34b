from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.auth import authenticate
from django.db import connection
from django.test import Client

from tests.visitor import PASSWORD

pytestmark = pytest.mark.django_db
PERSIAN = "علی\u200cرضا"


def register(name):
    return Client().post("/accounts/signup/", {"username": name, "password1": PASSWORD})


def signed_in_as(name):
    return Client().post("/accounts/login/", {"login": name, "password": PASSWORD}).wsgi_request.user.player.name


def profile_of(player):
    return Client().get(player.get_absolute_url()).context["player"]


def migrate():
    migration = import_module("dicesite.accounts.migrations.0002_one_apostrophe")
    migration.straighten_apostrophes(apps, SimpleNamespace(connection=connection))


@pytest.mark.parametrize(
    ("first", "second"),
    [("O’Brien", "O'Brien"), ("O'Brien", "o’brien"), ("Марʼяна", "Мар'яна"), (PERSIAN, "علیرضا")],
)
def test_a_name_is_one_name_on_every_keyboard(first, second):
    register(first)
    assert "Someone has that name" in register(second).text
    assert signed_in_as(second) == first


@pytest.mark.parametrize("name", ["田中・太郎", PERSIAN, "ශ්\u200dරී", "Gal·la", "ג׳ורג׳", "Van ‘t Hof"])
def test_a_name_in_its_own_script_signs_up_and_has_a_profile(name):
    assert register(name).status_code == 302
    assert profile_of(authenticate(username=name, password=PASSWORD).player).name == name


@pytest.mark.parametrize("name", ["\u3164\u3164", "Ada\u3164", "Ada\ufe0f", "A\u034fda", "A\u200cda", "A・B"])
def test_an_invisible_or_misplaced_character_is_refused(name):
    assert "invisible or out of place" in register(name).text


def test_a_stored_curly_name_answers_to_both_apostrophes(sign_up):
    player = sign_up("O’Brien").player
    migrate()
    assert [signed_in_as(name) for name in ("O’Brien", "O'Brien")] == ["O’Brien"] * 2
    assert profile_of(player) == player
    assert "Someone has that name" in register("O'Brien").text


@pytest.mark.parametrize("names", [("O’Brien", "O'Brien"), ("D’a'b", "D'a’b")])
def test_stored_accounts_that_differ_only_by_apostrophe_both_stay_whole(sign_up, names):
    players = [sign_up(name).player for name in names]
    migrate()
    assert tuple(map(signed_in_as, names)) == names
    assert list(map(profile_of, players)) == players
    assert all("Someone has that name" in register(name).text for name in names)
