"""Mail waits in rows, and a worker sends it."""

from datetime import timedelta

import pytest

from dicesite import mail
from dicesite.models import Mail
from dicesite.tasks import prune
from tests.visitor import PASSWORD


@pytest.fixture(autouse=True)
def signed_up(guest, settings, time_machine):
    time_machine.move_to("2030-01-01T12:00Z")
    settings.EMAIL_DELIVERY_BACKEND, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "dicesite.mail.StoringBackend"
    guest.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD, "email": "ada@example.org"})


@pytest.fixture
def failed_once(monkeypatch):
    def refuse(*_):
        raise ConnectionRefusedError

    with monkeypatch.context() as broken:
        broken.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", refuse)
        mail.send_due()


def test_a_request_only_stores_its_mail_and_a_worker_sends_it_once(mailoutbox):
    assert mailoutbox == []
    mail.send_due()
    mail.send_due()
    assert [message.to for message in mailoutbox] == [["ada@example.org"]]
    assert not Mail.objects.exists()


def test_the_account_page_says_that_mail_failed_until_a_later_try_works(guest, failed_once, mailoutbox, time_machine):
    mail.send_due()
    assert "could not be sent" in guest.get("/accounts/").text
    time_machine.shift(61)
    mail.send_due()
    assert len(mailoutbox) == 1
    assert "could not be sent" not in guest.get("/accounts/").text


def test_mail_that_never_goes_is_dropped_after_a_day(failed_once, time_machine):
    time_machine.shift(timedelta(hours=25))
    prune()
    assert not Mail.objects.exists()
