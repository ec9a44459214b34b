"""Presses every form of every page twice, as a browser does when it drops the first reply."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.db import transaction
from django.test import Client
from django.urls import resolve, reverse

from dicesite.accounts.models import User
from dicesite.tasks import prune
from editor.models import Draft, Job
from games.players.models import Press
from tests.forms import Forms, browser_of, form_on
from tests.groups.classroom import at, join, open_group, walks
from tests.live_site import ROOT
from tests.moves import finish, new_draft, send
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
    "account_confirm_email": {"password": PASSWORD},
    "preferences": RULES["preferences"].data,
    "five_dice:lobby": {"computer1": "sharp", "person1": "Ann", "person2": "Ben"},
    "inbox:alerts": {"hour": 18},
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
    "groups:open_league": RULES["groups:open_league"].data,
    "groups:report": {"reason": "Rude"},
    "join": {"code": RULES["join"].data["code"]},
    "staff:settle_group": {"action": "hide"},
    "staff:settle_set": {"action": "hide"},
    "report_player": {"reason": "Rude"},
    "staff:settle_board": {"action": "hide"},
    "staff:settle_player": {"action": "rename"},
    "account_name": {"name": "Cleo"},
    "boards:correct": {"title": "Better"},
}
# A repeat of these gets a page that shows how things stand.
SAY_THAT_IT_IS_DONE = {"five_dice:game", "account_confirm_email", "account_email"}
# These take a post, but no page has a form for them that leads anywhere.
WITHOUT_A_FORM = {
    "inbox:unsubscribe",
    "account_request_reauthentication_code",
    "account_confirm_reauthentication_code",
    "account_confirm_login_code",
    "account_set_password",
}


def pressed_twice(client, action, fields):
    """The name of the address, if the form worked. Whatever it did is undone."""
    name = resolve(urlsplit(action).path).view_name
    data = fields | TYPED.get(name, {})
    with transaction.atomic():
        first = (heard := browser_of(client)).post(action, data)
        once = stored()
        second = (repeating := browser_of(client)).post(action, data)
        if first.status_code == 302:
            assert second.get("Location") == first["Location"] or name in SAY_THAT_IT_IS_DONE, name
            assert second.status_code < 500, name
            assert who_is(repeating) == who_is(heard), name
        assert stored() == once, name
        transaction.set_rollback(True)
    return name if first.status_code == 302 else None


def pages_of_groups(owner, other):
    """Those whose forms show only for a closed group, a reopened one, a guest member, or someone else's board."""
    board_set = walks(other.player, 1)
    closed, reopened, going = (open_group(owner, board_set) for _ in range(3))
    join(reopened, "Bobby", other)
    for address in (at(closed, "close/"), at(reopened, "close/"), at(reopened, "reopen/")):
        owner.post(address)
    pupil, board = join(going, "Kim"), board_set.boards().get()
    send(pupil, board.get_absolute_url(), "E")
    member = at(going, f"members/{pupil.member.pk}/")
    return [at(closed, "results/"), at(reopened), member, f"{member}{board.slug}/"]


def who_is(client):
    return client.get("/accounts/everything.json").get("Location") or form_on(client, "/path/1/")["page_owner"]


@pytest.mark.slow
def test_every_form_pressed_twice_acts_once_and_answers_alike(
    ada, bob, guest, staff, mailoutbox, time_machine, settings
):
    settings.EMAIL_IS_SENT = True
    time_machine.move_to(ada.player.created, tick=False)
    User.objects.update(last_login=ada.player.created)  # a repeat may sign in again
    address = furnish(ada, bob)
    finish(guest, 1)
    mailbox = EmailAddress.objects.create(user=ada.player.user, email="ada@example.org", primary=True, verified=True)
    unconfirmed = EmailAddress.objects.create(user=bob.player.user, email="bob@example.org")
    guest.post("/accounts/password/reset/", {"email": mailbox.email})
    reset = re.search(r"/accounts/\S+", mailoutbox[0].body)[0]
    failed = new_draft(ada, "S . . . . F")
    failed.jobs.update(state=Job.State.FAILED)
    confirmation = f"/accounts/confirm-email/{EmailConfirmationHMAC(unconfirmed).key}/"
    in_groups = [*pages_of_groups(ada, bob), f"{address('groups:results')}?set=spare"]
    pages = [*map(address, RULES), *in_groups, reset, confirmation, failed.get_absolute_url()]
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


def test_the_browser_keeps_no_admin_page(staff):
    reply = staff.post(reverse("admin:players_player_changelist"))
    assert (reply.status_code, "no-store" in reply["Cache-Control"]) == (200, True)


def test_a_press_and_its_work_are_stored_together_or_not_at_all(ada, monkeypatch):
    fields = form_on(ada, "/sets/new/") | RULES["sets:new"].data
    with monkeypatch.context() as dying:
        dying.setattr("editor.sets.views.editing.redirect", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            ada.post("/sets/new/", fields)
    assert ada.post("/sets/new/", fields).url == ada.post("/sets/new/", fields).url
    assert ada.player.sets.count() == 1


def test_presses_are_pruned_after_a_day(ada, time_machine):
    ada.post("/editor/blank/", form_on(ada, "/editor/", "/editor/blank/"))
    time_machine.move_to(Press.objects.get().at + timedelta(hours=25))
    prune()
    assert not Press.objects.exists()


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


@pytest.mark.parametrize(("came_from", "back"), [("testserver/editor/?a=b", "/editor/?a=b"), ("example.org/x", None)])
def test_without_javascript_a_form_from_before_a_sign_in_leads_back_to_itself(guest, came_from, back):
    headers = {"Referer": f"http://{came_from}", "Host": "testserver"}
    refused = browser_of(guest).post("/editor/blank/", headers=headers)
    found = re.search(r'href="([^"]*)">Go back', refused.text)
    assert (found and found[1]) == back
