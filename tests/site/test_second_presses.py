"""Presses every form of every page twice, as a browser does when it drops the first reply."""

import copy
import re
from datetime import timedelta
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.db import transaction
from django.test import Client
from django.urls import resolve, reverse

from dicesite.models import Press
from dicesite.tasks import prune
from editor.models import Draft, Job
from tests.live_site import ROOT
from tests.moves import best_route, finish, new_draft, send
from tests.site.addresses import RULES, furnish
from tests.site.test_every_address import stored
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")
NEW_PASSWORD = {"password1": "a new password", "password2": "a new password"}
# What a person would fill in or press. A form that needs more than its page gives it fails until it is listed.
TYPED = {
    "account_signup": {"username": "Cleo", "password1": PASSWORD},
    "account_login": {"login": "ada", "password": PASSWORD},
    "account_delete": {"password": PASSWORD, "boards": "keep"},
    "account_change_password": {"oldpassword": PASSWORD, **NEW_PASSWORD},
    "account_reauthenticate": {"password": PASSWORD},
    "account_reset_password": {"email": "ada@example.org"},
    "account_reset_password_from_key": NEW_PASSWORD,
    "account_email": {"email": "new@example.org", "action_add": "", "password": PASSWORD},
    "preferences": RULES["preferences"].data,
    "five_dice:lobby": {"computer1": "sharp", "person1": "Ann", "person2": "Ben"},
    "five_dice:game": {"do": "roll"},
    "five_dice:drills": RULES["five_dice:drills"].data,
    "editor:desk": {"text": "S . F"},
    "editor:surprise": RULES["editor:surprise"].data,
    "editor:save": {"layout": "S * . F"},
    "editor:publish": {"title": "Mine"},
    "boards:like": {"liked": "yes"},
    "boards:report": {"reason": "Rude"},
    "sets:new": RULES["sets:new"].data,
    "sets:edit": RULES["sets:edit"].data,
    "sets:collect": RULES["sets:collect"].data,
    "sets:arrange": {"do": "remove"},
    "sets:like": {"liked": "yes"},
    "sets:report": {"reason": "Rude"},
    "groups:open": RULES["groups:open"].data,
    "groups:group": RULES["groups:group"].data,
    "groups:member": RULES["groups:member"].data,
    "groups:rename": RULES["groups:rename"].data,
    "staff:settle_set": {"action": "hide"},
    "report_player": {"reason": "Rude"},
    "staff:settle_board": {"action": "hide"},
    "staff:settle_player": {"action": "rename"},
    "account_name": {"name": "Cleo"},
    "boards:correct": {"title": "Better"},
}
# These take a post, but no page has a form for them.
WITHOUT_A_FORM = {
    "account_request_reauthentication_code",
    "account_confirm_reauthentication_code",
    "account_confirm_login_code",
    "account_set_password",
}


class Forms(HTMLParser):
    """The action and hidden fields of each form that posts."""

    def __init__(self, page):
        super().__init__()
        self.found, self.address, self.fields = [], page.wsgi_request.path, {}
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.fields = {}
            if given.get("method") == "post":
                self.found.append((given.get("action") or self.address, self.fields))
        elif tag == "input" and given.get("type") == "hidden":
            self.fields[given["name"]] = given.get("value") or ""


def browser_of(client):
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = copy.deepcopy(client.cookies)
    return twin


def form_on(client, address, action=None):
    found = Forms(client.get(address)).found
    return next(fields for to, fields in found if to == (action or address))


def outcome(reply):
    return reply.status_code, reply.get("Location"), {name: cookie.value for name, cookie in reply.cookies.items()}


def pressed_twice(client, action, fields):
    """The name of the address, if the form worked. Whatever it did is undone."""
    name = resolve(urlsplit(action).path).view_name
    data = fields | TYPED.get(name, {})
    with transaction.atomic():
        first = browser_of(client).post(action, data)
        once = stored()
        second = browser_of(client).post(action, data)
        if first.status_code == 302:
            assert outcome(second) == outcome(first), name
        assert stored() == once, name
        transaction.set_rollback(True)
    return name if first.status_code == 302 else None


@pytest.mark.slow
def test_every_form_pressed_twice_acts_once_and_answers_alike(ada, bob, guest, staff, mailoutbox):
    address = furnish(ada, bob)
    finish(guest, 1)
    mailbox = EmailAddress.objects.create(user=ada.player.user, email="ada@example.org", primary=True)
    guest.post("/accounts/password/reset/", {"email": mailbox.email})
    reset = re.search(r"/accounts/\S+", mailoutbox[0].body)[0]
    failed = new_draft(ada, "S . . . . F")
    failed.jobs.update(state=Job.State.FAILED)
    confirmation = f"/accounts/confirm-email/{EmailConfirmationHMAC(mailbox).key}/"
    pages = [*map(address, RULES), reset, confirmation, failed.get_absolute_url()]
    covered = set()
    for client in (ada, bob, guest, staff):
        for page in pages:
            reply = client.get(page, follow=True)
            for action, fields in Forms(reply).found if "html" in reply.get("Content-Type", "") else []:
                if resolve(urlsplit(action).path).view_name not in covered:
                    covered.add(pressed_twice(client, action, fields))
    take_posts = {name for name, rule in RULES.items() if rule.post != 405 and not name.startswith("admin:")}
    assert take_posts - covered == WITHOUT_A_FORM


