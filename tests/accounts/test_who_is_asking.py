"""The visitor token, and whose pages and unsent play are whose."""

from datetime import timedelta

import pytest
from django.test import Client

from games.dice_path.models import Progress
from games.players.models import Installation, Player, Session
from games.players.sessions import cookie_name, installation_name
from tests.forms import form_on, unheard
from tests.moves import HTMX, best_route, finish, send, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")
SIGN_UP = {"username": "Cleo", "password1": PASSWORD}
SIGN_IN = {"login": "ada", "password": PASSWORD}


@pytest.fixture
def newcomer(guest):
    guest.get("/")
    return guest


def owner_of(client):
    return form_on(client, "/path/1/")["page_owner"]


def deliver_win(client, owner):
    """Gives the receipt's verdict."""
    headers = HTMX | {"Page-Owner": owner, "Outbox-Entry": "a1"}
    return client.post("/path/1/", {"route": best_route(1)}, headers=headers)["Outbox-Receipt"].split()[1]


def stars(client):
    return [row["stars"] for row in client.get("/accounts/everything.json").json()["dice_path"]]


def test_a_first_page_gives_a_token_and_stores_nothing(newcomer):
    assert newcomer.cookies[cookie_name()]["httponly"]
    assert not Session.objects.exists()
    assert not Player.objects.exists()


def test_neither_a_page_nor_the_database_holds_the_token(newcomer):
    finish(newcomer, 1)
    token = newcomer.cookies[cookie_name()].value
    assert token not in newcomer.get("/path/1/").text
    assert token not in str(Session.objects.values().get())


def test_first_saves_whose_replies_are_lost_make_one_guest(newcomer):
    for _ in range(3):
        finish(unheard(newcomer), 1)
    assert Player.objects.count() == 1
    assert stars(newcomer) == [3]


def test_a_first_save_tells_its_page_whom_it_began(newcomer):
    reply = newcomer.post("/path/1/", {"route": ""}, headers=HTMX | {"Page-Owner": "nobody"})
    assert reply["Page-Owner"] == owner_of(newcomer) != "nobody"


def test_a_form_from_another_site_does_not_overwrite_the_token():
    assert cookie_name() not in Client(enforce_csrf_checks=True).post("/editor/blank/").cookies


def test_two_sites_on_one_host_keep_their_own_cookies(newcomer):
    finish(newcomer, 1)
    ours = installation_name()
    Installation.objects.update(name="another")
    installation_name.cache_clear()
    assert newcomer.get("/path/2/").status_code == 302
    Installation.objects.update(name=ours)
    assert newcomer.get("/path/2/").status_code == 200


@pytest.mark.parametrize("name", ["sessionid", "dicesite_session"])
def test_an_earlier_releases_cookie_still_opens_its_guest_and_is_carried_over(newcomer, name):
    finish(newcomer, 1)
    returning = Client()
    returning.cookies[name] = newcomer.cookies[cookie_name()].value
    assert name not in returning.get("/path/2/").cookies
    returning.cookies[name] = "another site's"
    assert returning.get("/path/2/").status_code == 200


@pytest.mark.parametrize(
    ("sitting", "owner", "verdict"), [("", "", "accepted"), ("b", "guest-b", "accepted"), ("b", "", "later")]
)
def test_a_guests_play_that_an_earlier_release_left_unsent_goes_by_its_sitting(newcomer, sitting, owner, verdict):
    newcomer.cookies["dicesite_sitting"] = sitting
    assert deliver_win(newcomer, owner) == verdict


def test_an_accounts_play_that_an_earlier_release_left_unsent_waits_for_it(ada, bob):
    assert deliver_win(bob, str(ada.player.user_id)) == "later"
    assert deliver_win(ada, str(ada.player.user_id)) == "accepted"


