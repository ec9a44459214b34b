"""Reads the environment variables behind the settings, and explains any that are wrong."""

import os
import pwd
import re
import secrets
import shlex
import tempfile
from contextlib import suppress
from email.headerregistry import Address
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import validate_email

from games.data_folder import data_folder

env = environ.Env()

_ENCODING = "In a user name or password, percent-encode # as %23, / as %2F, ? as %3F, [ as %5B and ] as %5D."
_STARTTLS_PORTS = (25, 587)
# What the site must be able to change in the data folder. Anything else there, such as lost+found, is not its own.
_WRITTEN = (
    *("dicesite.sqlite3", "dicesite.sqlite3-*", "prepare.lock", "queue", "schedule*"),
    *("static", "static/**/*", "fonts", "fonts/**/*", "locale", "locale/making.lock"),
)


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def count(name: str) -> int:
    if not (text(name) or "0").isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, such as 0 or 1, not “{text(name)}”.")
    return int(text(name) or 0)


def address(name: str, *schemes: str, path: str = ".*") -> str:
    url = text(name)
    if url and url.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{each}://' for each in schemes)}")
    if not _splits_cleanly(url):
        # The message quotes none of it, since the piece at fault is often part of a password.
        raise ImproperlyConfigured(f"{name} has a bad port, or a character out of place. {_ENCODING}")
    if url and not urlsplit(url).hostname and url.startswith(("http", "redis", "smtp")):
        raise ImproperlyConfigured(f"{name} needs a host name after ://")
    if not re.fullmatch(path, urlsplit(url).path):
        raise ImproperlyConfigured(f"{name} cannot have the path “{urlsplit(url).path}”.")
    return url


def _splits_cleanly(url: str) -> bool:
    """A bare /, ? or # in a password ends the host's part early, and leaves the @ stranded after it."""
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return False
    first_option, _, _ = parts.query.partition("=")
    stranded = parts.netloc and "@" in parts.path + first_option
    return not stranded and "#" not in url


def is_email_address(value: str) -> bool:
    try:
        validate_email(value)
    except ValidationError:
        return False
    return True


def language(known: list[str]) -> str:
    """The site's default. `de_DE.UTF-8` means `de`, and the first that is known is the default."""
    given = text("LANGUAGE_CODE")
    wanted = given.lower().replace("_", "-").partition(".")[0] or known[0]
    alike = [code for code in known if code.partition("-")[0] == wanted.partition("-")[0]]
    if not alike:
        raise ImproperlyConfigured(f"LANGUAGE_CODE is {given!r}. The site has {', '.join(known)}.")
    return wanted if wanted in alike else alike[0]


def writable_data_folder() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        whose = f", which belongs to {_owner(folder)}" if os.access(folder, os.F_OK, effective_ids=True) else ""
        cause = f"Cannot write to the data folder {folder}{whose}: {error.strerror}. Set DICESITE_DATA to another."
        raise ImproperlyConfigured(cause) from error
    _require_access(folder / "secret-key", os.R_OK, folder)
    for pattern in _WRITTEN:
        for path in folder.glob(pattern):
            _require_access(path, os.R_OK | os.W_OK, folder)
    return folder


def _require_access(path: Path, mode: int, folder: Path) -> None:
    """A command that is run as root leaves files that the site's own user cannot use."""
    if os.access(path, mode, effective_ids=True) or not path.exists():
        return
    user, owner = _user_name(os.geteuid()), _owner(path)
    command = "chmod -R u+rwX" if owner == user else f"chown -R {user}"
    raise ImproperlyConfigured(
        f"The user {user} cannot use {path}, which belongs to {owner}. Run dicesite's commands as the site's own user. "
        f"If that is {user}, mend this as root with: {command} {shlex.quote(str(folder))}"
    )


def _owner(path: Path) -> str:
    return _user_name(path.stat().st_uid)


def _user_name(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:  # as in a container
        return str(uid)


def secret_key(folder: Path) -> str:
    """Generated once. Linking a finished file into place lets processes that start together agree on it."""
    if given := text("SECRET_KEY"):
        return given
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            path.hardlink_to(draft.name)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if url := address("DATABASE_URL", "postgres", "postgresql"):
        postgres: dict[str, Any] = env.db_url_config(url)
        # Preparing statements nearly halves PostgreSQL's own work for a move.
        prepared = {"server_side_binding": True, "prepare_threshold": 2}
        # A server that vanishes without closing its connections is given up after ten seconds.
        patience = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 5, "keepalives_interval": 2}
        options = {**patience, **prepared, **postgres.get("OPTIONS", {})}
        if env.parse_value(str(options.pop("pgbouncer", "")), bool):
            # In transaction mode, the next statement may reach a server that lacks this one's state.
            options["prepare_threshold"] = None
            postgres["DISABLE_SERVER_SIDE_CURSORS"] = True
        return postgres | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
    path = folder / "dicesite.sqlite3"
    if not path.exists():
        path.touch(mode=0o600)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # A commit is on the disk before it is acknowledged. On macOS, only fullfsync gets past the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


def redis_url() -> str:
    """kombu accepts any certificate unless the address says otherwise."""
    url = address("REDIS_URL", "redis", "rediss", path="/?[0-9]*")
    if not url.startswith("rediss://"):
        return url
    server, _, query = url.partition("?")
    options = {"ssl_cert_reqs": "required"} | dict(parse_qsl(query))
    if options["ssl_cert_reqs"].lower().endswith("required"):
        options.setdefault("ssl_check_hostname", "true")
    return f"{server}?{urlencode(options)}"


def mail() -> dict[str, Any]:
    url = address("EMAIL_URL", "smtp", "smtps", "smtp+tls", "smtp+ssl", "filemail", "consolemail")
    # django-environ takes smtps for STARTTLS, which is right only on that protocol's own ports.
    if url.startswith("smtps://") and urlsplit(url).port not in _STARTTLS_PORTS:
        url = url.replace("smtps", "smtp+ssl", 1)
    settings: dict[str, Any] = env.email_url_config(url or "consolemail://")
    return settings


def sender(site_name: str, host: str | None) -> str:
    domain = host if host and is_email_address(f"no-reply@{host}") else "localhost"
    return text("DEFAULT_FROM_EMAIL") or str(Address(site_name, "no-reply", domain))
