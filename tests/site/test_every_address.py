import copy
import re
from contextlib import contextmanager

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicesite.models import Incident, KeyFingerprint
from editor.models import Heartbeat
from games.players.models import Press, Session, Tally
from tests.moves import HTMX
from tests.site.addresses import RULES, VISITORS, address_names, furnish

pytestmark = pytest.mark.usefixtures("twelve", "table")
TOKEN = "t" * 32
# Any request may change these. Every other model of every app is watched.
BOOKKEEPING = (Session, Tally, KeyFingerprint, Press, Heartbeat, Incident)
ODD = [
    "",
    "\0",
    "a\0b",
    "-1",
    "9" * 5000,
    "1e999",
    "²",
    "٣",
    "NaN",
    "\u202e",
    "\U0001f3b2" * 70,
    "İß",
    "%s{}",
    "\r\n",
    '"',
]
JUNK = st.sampled_from(ODD) | st.text(max_size=12) | st.integers().map(str)
QUERIES = ["page", "seat", "since", "seen", "q", "sort", "piece", "size", "difficulty", "unfinished", "next", "email"]
QUERIES += ["at", "do", "kind", "dice", "card", "rolls_left", "against", "ones", "from", "rules", "set", "latest"]


@pytest.fixture
def address(ada, bob):
    return furnish(ada, bob)


@contextmanager
def visiting(client):
    """A copy of the visitor that needs CSRF tokens. Whatever it does is undone afterwards."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = copy.deepcopy(client.cookies)
    twin.cookies["csrftoken"] = TOKEN
    with transaction.atomic():
        yield twin
        transaction.set_rollback(True)


def stored():
    models = [model for model in apps.get_models(include_auto_created=True) if model not in BOOKKEEPING]
    return [list(model._base_manager.order_by("pk").values_list()) for model in models]


def test_every_address_has_a_rule():
    assert set(address_names()) == set(RULES)


@pytest.mark.slow
@pytest.mark.parametrize("who", VISITORS)
def test_every_address_as_each_visitor_with_and_without_a_csrf_token(address, ada, bob, guest, staff, who):
    client, before = {"owner": ada, "other": bob, "guest": guest, "staff": staff}[who], stored()
    seen, expected = {}, {}
    for name, rule in RULES.items():
        with visiting(client) as visitor:
            got, forged = visitor.get(address(name)), visitor.post(address(name), rule.data)
            assert stored() == before, f"a GET of {name}, or a POST without a token, changed something"
            posted = visitor.post(address(name), rule.data | {"csrfmiddlewaretoken": TOKEN})
            assert posted.status_code < 400 or stored() == before, f"a refused POST to {name} changed something"
        seen[name] = got.status_code, forged.status_code, posted.status_code
        get, post = (each if isinstance(each, int) else each[VISITORS.index(who)] for each in rule[:2])
        # A mail program has no token, and the secret in that address stands in for one.
        expected[name] = get, post if name == "inbox:unsubscribe" else 403, post
    assert seen == expected


def test_no_reply_can_be_stored_in_place_of_its_other_form(address, ada):
    """Back would otherwise show a fragment where the page should be."""
    for name in RULES:
        reply = ada.get(address(name), headers=HTMX)
        if "html" in reply.get("Content-Type", ""):
            assert "no-store" in reply["Cache-Control"], name
            assert "HX-Request" in reply["Vary"], name


def test_no_page_needs_inline_script_or_style(address, ada):
    for name in RULES:
        reply = ada.get(address(name))
        assert "default-src 'self'" in reply["Content-Security-Policy"]
        assert "unsafe" not in reply["Content-Security-Policy"]
        if "html" in reply.get("Content-Type", ""):
            assert not re.search(r"<style|\s(style|on\w+)=|<script(?![^>]*(src=|application/json))", reply.text), name


@pytest.mark.slow
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(junk=st.lists(JUNK, min_size=3, max_size=3), chance=st.randoms(use_true_random=False))
def test_junk_in_any_form_or_query_is_never_a_500(address, ada, guest, junk, chance):
    for name, rule in RULES.items():
        signed_out = name in ("account_login", "account_signup", "account_reset_password")
        with visiting(guest if signed_out else ada) as visitor:
            query = {key: chance.choice(junk) for key in chance.sample(QUERIES, 2)}
            assert visitor.get(address(name), query).status_code < 500
            if rule.data:
                data = rule.data | {chance.choice(list(rule.data)): chance.choice(junk), "csrfmiddlewaretoken": TOKEN}
                assert visitor.post(address(name), data, headers=chance.choice([{}, HTMX])).status_code < 500


@pytest.mark.slow
def test_every_field_survives_every_odd_value(address, ada, guest):
    for name, rule in RULES.items():
        for field in rule.data:
            with visiting(guest if name in ("account_login", "account_signup") else ada) as visitor:
                for odd in ("a\0b", "9" * 5000, "²", "\U0001f3b2" * 70):
                    data = rule.data | {field: odd, "csrfmiddlewaretoken": TOKEN}
                    assert visitor.post(address(name), data).status_code < 500


@pytest.mark.parametrize(
    "path", ["/players/%00/", "/accounts/confirm-email/%00/", f"/path/{'9' * 30}/", "/players/%0A%FF/"]
)
def test_junk_in_an_address_is_explained(guest, path):
    assert guest.get(path).status_code in (400, 404)
