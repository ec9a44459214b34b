import os
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from importlib.metadata import version

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from dicesite.tasks import prune
from editor.models import Draft
from editor.services.drafts import SOLVES
from games.dice_path.models import Board
from games.players.models import Player, Session, Tally
from games.players.visitors import NEW_GUESTS
from tests.live_site import free_port
from tests.moves import HTMX, finish, new_draft, send
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")


def run(tmp_path, *arguments, **environment):
    own = {"DJANGO_SETTINGS_MODULE": "dicesite.settings", "DICESITE_DATA": str(tmp_path), "DATABASE_URL": ""}
    command = [sys.executable, "-m", "dicesite", *arguments]
    return subprocess.run(command, env=os.environ | own | environment, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_hsts_covers_this_host_alone(tmp_path):
    ask = "print(Client().get('/robots.txt', secure=True, HTTP_HOST='dice.example')['Strict-Transport-Security'])"
    code = f"from django.test import Client; {ask}"
    done = run(tmp_path, "shell", "--verbosity=0", "--command", code, SITE_URL="https://dice.example")
    assert done.stdout.strip() == "max-age=31536000"


@pytest.mark.slow
def test_with_an_https_address_the_deployment_check_is_clean(tmp_path):
    done = run(tmp_path, "check", "--deploy", "--fail-level=WARNING", SITE_URL="https://dice.example")
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TRUSTED_PROXIES", "yes"),
        ("SITE_URL", "dice.example"),
        ("SITE_URL", "https://"),
        ("REDIS_URL", "redis://localhost/abc"),
        ("REDIS_URL", "redis://a:b"),
        ("DICESITE_DATA", "/dev/null/x"),
    ],
)
def test_a_bad_setting_is_explained(tmp_path, name, value):
    done = run(tmp_path, "check", **{name: value})
    assert (done.returncode, name in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["", "/site?bogus=1"])
def test_a_database_address_that_cannot_be_used_is_explained(tmp_path, ending):
    done = run(tmp_path, "rebuild_tables", DATABASE_URL=f"postgres://127.0.0.1:{free_port()}{ending}")
    assert (done.returncode, "DATABASE_URL" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@pytest.mark.slow
def test_the_sqlite_file_is_its_owners_alone_and_the_version_is_the_sites(tmp_path):
    assert run(tmp_path, "--version").stdout == f"dicesite {version('dicesite')}\n"
    run(tmp_path, "rebuild_tables")
    assert (tmp_path / "dicesite.sqlite3").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("proxies", "forwarded", "statuses"),
    [
        (0, ["1.1.1.1", "2.2.2.2"], [204, 429]),
        (1, ["1.1.1.1", "2.2.2.2"], [204, 204]),
        (1, ["8.8.8.8, 1.1.1.1", "9.9.9.9, 1.1.1.1"], [204, 429]),
        (2, ["8.8.8.8, 1.1.1.1", "9.9.9.9, 1.1.1.1"], [204, 204]),
        (1, ["2001:db8::1", "2001:db8::2"], [204, 429]),
    ],
)
def test_forwarded_addresses_are_believed_only_as_told(
    settings, monkeypatch, time_machine, proxies, forwarded, statuses
):
    time_machine.move_to("2030-01-01", tick=False)
    settings.TRUSTED_PROXIES = proxies
    monkeypatch.setattr("games.players.visitors.NEW_GUESTS", replace(NEW_GUESTS, most=1))
    assert [send(Client(HTTP_X_FORWARDED_FOR=each), "/path/1/", "").status_code for each in forwarded] == statuses


@pytest.mark.slow
def test_a_classroom_behind_one_address_can_play_sign_up_and_sign_in():
    for number in range(40):
        pupil = Client()
        assert send(pupil, "/path/1/", "", button="hint").status_code == 204
        assert pupil.post("/accounts/signup/", {"username": f"p{number}", "password1": PASSWORD}).status_code == 302
        assert Client().post("/accounts/login/", {"login": f"p{number}", "password": PASSWORD}).status_code == 302


def test_guessing_a_password_and_flooding_a_mailbox_are_stopped(ada, guest, time_machine):
    time_machine.move_to("2030-01-01T12:20Z")
    for _ in range(10):
        guest.post("/accounts/login/", {"login": "ada", "password": "a guess"})
    assert "Too many" in guest.post("/accounts/login/", {"login": "ADA", "password": PASSWORD}).text
    replies = [guest.post("/accounts/password/reset/", {"email": "a@example.org"}) for _ in range(6)]
    assert (replies[-1].status_code, "Try again in 40 minutes" in replies[-1].text) == (429, True)
    assert guest.get("/admin/login/").url.startswith("/accounts/login/")


