"""Email addresses, resets and the lockout, when two people are involved."""

import re
from dataclasses import replace

import pytest
from allauth.account.models import EmailAddress
from django.core.cache import cache
from django.db import connection
from django.test import Client

from dicesite.accounts.adapter import SIGN_UPS
from dicesite.tasks import prune
from tests.forms import form_on
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("db")
ADDRESS = "ada@example.org"
SIGN_IN_AS_ANN = {"login": "ann", "password": PASSWORD}
NEW_PASSWORD = {"password1": "a new password", "password2": "a new password"}


@pytest.fixture(autouse=True)
def noon(time_machine):
    time_machine.move_to("2030-01-01T12:00Z")


@pytest.fixture
def register(time_machine):
    def register(name, email=ADDRESS):
        time_machine.shift(180)  # past the mailbox's limit
        client = Client()
        client.reply = client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "email": email})
        return client

    return register


@pytest.fixture
def confirmed(register, mailoutbox):
    def confirmed(name, email=ADDRESS):
        client = register(name, email)
        assert client.post(link_in(mailoutbox[-1])).status_code == 302
        return client

    return confirmed


@pytest.fixture
def ask_for_resets(mailoutbox):
    """Gives the link that arrives for each account, by name."""

    def ask_for_resets(address=ADDRESS):
        mailoutbox.clear()
        Client().post("/accounts/password/reset/", {"email": address})
        return {re.match(r"Hello (\w+)", message.body)[1]: link_in(message) for message in mailoutbox}

    return ask_for_resets


def link_in(message):
    return re.search(r"/accounts/\S+", message.body)[0]


def reset(link):
    client = Client()
    assert client.post(client.get(link).url, NEW_PASSWORD).status_code == 302


def sign_in(login, password=PASSWORD, **headers):
    return Client().post("/accounts/login/", {"login": login, "password": password}, headers=headers)


def lock_out(login):
    for _ in range(10):
        sign_in(login, "a guess")


def add(client, address, **password):
    return client.post("/accounts/email/", {"email": address, "action_add": "", **password})


def cache_keys():
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM dicesite_cache")
        return [key for (key,) in cursor.fetchall()]


@pytest.mark.parametrize(("given", "added"), [({}, 0), ({"password": "a guess"}, 0), ({"password": PASSWORD}, 1)])
def test_adding_an_address_takes_the_password(ada, mailoutbox, given, added):
    add(ada, ADDRESS, **given)
    assert EmailAddress.objects.count() == len(mailoutbox) == added


def test_a_mistyped_address_resets_nothing(register, ask_for_resets):
    register("Ada", "stranger@example.org")
    assert ask_for_resets("stranger@example.org") == {}


@pytest.mark.parametrize("address", ["/accounts/", "/accounts/email/", "/players/Ada/"])
def test_an_unconfirmed_account_is_told_and_gets_its_link_in_one_press(register, mailoutbox, time_machine, address):
    ada = register("Ada")
    time_machine.shift(180)
    assert "cannot reset your password yet" in ada.get(address).text
    ada.post("/accounts/email/", form_on(ada, address, "/accounts/email/") | {"action_send": ""})
    ada.post(link_in(mailoutbox[1]))
    assert "cannot reset" not in ada.get(address).text


def test_a_second_link_within_three_minutes_is_refused_by_name(register, mailoutbox):
    reply = register("Ada").post("/accounts/email/", {"email": ADDRESS, "action_send": ""}, follow=True)
    assert "in three minutes" in reply.text
    assert len(mailoutbox) == 1


@pytest.mark.parametrize("who", ["guest", "bob"])
@pytest.mark.parametrize(("password", "confirms"), [("", False), ("a guess", False), (PASSWORD, True)])
def test_confirming_elsewhere_takes_that_accounts_password(request, register, mailoutbox, who, password, confirms):
    register("Ada")
    request.getfixturevalue(who).post(link_in(mailoutbox[0]), {"password": password})
    assert EmailAddress.objects.get().verified == confirms


def test_a_confirmation_link_is_no_way_round_the_limit_on_wrong_passwords(register, mailoutbox, guest):
    register("Ada")
    for password in [*["a guess"] * 10, PASSWORD]:
        guest.post(link_in(mailoutbox[0]), {"password": password})
    assert not EmailAddress.objects.get().verified


