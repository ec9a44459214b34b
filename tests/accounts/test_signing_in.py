"""Sessions, mail and deletion when something goes wrong."""

import pytest
from django.apps import apps
from django.db import OperationalError
from django.test import Client

from editor.models import Report
from games.players.models import Session
from tests.moves import finish, publish
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")
SIGN_UP = {"username": "Cleo", "password1": PASSWORD}
SIGN_IN = {"login": "ada", "password": PASSWORD}


def refuse(*_, **__):
    raise ConnectionRefusedError


def notices(reply):
    return [str(message) for message in reply.context["messages"]]


def test_a_sign_in_that_fails_halfway_leaves_the_guest_whole_for_the_retry(ada, guest, monkeypatch):
    def fail(*_, **__):
        raise OperationalError

    finish(guest, 1)
    monkeypatch.setattr("django.db.connection.close", lambda: None)
    with monkeypatch.context() as broken:
        broken.setattr("editor.account_data.merge", fail)
        assert guest.post("/accounts/login/", SIGN_IN).status_code == 503
    assert guest.get("/path/2/").status_code == 200
    guest.post("/accounts/login/", SIGN_IN)
    assert ada.player.progress.get().stars == 3


def test_another_django_site_on_this_host_cannot_sign_a_guest_out(guest):
    finish(guest, 1)
    guest.cookies["sessionid"] = "anothersitessessionkey"
    reply = guest.get("/path/2/")
    assert (reply.status_code, "sessionid" in reply.cookies) == (200, False)


def test_the_first_releases_cookie_still_opens_its_session_and_is_carried_over(guest):
    finish(guest, 1)
    returning = Client()
    returning.cookies["sessionid"] = Session.objects.get().session_key
    assert returning.get("/path/2/").status_code == 200
    returning.cookies["sessionid"] = "anothersitessessionkey"
    assert returning.get("/path/2/").status_code == 200


def test_a_late_request_from_before_a_sign_in_leaves_the_new_cookie_alone(ada, guest):
    finish(guest, 1)
    late = Client()
    late.cookies.load({name: cookie.value for name, cookie in guest.cookies.items()})
    guest.post("/accounts/login/", SIGN_IN)
    assert set(late.get("/scores/").cookies) <= {"csrftoken"}


@pytest.fixture
def unanswered(guest):
    """A guest with three stars, who signed up as Cleo and never got the reply."""
    finish(guest, 1)
    lost = Client()
    lost.cookies.load({name: cookie.value for name, cookie in guest.cookies.items()})
    lost.post("/accounts/signup/", SIGN_UP)
    return guest


def test_signing_up_again_after_a_lost_reply_signs_in_that_browser_alone(unanswered):
    assert "sign in if it is yours" in Client().post("/accounts/signup/", SIGN_UP).text
    reply = unanswered.post("/accounts/signup/", SIGN_UP | {"next": "/path/2/"}, follow=True)
    assert reply.redirect_chain == [("/path/2/", 302)]
    assert "You have that account already" in reply.text


def test_signing_up_again_is_no_way_round_the_limit_on_wrong_passwords(unanswered):
    for password in [*["a wrong password"] * 10, PASSWORD]:
        assert "sign in if it is yours" in unanswered.post("/accounts/signup/", SIGN_UP | {"password1": password}).text


@pytest.mark.parametrize(("page", "said"), [("signup", "no account was made"), ("login", "nothing changed")])
def test_a_form_that_was_open_during_another_sign_in_says_that_it_did_nothing(bob, page, said):
    reply = bob.post(f"/accounts/{page}/", SIGN_IN | SIGN_UP, follow=True)
    assert f"signed in as Bob already, so {said}" in reply.text


@pytest.mark.parametrize(("address", "status"), [("/accounts/delete/", 200), ("/editor/blank/", 410)])
def test_a_second_tab_is_told_that_its_account_is_deleted(ada, address, status):
    form = {"password": PASSWORD, "page_owner": ada.player.user_id}
    ada.post("/accounts/delete/", form)
    reply = ada.post(address, form, follow=True)
    assert (reply.status_code, "is already deleted" in reply.text) == (status, True)


def test_a_confirmation_that_fails_says_so_once_and_can_be_asked_for_at_once(
    guest, settings, monkeypatch, mailoutbox, time_machine
):
    def send_again():
        return notices(guest.post("/accounts/email/", {"email": "a@example.org", "action_send": ""}, follow=True))

    time_machine.move_to("2030-01-01T12:00Z")
    settings.EMAIL_IS_SENT = True
    with monkeypatch.context() as broken:
        broken.setattr("django.core.mail.EmailMessage.send", refuse)
        sign_up = {"username": "Ada", "password1": PASSWORD, "email": "a@example.org"}
        [said] = notices(guest.post("/accounts/signup/", sign_up, follow=True))
    assert "could not be sent" in said
    assert send_again() == ["We sent you a link to confirm your address."]
    assert "Try again in 3 minutes" in send_again()[0]
    assert len(mailoutbox) == 1


def test_a_reset_that_fails_says_so_and_uses_none_of_the_limit(guest, monkeypatch, mailoutbox):
    Client().post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD, "email": "a@example.org"})
    with monkeypatch.context() as broken:
        broken.setattr("django.core.mail.EmailMessage.send", refuse)
        for _ in range(6):
            page = guest.post("/accounts/password/reset/", {"email": "a@example.org"}, follow=True).text
            assert ("could not be sent" in page, "on the way" in page) == (True, False)
    guest.post("/accounts/password/reset/", {"email": "a@example.org"})
    assert "/password/reset/key/" in mailoutbox[-1].body


def test_deleting_points_out_the_boards_that_would_keep_the_name(ada):
    named, other = publish(ada, "S . F", note="By ADA"), publish(ada, "S . . F")
    page = ada.get("/accounts/delete/").text
    assert f"{named.get_absolute_url()}details/" in page
    assert other.slug not in page


@pytest.mark.parametrize("about", ["board", "report", "deleted report"])
def test_an_erased_title_leaves_the_staff_history(ada, bob, staff, about):
    """Release 1 had an admin page for reports, and what that logged is still stored."""
    board = publish(ada, "S . F", title="Secret")
    bob.post(f"{board.get_absolute_url()}report/", {"reason": "Dull"})
    history = apps.get_model("admin.LogEntry").objects
    history.log_actions(staff.player.user_id, [board] if about == "board" else Report.objects.all(), action_flag=2)
    if about == "deleted report":
        Report.objects.all().delete()
    assert "Secret" in history.get().object_repr
    ada.post("/accounts/delete/", {"password": PASSWORD, "boards": "withdraw"})
    assert not history.exists()