def test_too_many_hints_are_refused_by_name_until_the_minute_turns(guest, time_machine):
    time_machine.move_to("2030-01-01", tick=False)
    replies = [send(guest, "/path/1/", "", button="hint") for _ in range(121)]
    assert (replies[-2].status_code, replies[-1]["Retry-After"]) == (204, "60")
    assert replies[-1].text == "The limit is 120 hints a minute. Try again in a minute."
    time_machine.shift(60)
    assert send(guest, "/path/1/", "", button="hint").status_code == 204


def test_too_many_solves_are_refused(ada, monkeypatch, time_machine):
    time_machine.move_to(ada.player.created, tick=False)
    monkeypatch.setattr("editor.services.drafts.SOLVES", replace(SOLVES, most=1))
    assert [ada.post("/editor/blank/").status_code for _ in range(2)] == [302, 429]


@pytest.mark.parametrize(("size", "status"), [(70_000, 200), (2_000_000, 413)])
def test_an_upload_past_the_limit_is_refused_by_name(guest, size, status):
    reply = guest.post("/editor/", {"file": SimpleUploadedFile("big.txt", b"." * size)})
    assert (reply.status_code, "64 KiB" in reply.text) == (status, True)


def test_error_pages_and_failed_htmx_requests_say_what_to_do_next(monkeypatch):
    monkeypatch.setattr("dicesite.home.views.player_of", lambda player: 1 / 0)
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    for headers in ({}, HTMX):
        assert "Check the address" in client.get("/nowhere/", headers=headers).text
        assert "Reload it" in client.post("/path/1/", headers=headers).text
        assert "Try again in a moment" in client.get("/", headers=headers).text
    assert "ALLOWED_HOSTS" in client.get("/path/", HTTP_HOST="elsewhere.example").text


def test_expired_sessions_and_their_guests_are_pruned(ada, guest, time_machine):
    time_machine.move_to(ada.player.created)
    returning = Client()
    for client in (ada, guest, returning):
        finish(client, 1)
    new_draft(guest, "S . F")
    for _ in range(2):
        time_machine.shift(timedelta(days=200))
        returning.get("/path/")
        prune()
    assert (Player.objects.count(), Session.objects.count(), Board.objects.get(number=1).plays) == (2, 1, 2)
    assert (Draft.objects.count(), Tally.objects.count(), returning.get("/path/2/").status_code) == (0, 0, 200)


def test_adopting_a_new_key_keeps_guests_and_signs_accounts_out(ada, guest, settings):
    finish(guest, 1)
    assert guest.get("/healthz").json()["workers"] == {"par": "silent", "slow": "silent"}
    settings.SECRET_KEY = "a new key"
    assert "adopt_key" in Client().get("/healthz").json()["secret_key"]
    call_command("adopt_key")
    replies = [Client().get("/healthz"), guest.get("/path/2/"), ada.get("/accounts/")]
    assert [reply.status_code for reply in replies] == [200, 200, 302]


def test_sessions_that_a_process_with_the_old_key_wrote_lock_nobody_out(ada, guest, settings):
    old, settings.SECRET_KEY = settings.SECRET_KEY, "a new key"
    call_command("adopt_key")
    settings.SECRET_KEY = old
    finish(guest, 1)
    settings.SECRET_KEY = "a new key"
    assert guest.get("/path/2/").status_code == 200
    assert ada.post("/accounts/login/", {"login": "ada", "password": PASSWORD}).status_code == 302
    assert ada.get("/accounts/").status_code == 200


def test_settings_do_not_lead_back_to_an_address_that_only_takes_a_post(ada):
    refusal = ada.post("/editor/surprise/")
    assert (refusal.status_code, 'href="/settings/"' in refusal.text) == (400, True)


@pytest.mark.parametrize("away", ["//example.org", "https://example.org/", "/\\example.org", "/\t/example.org", "home"])
def test_settings_cannot_lead_off_the_site(guest, away):
    chosen = {"theme": "dark", "sounds": "on", "shortcuts": "on"}
    assert guest.post("/settings/", chosen, query_params={"next": away}).url == "/"
    assert 'data-theme="dark"' in guest.get("/path/").text
