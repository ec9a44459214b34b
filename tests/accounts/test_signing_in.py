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
