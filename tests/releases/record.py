"""Records a small site in today's schema, for every later release to open."""

import gzip
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from games.engines.five_dice import CLASSIC
from tests.live_site import LiveSite
from tests.visitor import Visitor

KEY = "the key of the recorded site"
POPULATE = """
import time_machine
from games.five_dice.table_file import BONUS_TABLE, TABLE
from tests.community import populate
TABLE.get()
BONUS_TABLE.get()
with time_machine.travel("2026-11-01") as clock:
    populate(0, clock, accounts=5, steps=48)
"""
# A download shows a day's secret only once that day is over, and the record must read the same on any later day.
END_THE_DAY = """
from games.five_dice.models import DailyDice, Game
for model in (DailyDice, Game):
    model.objects.exclude(day=None).update(day="2026-11-01")
"""
# The recorded sessions must not run out as the years pass.
RENEW = "from games.players.models import Session; Session.objects.update(expire_date='2999-01-01T00:00Z')\n"
EVERYTHING = """
import json
from django.core.serializers.json import DjangoJSONEncoder
from dicesite.accounts import account_data
from games.players.models import Player
print(json.dumps({player.pk: account_data.export(player) for player in Player.objects.all()}, cls=DjangoJSONEncoder))
"""


def play_with_others(author, guest):
    """Gives pages of the guest's, each with words that it must go on showing."""
    live = author.post("/five-dice/", kind="friends").headers["Location"]
    guest.post(live, do="join", name="Cleo")
    author.post(live, do="start")
    author.move(live, version=0, do="roll")
    group = "/".join(author.post("/groups/new/gentle/", name="Year 5").headers["Location"].split("/")[:3]) + "/"
    guest.post(group, nickname="Sam")
    author.post("/sets/gentle/report/", reason="A report of a set")
    dealt = guest.post("/practice/").headers["Location"]
    guest.move(dealt, route="", button="hint")
    todays = guest.post("/five-dice/today/").headers["Location"]
    for turn, box in enumerate(CLASSIC.boxes):
        guest.move(todays, version=2 * turn, do="roll")
        guest.move(todays, version=2 * turn + 1, do=f"{box.key}!")
    asked = {name: guest.field("/five-dice/drills/", name) for name in ("dice", "rolls_left", "card", "times")}
    open_box = re.search(r'name="do"\s+value="(?!roll)(\w+)"', guest.get("/five-dice/drills/").text)[1]
    assert guest.post("/five-dice/drills/", do=open_box, **asked).status_code == 302
    return {live: "Cleo", group: "Sam", "/practice/": "Continue your board"}


def meet_and_choose(author, guest):
    """Gives more pages of the guest's."""
    for player in (author, guest):
        player.play_out(duel := player.post("/five-dice/duel/").headers["Location"])
    author.play_out(author.post("/five-dice/", kind="solo", rules="nordic").headers["Location"], boxes=15)
    slow = author.post("/five-dice/", kind="friends", pace="days").headers["Location"]
    guest.post(slow, do="join", name="Dora")
    author.post(slow, do="start")
    league = "/".join(author.post("/groups/new/", name="Kin", nickname="Me").headers["Location"].split("/")[:3]) + "/"
    guest.post(league, nickname="Nan")
    author.wait_for_par(draft := author.draft("S / / .\n. F . ."))
    icy = author.post(f"{draft}publish/", layout=author.field(draft, "layout"), title="Frost").headers["Location"]
    icy, fan = icy.partition("?")[0], Visitor(author.site).sign_up()
    for player in (guest, fan):
        player.move(icy, route="SE")
    assert fan.post(f"{icy}like/", liked="yes").status_code == 302
    assert author.post("/settings/", language="sv", theme="dark", sounds="on", shortcuts="on").status_code == 302
    return {f"{duel}result/": author.name, slow: "Dora", league: "Nan", icy: "Your best"}


def record(folder, site):
    site.python(POPULATE)
    author, guest = Visitor(site).sign_up(), Visitor(site)
    author.wait_for_par(draft := author.draft("title: Café\nflag: 6\nS...\n.#4.\n...*\n...F"))
    board = author.post(f"{draft}publish/", layout=author.field(draft, "layout"), title="Café", note="Hello")
    author.post(f"{board.headers['Location']}report/", reason="A report")
    guest.move("/path/1/", route="NE", button="hint")
    guest.move(game := guest.start_game(), version=0, do="roll")
    facts = {"account": author.name, "guest": guest.cookies, "game": game, "draft": guest.draft("S # #")}
    facts["pages"] = play_with_others(author, guest) | meet_and_choose(author, guest)
    site.stop()
    folder.mkdir()
    facts["players"] = json.loads(site.python(END_THE_DAY + RENEW + EVERYTHING))
    (folder / "facts.json.gz").write_bytes(gzip.compress(json.dumps(facts).encode()))
    assert site.run("backup", folder / "backup.jsonl.gz").returncode == 0
    with closing(sqlite3.connect(site.folder / "data/dicesite.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(site.folder / "copy")])
    (folder / "dicesite.sqlite3.gz").write_bytes(gzip.compress((site.folder / "copy").read_bytes()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, LiveSite(Path(scratch), plain=True, SECRET_KEY=KEY) as running:
        record(Path(__file__).parent.resolve() / sys.argv[1], running)
