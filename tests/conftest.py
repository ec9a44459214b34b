import os
import shutil
from itertools import chain

import pytest
from django.contrib.auth import get_user_model
from django.db import connection
from django.test import Client
from hypothesis import settings

from dicesite import incidents
from games.dice_path.models import Board
from games.dice_path.services.twelve import load_twelve
from games.five_dice.table_file import BONUS_TABLE, TABLE, TABLES
from games.players.sessions import installation_name
from tests import clock, prepared
from tests.live_site import LiveSite
from tests.prepared_sites import migrated_sqlite, postgres_template
from tests.services import Postgres, Redis, new_database, site_database
from tests.visitor import PASSWORD

# `make test-deployment` names it.
collect_ignore = ["deployment"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"A skip is a failure in CI. {report.longrepr[-1]}"
    return report


def pytest_itemcollected(item):
    needs_servers = item.path.parent.name in ("browser", "faults", "scripts")
    if needs_servers or {"site", "postgres", "redis"} & set(item.fixturenames):
        item.add_marker("slow")
        item.add_marker("served")
    if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
        item.add_marker("database")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The slow folders go first, so that the test processes end together. Within each, the order stays shuffled."""
    first = ["browser", "releases", "faults"]
    items.sort(key=lambda item: first.index(folder) if (folder := item.path.parent.name) in first else len(first))


@pytest.fixture(scope="session", autouse=True)
def the_tests_own_date():
    with clock.travel():
        yield


@pytest.fixture(autouse=True)
def no_incidents_from_other_tests(monkeypatch):
    """Nor of this one's own slowness, which would add queries on a busy machine."""
    monkeypatch.setattr(incidents, "SLOW_SECONDS", 15)
    incidents._untold.clear()


@pytest.fixture(autouse=True)
def seeded_boards(monkeypatch):
    prepared.seed_the_generators(monkeypatch.setattr)


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker, tmp_path_factory):
    """Each process copies one migrated database."""
    if server := os.environ.get("TEST_DATABASE_URL"):
        copy = new_database(server, f"TEMPLATE {postgres_template(server, started=False)}")
        connection.settings_dict["NAME"] = copy.rpartition("/")[2]
    else:
        connection.settings_dict["NAME"] = shutil.copy(migrated_sqlite(), tmp_path_factory.mktemp("database"))
        connection.settings_dict["OPTIONS"]["init_command"] = "PRAGMA synchronous=OFF"
    with django_db_blocker.unblock():
        installation_name()
    yield
    with django_db_blocker.unblock():
        connection.close()


@pytest.fixture(scope="session")
def twelve_as_loaded():
    return []


@pytest.fixture
def twelve(db, twelve_as_loaded):
    """Solves the twelve for the first test, and copies those rows for the rest."""
    if twelve_as_loaded:
        Board.objects.bulk_create(Board(**row | {"id": None}) for row in twelve_as_loaded)
    else:
        load_twelve()
        twelve_as_loaded += Board.objects.twelve().values()


@pytest.fixture
def sign_up(db):
    """Makes an account, and gives a client signed in to it, which knows its `player`."""

    def sign_up(name):
        user = get_user_model()(username=name.lower())
        user.typed_name = name
        user.set_password(PASSWORD)
        user.save()
        client = Client()
        client.force_login(user)
        client.player = user.player
        return client

    return sign_up


@pytest.fixture
def ada(sign_up):
    return sign_up("Ada")


@pytest.fixture
def bob(sign_up):
    return sign_up("Bob")


@pytest.fixture
def guest(db):
    return Client()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real `dicesite serve`, shared by the tests that do it no harm."""
    server = os.environ.get("TEST_DATABASE_URL")
    with LiveSite(tmp_path_factory.mktemp("site"), DATABASE_URL=site_database(server) if server else "") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.programs:
        pytest.skip("Install PostgreSQL, as with: apt install postgresql")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    if not Redis.program:
        pytest.skip("Install Redis, as with: apt install redis-server")
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def table():
    """The Classic card's whole-game table. Every card's tables are then ready for the site in this process too."""
    prepared.link_tables(TABLE.path.parent)
    for each in chain(*TABLES.values()):
        each.get()
    return TABLE.get()


@pytest.fixture(scope="session")
def bonus_table(table):
    return BONUS_TABLE.get()


@pytest.fixture
def staff(sign_up):
    client = sign_up("Staff")
    get_user_model().objects.filter(username="staff").update(is_staff=True, is_superuser=True)
    return client
