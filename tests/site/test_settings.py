"""Reading and checking the settings. tests/deployment tries them against real servers."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.test import Client

from dicesite import checks, environment
from tests.live_site import LiveSite

READERS = {
    "DATABASE_URL": ("postgres", lambda: environment.database(None)),
    "REDIS_URL": ("redis", environment.redis_url),
    "EMAIL_URL": ("smtps", environment.mail),
}


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(
    "password", ["secret#x", "secret/x", "12#secret", "12/secret", "/secret", "?secret", "[secret"]
)
def test_a_password_that_needs_encoding_is_explained_and_not_repeated(monkeypatch, name, password):
    scheme, read = READERS[name]
    monkeypatch.setenv(name, f"{scheme}://user:{password}@localhost/0")
    with pytest.raises(ImproperlyConfigured, match=f"{name}.*percent-encode") as refusal:
        read()
    assert "secret" not in str(refusal.value)


def test_an_encoded_password_and_an_at_sign_in_an_option_are_read(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://user:a%23b%2Fc@localhost/site?application_name=me@here")
    database = environment.database(None)
    assert (database["PASSWORD"], database["OPTIONS"]["application_name"]) == ("a#b/c", "me@here")


@pytest.mark.parametrize(("port", "way"), [("", "SSL"), (":465", "SSL"), (":587", "TLS")])
def test_smtps_is_implicit_tls_except_on_the_ports_of_starttls(monkeypatch, port, way):
    monkeypatch.setenv("EMAIL_URL", f"smtps://localhost{port}")
    assert [name for name in environment.mail() if name.startswith("EMAIL_USE_")] == [f"EMAIL_USE_{way}"]


@pytest.mark.parametrize(
    ("given", "used"), [("", "?ssl_cert_reqs=required&ssl_check_hostname=true"), ("?ssl_cert_reqs=none",) * 2]
)
def test_redis_certificates_are_checked_unless_the_address_says_not(monkeypatch, given, used):
    monkeypatch.setenv("REDIS_URL", f"rediss://localhost{given}")
    assert environment.redis_url() == f"rediss://localhost{used}"


@pytest.mark.parametrize("host", [None, "::1", "192.168.0.2", "laptop", "würfel.example"])
def test_the_default_sender_passes_its_own_check(settings, host):
    settings.DEFAULT_FROM_EMAIL = environment.sender('Würfel, "Inc." <3', host)
    assert checks.site_settings() == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SIGNUPS", "off"),
        ("CONTACT_EMAIL", "the owner"),
        ("DEFAULT_FROM_EMAIL", "Dice Club"),
        ("DEFAULT_FROM_EMAIL", "a@dice.example, b@dice.example"),
        ("DEFAULT_FROM_EMAIL", "Dice\nClub <a@dice.example>"),
    ],
)
def test_serve_refuses_a_wrong_setting_by_name(settings, name, value):
    setattr(settings, name, value)
    with pytest.raises(CommandError, match=name) as refusal:
        call_command("serve", "--only=workers")
    assert refusal.value.returncode == 2


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"EMAIL_IS_SENT": True}, "DEFAULT_FROM_EMAIL"),
        ({"ALLOWED_HOSTS": ["*", ".dice.example", "[::1]", "dice.example:8000"]}, "dice.example:8000"),
        ({"ALLOWED_HOSTS": ["https://dice.example"]}, "ALLOWED_HOSTS"),
        ({"SECURE_SSL_REDIRECT": True}, "TRUSTED_PROXIES"),
        ({"SECURE_SSL_REDIRECT": True, "TRUSTED_PROXIES": 1, "DEBUG": True}, "DEBUG"),
    ],
)
def test_a_doubtful_setting_gets_a_warning(settings, given, named):
    for name, value in given.items():
        setattr(settings, name, value)
    [warning] = checks.site_settings() + checks.trusted_proxy()
    assert named in str(warning)
    assert not warning.is_serious()


def test_a_form_from_an_unknown_origin_names_the_settings(db, caplog):
    reply = Client(enforce_csrf_checks=True).post("/settings/", headers={"Origin": "https://testserver:8443"})
    assert (reply.status_code, "SITE_URL" in reply.text, "SITE_URL" in caplog.text) == (403, True, True)


@pytest.mark.slow
def test_solve_escapes_a_title_that_the_terminal_cannot_show(tmp_path):
    (tmp_path / "board.txt").write_text("title: Café\nS . F", encoding="utf-8")
    done = LiveSite(tmp_path, PYTHONIOENCODING="ascii").run("solve", "board.txt")
    assert (done.returncode, r"Caf\xe9" in done.stdout) == (0, True)
