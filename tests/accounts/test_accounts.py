import re

import pytest
from django.test import Client

from dicesite.accounts.models import User
from editor.models import Draft
from games.dice_path.models import Progress
from games.players.models import Player, Standing
from tests.moves import best_route, finish, send
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")


def register(client, name, **more):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, **more})


def sign_in(client, name, password=PASSWORD, **more):
    return client.post("/accounts/login/", {"login": name, "password": password, **more})


def test_signing_up_keeps_a_guests_progress_and_ranks_it(guest):
    finish(guest, 1)
    assert not Standing.objects.on("path").exists()
    register(guest, "Émile")
    assert guest.get("/path/2/").status_code == 200
    assert Standing.objects.on("path").get().player == Player.objects.get(name="Émile")
    assert Player.objects.count() == 1


def test_signing_in_keeps_the_better_finish_the_newer_attempt_and_every_draft(ada, guest):
    finish(ada, 1)
    finish(ada, 2, extra=4)
    send(ada, "/path/1/", best_route(1)[:1])
    finish(guest, 1, extra=2)
    finish(guest, 2)
    finish(guest, 3)
    send(guest, "/path/1/", best_route(1)[:2])
    guest.post("/editor/", {"text": "S . F"})
    sign_in(guest, "ADA")
    rows = Progress.objects.filter(player=ada.player).order_by("board__number")
    assert [row.best_route for row in rows] == [best_route(number) for number in (1, 2, 3)]
    assert rows[0].route == best_route(1)[:2]
    assert Draft.objects.get().author == Player.objects.get() == ada.player
    assert Standing.objects.on("path").get().figures["stars"] == 9


def test_signing_out_leaves_no_player_in_the_browser(guest):
    finish(guest, 1)
    register(guest, "Ada")
    guest.post("/accounts/logout/")
    assert guest.get("/path/2/").status_code == 302


@pytest.mark.parametrize(("first", "second"), [("Émile", "éMILE"), ("Straße", "STRASSE"), ("Ada L", " ada  l")])
def test_names_are_unique_whatever_their_case(guest, first, second):
    register(Client(), first)
    assert "Someone has that name" in register(guest, second).text
    assert sign_in(guest, second).status_code == 302


@pytest.mark.parametrize("name", ["a@b.org", "x", "y" * 25, "<b>", "Guest", "a\u202eb"])
def test_a_bad_name_is_explained(guest, name):
    assert register(guest, name).context["form"].errors["username"]


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/path/1/", "/path/1/"),
        *((away, "/") for away in ("//example.org", "http://localhost:1/", "/\\example.org")),
    ],
)
def test_signing_in_returns_to_where_it_came_from_on_this_site(ada, guest, asked, reached):
    assert "/accounts/login/?next=/path/1/" in guest.get("/path/1/").text
    assert sign_in(guest, "ada", next=asked).url == reached


def test_a_deactivated_accounts_session_is_neither_signed_in_nor_its_guest(ada):
    finish(ada, 1)
    User.objects.update(is_active=False)
    assert [ada.get(address).status_code for address in ("/accounts/", "/path/2/")] == [302, 302]


def test_changing_the_password(ada, guest):
    new = {"oldpassword": PASSWORD, "password1": "a new password", "password2": "a new password"}
    ada.post("/accounts/password/change/", new)
    assert "do not match" in sign_in(guest, "ada").text
    assert sign_in(guest, "ada", "a new password").status_code == 302


def test_resetting_the_password_by_email(guest, mailoutbox, settings):
    settings.SITE_URL = "http://dice.example"
    register(ada := Client(), "Ada", email="ada@example.org")
    ada.post(re.search(r"http://dice.example(/\S+)", mailoutbox[-1].body)[1])
    assert "no mail server" in guest.get("/accounts/password/reset/").text
    guest.post("/accounts/password/reset/", {"email": "ADA@example.org"})
    link = re.search(r"http://dice.example(/\S+/key/\S+)", mailoutbox[-1].body)[1]
    guest.post(guest.get(link).url, {"password1": "a new password", "password2": "a new password"})
    assert sign_in(Client(), "ada@example.org", "a new password").status_code == 302


def test_a_session_lasts_a_year_from_its_last_use(guest, time_machine):
    time_machine.move_to("2030-01-01")
    finish(guest, 1)
    for days, status in [(300, 200), (300, 200), (367, 302)]:
        time_machine.shift(days * 24 * 3600)
        assert guest.get("/path/2/").status_code == status


def test_a_merged_finish_keeps_its_hints(ada, guest):
    finish(ada, 1, extra=2)
    send(guest, "/path/1/", "", button="hint")
    finish(guest, 1)
    sign_in(guest, "ada")
    assert (Progress.objects.get().stars, Progress.objects.get().best_hints) == (3, 1)
