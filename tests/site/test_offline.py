"""What the service worker is given to store."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from dicesite.version import site_version
from editor.sets.models import BoardSet
from editor.sets.shipped import load_shipped_sets
from games.dice_path.services.daily import todays_board
from games.dice_path.streak import streak_of
from games.engines.dice_path import solve
from games.players.models import Player
from tests.moves import HTMX, finish, send, start_game

pytestmark = pytest.mark.usefixtures("twelve")


@pytest.mark.slow
def test_the_stored_pages_are_the_same_for_everyone_and_name_nobody(ada, guest):
    load_shipped_sets()
    finish(ada, 1)
    stored = ada.get("/offline/site.json").json()
    assert stored == guest.get("/offline/site.json").json()
    assert len(stored["pages"]) == 2 + 12 + sum(each.boards().count() for each in BoardSet.objects.all())
    assert [address for address, page in stored["pages"].items() if re.search(r"\bAda\b|player-\d|csrfm", page)] == []

    BoardSet.objects.filter(slug="gentle").update(hidden=True)
    fewer = guest.get("/offline/site.json").json()
    assert fewer["version"] == guest.get("/offline/progress.json").json()["stored"] != stored["version"]
    assert not any("/gentle/" in address for address in fewer["pages"])


def test_progress_is_the_askers_own(ada, bob):
    finish(ada, 1)
    send(ada, "/path/2/", "")
    told = ada.get("/offline/progress.json").json()
    assert [board["stars"] for board in told["boards"].values()] == [3, 0]
    assert len(told["unlocked"]) == 2
    assert bob.get("/offline/progress.json").json()["boards"] == {}


def test_the_mark_changes_with_the_person_and_is_not_the_token(ada):
    def mark():
        [cookie] = [cookie for name, cookie in ada.cookies.items() if name.startswith("dicesite_visit")]
        return cookie.value

    ada.get("/")
    before = mark()
    assert all(before not in cookie.value for name, cookie in ada.cookies.items() if "session" in name)
    ada.post("/accounts/logout/")
    assert mark() != before


@pytest.mark.parametrize(("hours_ago", "streak"), [(20, 1), (0, 0)])
def test_a_stored_daily_counts_for_the_streak_if_it_was_won_on_its_day(time_machine, hours_ago, streak):
    time_machine.move_to("2030-01-07T12:00Z")
    board, guest = todays_board(), Client()
    [page] = guest.get("/offline/daily.json").json()["pages"].values()
    time_machine.move_to(timezone.now() + timedelta(hours=21))
    proof = re.search(r'name="opened"\s+value="(.*?)"', page)[1]
    send(guest, board.get_absolute_url(), solve(board.puzzle).route, opened=proof, age=hours_ago * 3600)
    assert streak_of(Player.objects.get()).current == streak


@pytest.mark.parametrize("is_old", [False, True])
def test_a_page_from_before_an_upgrade_has_its_move_made_and_gets_no_new_markup(ada, is_old):
    game, headers = start_game(ada), HTMX | {"Site-Version": "earlier" if is_old else site_version()}
    reply = ada.post(game.get_absolute_url(), {"do": "roll", "version": 0}, headers=headers)
    game.refresh_from_db()
    assert (game.version, "HX-Refresh" in reply, reply.content == b"") == (1, is_old, is_old)