@pytest.mark.parametrize(("password", "left"), [("", 1), ("a guess", 1), (PASSWORD, 0)])
def test_removing_a_confirmed_address_takes_the_password(confirmed, password, left):
    confirmed("Ada").post("/accounts/email/", {"email": ADDRESS.upper(), "action_remove": "", "password": password})
    assert EmailAddress.objects.count() == left


@pytest.mark.parametrize(
    ("address", "form", "told"),
    [
        ("/accounts/email/", {"email": ADDRESS, "action_remove": ""}, "was removed"),
        ("/accounts/email/", {"email": "new@example.org", "action_add": ""}, "new@example.org was added"),
        ("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD}, "password was changed"),
    ],
)
def test_the_confirmed_address_is_told_of_a_change(confirmed, mailoutbox, address, form, told):
    confirmed("Ada").post(address, form | {"password": PASSWORD})
    assert [message.to for message in mailoutbox if told in message.body] == [[ADDRESS]]


def test_an_unconfirmed_address_is_told_nothing(register, mailoutbox):
    register("Ada").post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD})
    assert len(mailoutbox) == 1


def test_siblings_are_told_what_became_of_their_parents_address(register, confirmed, mailoutbox, ask_for_resets):
    others = [register(name) for name in ("Ann", "Ben", "Cat")]
    anns_link = link_in(mailoutbox[0])
    confirmed("Dan")
    assert all("Another account has confirmed" in other.get("/accounts/").text for other in others)
    assert "Another account has that address" in others[0].get(anns_link).text
    assert "Another account has confirmed" in Client().post("/accounts/login/", SIGN_IN_AS_ANN, follow=True).text
    assert list(ask_for_resets()) == ["Dan"]
    assert sign_in(ADDRESS).wsgi_request.user.username == "dan"


def test_a_reset_link_names_its_account_and_opening_it_signs_nobody_out(confirmed, ask_for_resets, bob):
    confirmed("Ada")
    page = bob.get(ask_for_resets()["Ada"], follow=True).text
    assert "This is for the account <b><bdi>Ada" in page
    assert "signs <bdi>Bob</bdi> out" in page
    assert bob.get("/accounts/everything.json").json()["account"]["name"] == "Bob"


def test_a_confirmed_address_cannot_be_claimed(register, mailoutbox, bob):
    register("Ada").post(link_in(mailoutbox[-1]))
    assert "has confirmed that address" in register("Eve").reply.text
    assert "has confirmed that address" in add(bob, ADDRESS, password=PASSWORD).text


def test_an_unconfirmed_address_cannot_reset_an_account_that_has_a_confirmed_one(register, mailoutbox, ask_for_resets):
    ada = register("Ada")
    ada.post(link_in(mailoutbox[-1]))
    assert add(ada, "typo@example.org", password=PASSWORD).status_code == 302
    assert ask_for_resets("typo@example.org") == {}


@pytest.mark.parametrize("login", ["ADA", ADDRESS])
def test_a_lockout_holds_under_every_host_name_until_a_reset(confirmed, ask_for_resets, login):
    confirmed("Ada")
    lock_out(login)
    assert "Too many" in sign_in(login, Host="localhost:8000").text
    reset(ask_for_resets()["Ada"])
    assert sign_in(login, "a new password").status_code == 302


def test_claiming_an_address_gives_no_way_to_lift_its_lockout(register, confirmed, ask_for_resets):
    register("Ada")
    add(confirmed("Eve", "eve@example.org"), ADDRESS, password=PASSWORD)
    lock_out(ADDRESS)
    reset(ask_for_resets("eve@example.org")["Eve"])
    assert "Too many" in sign_in(ADDRESS).text


def test_an_account_without_an_address_is_warned(guest, ada):
    assert "cannot reset" in guest.get("/accounts/signup/").text
    assert "cannot reset" in ada.get("/accounts/email/").text


def test_sign_ups_from_one_network_are_limited_by_the_hour(register, monkeypatch):
    monkeypatch.setattr("dicesite.accounts.adapter.SIGN_UPS", replace(SIGN_UPS, most=1))
    assert [register(name).reply.status_code for name in ("Ada", "Bob")] == [302, 429]


def test_the_cache_holds_no_address_and_is_pruned_as_it_expires(register, time_machine):
    register("Ada")
    lock_out("ada")
    prune()
    assert cache_keys()
    assert not re.search(r"127\.0\.0\.1|login", " ".join(cache_keys()))
    time_machine.shift(6 * 60)
    prune()
    assert cache_keys() == [cache.make_key("ended days")]
