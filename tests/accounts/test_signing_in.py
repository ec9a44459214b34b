"""Signing in, and deletion, when something goes wrong."""

import pytest
from django.apps import apps
from django.db import OperationalError

from editor.models import Report
from tests.moves import finish, publish
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")
SIGN_UP = {"username": "Cleo", "password1": PASSWORD}
SIGN_IN = {"login": "ada", "password": PASSWORD}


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


@pytest.mark.parametrize(("page", "said"), [("signup", "no account was made"), ("login", "nothing changed")])
def test_a_form_that_was_open_during_another_sign_in_says_that_it_did_nothing(bob, page, said):
    reply = bob.post(f"/accounts/{page}/", SIGN_IN | SIGN_UP, follow=True)
    assert f"signed in as Bob already, so {said}" in reply.text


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
