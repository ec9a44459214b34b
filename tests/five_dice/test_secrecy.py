"""Who sees a game's secret and its rolls, and checking its dice."""

import json
import re
import subprocess
import sys
from datetime import timedelta

import pytest

from dicesite.accounts import account_data
from games.five_dice import secrecy
from tests.five_dice.playing import (
    TODAY,
    at,
    checker_in_the_docs,
    played,
    words,
)
from tests.moves import act, play_out, start_at, start_game

pytestmark = pytest.mark.usefixtures("table")
DAY = timedelta(days=1)


def test_the_secret_reaches_no_page_before_the_end(ada):
    game = start_game(ada)
    address = game.get_absolute_url()
    replies = [act(ada, game, "roll"), ada.get(address), ada.get(f"{address}review/"), ada.get(f"{address}game.json")]
    replies.append(ada.get(f"{address}fair/"))
    assert secrecy.fingerprint(game) in replies[-1].text
    assert not any(game.secret in reply.text for reply in replies)
    act(ada, game, "any")
    play_out(ada, game)
    assert game.secret in ada.get(f"{address}fair/").text


def test_hashes_and_secrets_are_behind_one_link(ada):
    game = start_game(ada)
    address = game.get_absolute_url()
    pages = [ada.get(address).text]
    play_out(ada, game)
    pages += [ada.get(address).text, ada.get(f"{address}review/").text]
    jargon = f"hash|secret|hmac|sha-256|{game.secret}|{secrecy.fingerprint(game)}"
    assert [re.findall(jargon, page, re.IGNORECASE) for page in pages] == [[], [], []]
    assert [page.count(f"{address}fair/") for page in pages] == [1, 1, 1]


def test_the_record_is_offered_once_there_is_one(ada):
    game = start_game(ada)
    assert "game.json" not in ada.get(f"{game.get_absolute_url()}fair/").text
    play_out(ada, game)
    assert "game.json" in ada.get(f"{game.get_absolute_url()}fair/").text


def test_the_lines_in_the_docs_check_a_finished_game(ada, tmp_path):
    def check(record):
        (tmp_path / "game.json").write_text(json.dumps(record))
        lines = checker_in_the_docs()
        return subprocess.run([sys.executable, "-c", lines], cwd=tmp_path, capture_output=True, check=False)

    play_out(ada, game := start_game(ada, "computers", computer1="expert"))
    record = ada.get(f"{game.get_absolute_url()}game.json").json()
    assert b"fixed before" in check(record).stdout
    record["log"][0] = f"roll {int(record['log'][0][5]) % 6 + 1}{record['log'][0][6:]}"
    assert check(record).returncode == 1


def shows_secret(client, game):
    pages = [at(game, page) for page in ("", "result/", "review/", "retry/", "dice/", "fair/", "game.json")]
    texts = [client.get(page, follow=True).text for page in pages]
    return {game.secret in text for text in [*texts, json.dumps(account_data.export(client.player), default=str)]}


def test_the_secret_waits_for_the_end_of_the_day_and_of_every_game_on_it(ada, bob, time_machine):
    game, late = played(ada), start_at(bob, TODAY)
    assert shows_secret(ada, game) == shows_secret(bob, late) == {False}
    time_machine.shift(DAY)
    assert shows_secret(ada, game) == {False}
    play_out(bob, late)
    assert ada.get(at(game, "game.json")).json()["secret"] == game.secret
    assert game.secret in ada.get(at(game, "fair/")).text


def test_a_game_left_open_holds_the_secret_back_for_one_day_only(ada, bob, guest, time_machine):
    game = played(ada)
    start_at(bob, TODAY)
    time_machine.shift(DAY)
    assert "still finishing" in words(guest.get(at(game, "dice/")))
    assert guest.post(at(game, "dice/")).status_code == 409
    time_machine.shift(DAY)
    assert guest.get(at(game, "game.json")).json()["secret"] == game.secret
    replay = played(guest, at(game, "dice/"))
    assert (replay.log, replay.day) == (game.log, None)


def test_the_days_rolls_are_shown_only_to_those_who_have_finished_them(ada, bob, guest):
    game = played(ada)
    act(bob, bobs := start_at(bob, TODAY), "roll")
    for client in (guest, bob):
        for page in ("", "result/", "review/", "review/?at=3", "dice/"):
            reply = client.get(at(game, page), follow=True)
            assert reply.wsgi_request.path == at(game, "dice/")
            assert ('class="hand"' in reply.text, "scorecard" in reply.text) == (False, False)
        assert [client.get(at(game, page)).status_code for page in ("retry/", "game.json")] == [403, 403]
    play_out(bob, bobs)
    assert bob.get(at(game, "review/")).status_code == 200
    assert "Both cards" in words(bob.get(at(game, "dice/")))
