"""Email addresses, resets and the lockout, when two people are involved."""

import re
import time

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.test import Client

from dicesite.accounts.models import User
from dicesite.tasks import prune
from games.players.limits import Limit
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("db")
ADDRESS = "ada@example.org"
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


def test_an_unconfirmed_address_goes_to_whoever_confirms_it(register, mailoutbox, ask_for_resets):
    register("Eve")
    register("Ada").post(link_in(mailoutbox[-1]))
    assert list(EmailAddress.objects.values_list("user__username", "verified")) == [("ada", True)]
    assert User.objects.get(username="eve").email == ""
    assert list(ask_for_resets()) == ["Ada"]
    assert sign_in(ADDRESS).wsgi_request.user.username == "ada"


def test_confirming_ends_the_links_that_were_sent_for_other_claims(register, mailoutbox, ask_for_resets):
    register("Eve")
    ada = register("Ada")
    eves, adas = map(link_in, mailoutbox)
    eves_reset = ask_for_resets()["Eve"]
    ada.post(adas)
    assert all("used up" in Client().get(link).text for link in (eves, eves_reset))


def test_a_confirmed_address_cannot_be_claimed(register, mailoutbox, bob):
    register("Ada").post(link_in(mailoutbox[-1]))
    assert "has confirmed that address" in register("Eve").reply.text
    assert "has confirmed that address" in add(bob, ADDRESS, password=PASSWORD).text


def test_an_unconfirmed_address_cannot_reset_an_account_that_has_a_confirmed_one(register, mailoutbox, ask_for_resets):
    ada = register("Ada")
    ada.post(link_in(mailoutbox[-1]))
    assert add(ada, "typo@example.org", password=PASSWORD).status_code == 302
    assert ask_for_resets("typo@example.org") == {}


def test_later_claims_neither_displace_the_first_nor_flood_the_mailbox(register, ask_for_resets):
    for name in ("Ada", "Eve1", "Eve2", "Eve3"):
        register(name)
    assert list(ask_for_resets()) == ["Ada", "Eve1", "Eve2"]


@pytest.mark.parametrize("login", ["ADA", ADDRESS])
def test_a_lockout_holds_under_every_host_name_until_a_reset(register, ask_for_resets, login):
    register("Ada")
    lock_out(login)
    assert "Too many" in sign_in(login, Host="localhost:8000").text
    reset(ask_for_resets()["Ada"])
    assert sign_in(login, "a new password").status_code == 302


def test_claiming_an_address_gives_no_way_to_lift_its_lockout(register, ask_for_resets):
    register("Ada")
    add(register("Eve", "eve@example.org"), ADDRESS, password=PASSWORD)
    lock_out(ADDRESS)
    reset(ask_for_resets("eve@example.org")["Eve"])
    assert "Too many" in sign_in(ADDRESS).text


def test_an_account_without_an_address_is_warned(guest, ada):
    assert "cannot reset" in guest.get("/accounts/signup/").text
    assert "cannot reset" in ada.get("/accounts/email/").text


def test_sign_ups_from_one_network_are_limited_by_the_hour(register, monkeypatch):
    monkeypatch.setattr("dicesite.accounts.adapter.SIGN_UPS", Limit("sign-ups", 1, 3600))
    assert [register(name).reply.status_code for name in ("Ada", "Bob")] == [302, 429]


def test_the_cache_holds_no_address_and_is_pruned_as_it_expires(register, time_machine):
    register("Ada")
    lock_out("ada")
    prune()
    assert cache_keys()
    assert not re.search(r"127\.0\.0\.1|login", " ".join(cache_keys()))
    time_machine.shift(6 * 60)
    prune()
    assert cache_keys() == []


def test_after_a_timeout_mail_fails_at_once_for_a_minute(register, settings, monkeypatch, time_machine, ask_for_resets):
    def hang(*_):
        time.sleep(settings.EMAIL_TIMEOUT)
        raise TimeoutError

    settings.EMAIL_TIMEOUT = 0.01
    with monkeypatch.context() as hanging:
        hanging.setattr("django.core.mail.EmailMessage.send", hang)
        register("Ada")
    assert ask_for_resets() == {}
    time_machine.shift(61)
    assert list(ask_for_resets()) == ["Ada"]