def test_every_form_in_every_template_has_the_tag_that_marks_a_press():
    forms = [
        (path.name, form)
        for path in (ROOT / "templates").rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text(), re.DOTALL)
    ]
    assert len(forms) > 20
    # The game's form has it in the part that htmx swaps.
    assert [name for name, form in forms if "{% csrf_token %}" not in form and "five_dice/table.html" not in form] == []


def test_a_second_tap_on_sign_up_is_signed_in_with_the_guests_stars(guest):
    finish(guest, 1)
    data = form_on(guest, "/accounts/signup/") | TYPED["account_signup"]
    browser_of(guest).post("/accounts/signup/", data)
    assert guest.post("/accounts/signup/", data).status_code == 302
    assert guest.get("/accounts/everything.json").json()["dice_path"][0]["stars"] == 3


@pytest.mark.parametrize("had_played", [True, False])
@pytest.mark.parametrize("name", ["account_signup", "account_login"])
def test_a_win_sent_before_a_sign_ins_reply_waits_for_it_and_starts_no_guest(ada, guest, name, had_played):
    def win():
        headers = {"HX-Request": "true", "Outbox-Entry": "a1"}
        return guest.post("/path/1/", {"route": best_route(1)}, headers=headers)

    if had_played:
        send(guest, "/path/1/", best_route(1)[0])
    data = form_on(guest, reverse(name)) | TYPED[name]
    browser_of(guest).post(reverse(name), data)
    early = win()
    assert (early["Outbox-Receipt"], list(early.cookies)) == ("a1 later", [])
    assert guest.get("/accounts/everything.json").status_code == 302
    guest.post(reverse(name), data)
    assert win()["Outbox-Receipt"] == "a1 accepted"
    assert guest.get("/accounts/everything.json").json()["dice_path"][0]["stars"] == 3


@pytest.mark.parametrize("address", ["/editor/", "/accounts/login/"])
def test_the_browser_may_keep_a_refused_form_for_back_but_not_a_page_that_it_can_fetch_again(guest, address):
    refused = guest.post(address)
    assert (refused["Cache-Control"], refused.get("Vary")) == ("private, no-cache", "Accept-Encoding")
    assert "no-store" in guest.get(address)["Cache-Control"]


def test_an_accounts_refused_form_does_not_outlast_its_session(ada):
    assert "Cookie" in ada.post("/editor/")["Vary"]


def test_the_browser_keeps_no_admin_page(staff):
    reply = staff.post(reverse("admin:players_player_changelist"))
    assert (reply.status_code, "no-store" in reply["Cache-Control"]) == (200, True)


def test_a_changed_form_or_a_fresh_page_is_no_repeat(ada):
    fields = form_on(ada, "/editor/")
    for each, text in [(fields, "S . F"), (fields, "S . . F"), (form_on(ada, "/editor/"), "S . F")]:
        ada.post("/editor/", each | {"text": text})
    assert Draft.objects.count() == 3


def test_another_browser_is_not_given_the_first_reply(ada, guest):
    data = form_on(guest, "/accounts/login/") | TYPED["account_login"]
    guest.post("/accounts/login/", data)
    other = Client(enforce_csrf_checks=True)
    other.get("/accounts/login/")
    assert other.post("/accounts/login/", data).status_code == 403


def test_a_press_that_died_with_its_process_can_be_made_again_and_is_pruned(ada, time_machine):
    fields = form_on(ada, "/editor/", "/editor/blank/")
    ada.post("/editor/blank/", fields)
    Press.objects.update(reply=None)
    time_machine.move_to(Press.objects.get().at + timedelta(seconds=21))
    assert ada.post("/editor/blank/", fields).status_code == 302
    time_machine.shift(timedelta(minutes=11))
    prune()
    assert not Press.objects.exists()


def test_a_form_that_one_account_opened_does_not_act_for_another(ada, bob):
    fields = form_on(ada, "/editor/", "/editor/blank/")
    refused = bob.post("/editor/blank/", fields)
    assert (refused.status_code, "Bob is signed in now" in refused.text) == (403, True)
    assert not Draft.objects.exists()


@pytest.mark.parametrize(("came_from", "back"), [("testserver/editor/?a=b", "/editor/?a=b"), ("example.org/x", None)])
def test_without_javascript_a_form_from_before_a_sign_in_leads_back_to_itself(guest, came_from, back):
    headers = {"Referer": f"http://{came_from}", "Host": "testserver"}
    refused = browser_of(guest).post("/editor/blank/", headers=headers)
    found = re.search(r'href="([^"]*)">Go back', refused.text)
    assert (found and found[1]) == back
