"""Times the owner's slow commands and a big account's sign-in, on a scratch SQLite site of invented players."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

REBUILT, RESTORED, RESULTS = 500, 10_000, 10_000


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def run(folder: Path) -> None:
    import django

    django.setup()
    from django.core.management import call_command
    from django.test import Client

    from benchmarks import crowd
    from dicesite.serving.preparation import prepare_database
    from games.dice_path.models import Board, Progress
    from games.engines.dice_path import solve
    from games.five_dice.table_file import TABLE

    prepare_database()
    TABLE.get()
    viewer = crowd.viewer()
    crowd.grow(REBUILT, 50)
    for board in Board.objects.all():
        Progress.objects.filter(board=board).update(best_route=solve(board.puzzle).route)
    print(f"rebuild_tables: {1000 * timed(lambda: call_command('rebuild_tables')) / REBUILT:.1f} ms a player")

    crowd.grow(RESTORED, RESULTS)
    call_command("backup", folder / "site.gz")
    print(f"restore of {RESTORED:,}: {timed(lambda: call_command('restore', folder / 'site.gz', '--replace')):.1f} s")

    finish = viewer.progress.values("best_route", "best_rolls", "best_at", "stars", "first_finish_at")[0]
    Progress.objects.bulk_create(Progress(player=viewer, board=board, **finish) for board in Board.objects.in_gallery())
    viewer.user.set_password("secret")
    viewer.user.save()
    guest = Client(SERVER_NAME="localhost")
    guest.post("/path/1/", {"route": "N"})
    seconds = timed(lambda: guest.post("/accounts/login/", {"login": "viewer", "password": "secret"}).url)
    print(f"sign-in to {RESULTS:,} results after one guest move: {seconds:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(DICESITE_DATA=scratch, DATABASE_URL="", SITE_URL="")
        os.environ.update(DJANGO_SETTINGS_MODULE="dicesite.settings")
        sys.exit(run(Path(scratch)))