@pytest.mark.parametrize("had_played", [True, False])
@pytest.mark.parametrize(("address", "form"), [("/accounts/signup/", SIGN_UP), ("/accounts/login/", SIGN_IN)])
def test_a_win_that_crosses_a_sign_in_waits_for_the_new_token(ada, newcomer, address, form, had_played):
    if had_played:
        send(newcomer, "/path/1/", best_route(1)[0])
    owner, late = owner_of(newcomer), unheard(newcomer)
    newcomer.post(address, form)
    assert deliver_win(late, owner) == "later"
    assert not Player.objects.filter(user=None).exists()
    assert deliver_win(newcomer, owner) == "accepted"
    assert stars(newcomer) == [3]


def test_a_replaced_token_opens_nothing_and_leaves_the_new_cookie_alone(ada, newcomer):
    finish(newcomer, 1)
    late = unheard(newcomer)
    newcomer.post("/accounts/login/", SIGN_IN)
    reply = late.get("/accounts/everything.json")
    assert reply.status_code == 302
    assert cookie_name() not in reply.cookies


def test_a_browser_that_never_got_its_new_token_is_given_another(ada, time_machine):
    time_machine.move_to(ada.player.created)
    ada.get("/")
    unheard(ada).post("/accounts/logout/")
    time_machine.shift(timedelta(minutes=2))
    assert deliver_win(ada, "nobody") == "later"
    assert deliver_win(ada, "nobody") == "accepted"
    assert not Progress.objects.get().player.has_account


def test_a_guests_win_waits_for_the_account_that_they_became(ada, bob, newcomer):
    send(newcomer, "/path/1/", "")
    owner = owner_of(newcomer)
    newcomer.post("/accounts/login/", SIGN_IN)
    assert deliver_win(bob, owner) == "later"
    assert deliver_win(ada, owner) == "accepted"


def test_a_sign_in_form_from_before_a_sign_out_signs_in_with_the_new_guests_game(ada, newcomer):
    form = form_on(newcomer, "/accounts/login/") | SIGN_IN
    newcomer.post("/accounts/login/", form | {"password": "wrong"})
    newcomer.post("/accounts/login/", form)
    newcomer.post("/accounts/logout/")
    game = start_game(newcomer)
    newcomer.post("/accounts/login/", form)
    assert "Ada" in newcomer.get(game.get_absolute_url()).text


def test_a_form_that_one_account_opened_does_not_act_for_another(ada, bob):
    refused = bob.post("/editor/blank/", form_on(ada, "/editor/", "/editor/blank/"))
    assert refused.status_code == 403
    assert "Bob is signed in now" in refused.text


def test_a_deleted_accounts_other_tab_acts_for_nobody(ada):
    form = form_on(ada, "/editor/", "/editor/blank/")
    ada.post("/accounts/delete/", {"password": PASSWORD})
    assert ada.post("/editor/blank/", form).status_code == 403
    assert not Player.objects.exists()


@pytest.mark.parametrize("address", ["/accounts/", "/accounts/email/", "/players/Ada/", "/about/", "/nowhere/"])
def test_no_page_with_a_name_is_stored(ada, address):
    assert "no-store" in ada.get(address)["Cache-Control"]


def test_a_refused_form_is_not_stored(newcomer):
    assert "no-store" in newcomer.post("/accounts/signup/", {"username": "Cleo"})["Cache-Control"]


@pytest.fixture
def unanswered(newcomer):
    """A guest with three stars, who signed up as Cleo and never got the reply."""
    finish(newcomer, 1)
    unheard(newcomer).post("/accounts/signup/", SIGN_UP)
    return newcomer


def test_signing_up_again_after_a_lost_reply_signs_in(unanswered):
    assert unanswered.post("/accounts/signup/", SIGN_UP | {"next": "/path/2/"}).url == "/path/2/"
    assert stars(unanswered) == [3]


def test_a_namesake_with_the_same_password_is_not_signed_in(unanswered):
    assert "sign in if it is yours" in Client().post("/accounts/signup/", SIGN_UP).text


def test_signing_up_again_is_no_way_round_the_limit_on_wrong_passwords(unanswered):
    for password in [*["a wrong password"] * 10, PASSWORD]:
        assert "sign in if it is yours" in unanswered.post("/accounts/signup/", SIGN_UP | {"password1": password}).text
