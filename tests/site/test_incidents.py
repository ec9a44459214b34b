"""The owner is told of errors and slow requests."""

import re
import time

import pytest
from django.db import OperationalError
from django.test import Client

from games.five_dice.models import Game
from games.web.lanes import Handover, Lane
from tests.moves import start_game


@pytest.fixture(autouse=True)
def owner(staff, settings, time_machine):
    time_machine.move_to(staff.player.created, tick=False)
    settings.ADMINS = [("", "owner@example.org")]


@pytest.fixture
def corrupt(guest):
    """The address of the guest's game, whose log cannot be read."""
    game = start_game(guest)
    Game.objects.update(log="private nonsense\n", version=1)
    guest.raise_request_exception = False
    return game.get_absolute_url()


def count_on_overview(staff, heading):
    return int(re.search(rf"{heading}, 24 h</dt>\s*<dd>\s*(\d+)", staff.get("/staff/").text)[1])


def test_an_error_pages_reference_finds_its_log_line_and_mail(guest, corrupt, caplog, mailoutbox):
    reference = re.search(r"reference: (\w+)", guest.get(corrupt).text)[1]
    assert f"(reference {reference})" in caplog.text
    assert reference in mailoutbox[0].body
    assert mailoutbox[0].to == ["owner@example.org"]


def test_the_mail_holds_no_address_form_cookie_or_stored_value(guest, corrupt, mailoutbox):
    guest.post(corrupt, {"version": 1, "do": "roll", "password": "hunter2"})
    secrets = [corrupt, "hunter2", "nonsense", *(cookie.value for cookie in guest.cookies.values() if cookie.value)]
    assert [secret for secret in secrets if secret in mailoutbox[0].message().as_string()] == []


def test_every_error_is_counted_and_few_are_mailed(guest, corrupt, staff, mailoutbox):
    for _ in range(5):
        guest.get(corrupt)
    assert len(mailoutbox) == 3
    assert count_on_overview(staff, "Errors") == 5


def test_a_refusal_is_no_error(staff, mailoutbox):
    Client().get("/nowhere/")
    Client().get("/about/", HTTP_HOST="elsewhere.example")
    assert mailoutbox == []
    assert count_on_overview(staff, "Errors") == 0


def test_a_slow_request_is_logged_with_its_wait_and_counted(guest, staff, caplog):
    guest.get("/about/", **{"asgi.scope": {"handover": Handover(Lane.PAGES, arrived=time.monotonic() - 18)}})
    assert re.search(r"GET /about/ took \d\d\.\d s, of which it waited \d\d\.\d s", caplog.text)
    assert count_on_overview(staff, "Slow pages") >= 1


def test_a_failure_of_the_database_is_told_once_it_is_back(guest, staff, mailoutbox, monkeypatch):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr("django.db.connection.close", lambda: None)
    monkeypatch.setattr("editor.views.index.player_for", fail)
    assert guest.post("/editor/blank/").status_code == 503
    assert mailoutbox == []
    guest.get("/about/")
    assert "database failed" in mailoutbox[0].subject
    assert count_on_overview(staff, "Errors") == 1
