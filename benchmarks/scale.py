"""Times every table, the gallery and a profile on a small and a large scratch site. Exits 1 on a missed target.

Uses a scratch SQLite file, or the empty PostgreSQL database that SCRATCH_DATABASE_URL names.
"""

import os
import sys
import tempfile
import time
from statistics import median

SIZES = [(10_000, 1_000), (100_000, 10_000)]
REPEATS = 25
TABLES = ["stars", "stars-month", "five-dice", "five-dice-month", "five-dice-week", "accuracy", "authors", "path/1"]
TABLES += ["duels", "duels-week"]
FIRST_PAGES = ["/scores/", "/scores/overall/", *(f"/scores/{name}/" for name in TABLES), "/boards/", "/players/viewer/"]
FIRST_PAGES += ["/boards/?sort=popular", "/boards/?sort=hardest"]
STAFF_PAGES = ["/staff/", "/staff/reports/", "/staff/log/", "/admin/players/player/", "/admin/dice_path/board/"]
OTHERS = ["/scores/overall/?page={last}", "/boards/?q=nowhere", "/boards/?piece=gems&size=medium&unfinished=on&page=3"]


def measure(client, address: str) -> tuple[float, int]:
    from django.db import connection

    queries, seconds = [], []
    assert client.get(address).status_code == 200
    with connection.execute_wrapper(lambda execute, *query: queries.append(1) or execute(*query)):
        client.get(address)
    for _ in range(REPEATS):
        began = time.perf_counter()
        client.get(address)
        seconds.append(time.perf_counter() - began)
    return median(seconds) * 1000, len(queries)


def pairing(client) -> tuple[float, int]:
    """A press that takes a waiting game. Each is then put out of the way, so that the next pairs afresh."""
    from django.db import connection

    from games.five_dice.models import Duel

    queries, seconds = [], []
    for _ in range(REPEATS):
        queries.clear()
        began = time.perf_counter()
        with connection.execute_wrapper(lambda execute, *query: queries.append(1) or execute(*query)):
            client.post("/five-dice/duel/")
        seconds.append(time.perf_counter() - began)
        assert Duel.objects.playing().exclude(rival=None).update(state=Duel.State.VOID) == 1
    return median(seconds) * 1000, len(queries)


def run() -> bool:
    import django

    django.setup()
    from django.test import Client

    from benchmarks import crowd
    from dicesite.serving.preparation import prepare_database, prepare_static_files

    prepare_database()
    prepare_static_files()
    client, figures = Client(SERVER_NAME="localhost"), {address: [] for address in FIRST_PAGES + OTHERS}
    client.force_login(viewer := crowd.viewer().user)
    for players, boards in SIZES:
        crowd.grow(players, boards)
        for address, found in figures.items():
            found.append(measure(client, address.format(last=players // 25)))
    met = True
    crowd.fill_inbox(viewer.player)
    for name, (milliseconds, queries) in {"pairing": pairing(client), "/inbox/": measure(client, "/inbox/")}.items():
        print(f"{name:53} {milliseconds:14.1f} ms {queries:10} queries ", "" if milliseconds < 50 else "MISSED")
        met &= milliseconds < 50
    viewer.is_staff = viewer.is_superuser = True
    viewer.save()
    for address in [*STAFF_PAGES, "/sitemap.xml"]:
        milliseconds, queries = measure(client, address)
        print(f"{address:53} {milliseconds:14.1f} ms {queries:10} queries ", "" if milliseconds < 300 else "MISSED")
        met &= milliseconds < 300
    for address, [(small, few), (large, many)] in figures.items():
        good = few == many and large < 100 and (large <= 2 * small or address in OTHERS)
        print(
            f"{address:53} {small:5.1f} ms {large:5.1f} ms  x{large / small:.2f} {many:3} queries ",
            "" if good else "MISSED",
        )
        met &= good
    print(
        "Targets: fixed queries, 100 ms, first pages x2; 50 ms for duels and news; 300 ms for staff.",
        "All met." if met else "MISSED.",
    )
    return met


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DICESITE_DATA=folder, DATABASE_URL=os.environ.get("SCRATCH_DATABASE_URL", ""))
        os.environ.update(DJANGO_SETTINGS_MODULE="dicesite.settings", SITE_URL="")
        return 0 if run() else 1


if __name__ == "__main__":
    sys.exit(main())
