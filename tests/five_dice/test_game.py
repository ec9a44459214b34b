import json
import re
import subprocess
import sys

import pytest

from games.engines.five_dice import Box
from games.five_dice.models import Game
from games.five_dice.services import own, turns
from games.five_dice.table_file import TABLE
from games.five_dice.tasks import judge_waiting
from games.players.models import Standing
from tests.live_site import ROOT
from tests.moves import HTMX, act, play_out, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table")


def with_log(game, *lines):
    Game.objects.filter(pk=game.pk).update(log="".join(f"{line}\n" for line in lines), version=len(lines))
    return Game.objects.get(pk=game.pk)


def test_a_reload_shows_the_same_dice_and_holds(guest):
    game = start_game(guest)
    act(guest, game, "roll")
    act(guest, game, "roll", hold=[0, 4])
    shown = guest.get(game.get_absolute_url()).context["scene"].dice
    assert tuple(die.face for die in shown) == game.now.dice
    assert [die.held for die in shown] == [True, False, False, False, True]


def test_a_replayed_request_acts_once_and_the_stale_page_catches_up(ada):
    game = start_game(ada)
    act(ada, game, "roll")
    reply = act(ada, game, "roll", version=0)
    assert (reply.status_code, game.version) == (409, 1)
    assert 'name="version" value="1"' in reply.text


def test_of_two_requests_on_one_version_only_the_first_is_stored(ada):
    first = start_game(ada)
    second = Game.objects.get()
    own.roll(ada.player, first, [])
    with pytest.raises(turns.Stale):
        own.roll(ada.player, second, [])


@pytest.mark.parametrize(
    ("log", "do", "hold", "cause"),
    [
        (["roll 12346 -----"] * 3, "roll", [], "third roll"),
        (["roll 12346 -----", "fill any", "roll 12346 -----"], "any", [], "already filled"),
        ([], "ones", [], "Roll before"),
        ([], "coach!", [], "Roll first"),
        (["roll 12346 -----"], "roll", [5], "only five dice"),
        (["roll 12346 -----"], "roll", [0, 1, 2, 3, 4], "All five"),
        (["roll 12346 -----"], "sevens", [], "no such move"),
    ],
)
def test_a_refusal_is_explained_and_changes_nothing(ada, log, do, hold, cause):
    game = with_log(start_game(ada), *log)
    reply = act(ada, game, do, hold=hold)
    assert reply.status_code in (400, 422)
    assert (cause in reply.text, game.version, game.coached) == (True, len(log), False)


def test_another_players_game_is_refused(ada, bob, guest):
    game = start_game(ada)
    for outsider in (bob, guest):
        assert outsider.get(game.get_absolute_url()).status_code == 403
        assert "another player" in act(outsider, game, "roll").text
    assert game.version == 0


def test_a_zero_asks_first_only_while_rolls_remain(ada):
    game = with_log(start_game(ada), "roll 12346 -----")
    assert "Take 0 in Fives?" in act(ada, game, "fives").text
    assert game.version == 1
    game = with_log(game, *["roll 12346 -----"] * 3)
    act(ada, game, "fives")
    assert game.now.card.scores[Box.FIVES] == 0


def test_boxes_that_the_wild_rule_forbids_say_why(ada):
    game = with_log(start_game(ada), "roll 33333 -----", "fill five_alike", "roll 11111 -----")
    page = ada.get(game.get_absolute_url()).text
    assert (page.count("Wild: Ones first"), page.count('class="offer')) == (11, 1)
    assert "worth 100 more" in page


def test_computers_play_their_turns_and_the_page_is_given_each_roll(ada):
    game = start_game(ada, "computers", computer1="master", computer2="relaxed", computer3="relaxed")
    act(ada, game, "roll")
    played = act(ada, game, "any").context["scene"].played
    assert (game.now.turn, game.now.seat) == (2, 0)
    assert len(played.frames) == game.version - 2
    assert [line.split(" put")[0] for line in played.summary] == ["You", "Master", "Relaxed", "Relaxed 2"]


def test_until_the_table_is_ready_what_needs_it_says_so_and_polls(ada, monkeypatch):
    game = start_game(ada, "computers", computer1="master")
    with monkeypatch.context() as building:
        building.setattr(TABLE, "if_ready", lambda: None)
        act(ada, game, "roll")
        assert "The coach is solving" in act(ada, game, "coach!").text
        assert "load delay" in act(ada, game, "any").text
        assert "Master’s turn" in act(ada, game, "roll").text
    act(ada, game, "wait")
    assert (game.now.turn, game.decisions) == (2, None)
    judge_waiting()
    assert Game.objects.get().decisions == 0


def test_a_new_game_never_silently_discards_one_in_progress(ada):
    game = start_game(ada)
    assert start_game(ada) == game
    act(ada, game, "roll")
    assert "game in progress" in ada.post("/five-dice/", {"kind": "solo"}).text
    shared = start_game(ada, "people", person1="Ann", person4="Ben")
    assert set(ada.player.games.in_progress()) == {game, shared}
    fresh = start_game(ada, give_up=game.slug)
    assert set(ada.player.games.in_progress()) == {fresh, shared}
    assert "game is over" in act(ada, game, "roll").text


@pytest.mark.parametrize(
    ("seats", "cause"),
    [({"kind": "people", "person1": "Ann"}, "at least two"), ({"kind": "computers"}, "at least one")],
)
def test_bad_seats_are_explained(guest, seats, cause):
    assert cause in guest.post("/five-dice/", seats).text


def test_the_coach_warns_first_and_keeps_the_game_off_the_tables(ada):
    game = with_log(start_game(ada), "roll 11666 -----")
    assert "marked as coached" in act(ada, game, "coach").text
    assert not game.coached
    best = act(ada, game, "coach!").context["scene"].tips.best
    assert (best.option.choice, round(best.option.expected, 1), game.coached) == ((6, 6, 6), 265.1, True)
    act(ada, game, best.button)
    assert game.now.held == {2, 3, 4}
    act(ada, game, "any")
    play_out(ada, game)
    assert not Standing.objects.exists()


def test_the_end_names_a_tie_and_a_shared_game_stays_off_the_tables(ada):
    game = start_game(ada, "people", person1="Ann", person2="<Ben>")
    log = [line for box in Box for line in ["roll 12346 -----", f"fill {box.key}"] * 2]
    reply = act(ada, with_log(game, *log[:-1]), "any")
    assert "Ann and &lt;Ben&gt; tie on 62" in reply.text
    assert not Standing.objects.exists()


def test_a_guests_games_come_along_on_signing_in(ada, guest):
    assert "A personal best!" in play_out(guest, game := start_game(guest)).text
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert Standing.objects.on("five:all").get(player=ada.player).figures["game"] == game.slug


def test_the_secret_reaches_no_page_before_the_end(ada):
    game = start_game(ada)
    address = game.get_absolute_url()
    replies = [act(ada, game, "roll"), ada.get(address), ada.get(f"{address}review/"), ada.get(f"{address}game.json")]
    replies.append(ada.get(f"{address}fair/"))
    assert game.fingerprint in replies[-1].text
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
    jargon = f"hash|secret|hmac|sha-256|{game.secret}|{game.fingerprint}"
    assert [re.findall(jargon, page, re.IGNORECASE) for page in pages] == [[], [], []]
    assert [page.count(f"{address}fair/") for page in pages] == [1, 1, 1]


def test_the_record_is_offered_once_there_is_one(ada):
    game = start_game(ada)
    assert "game.json" not in ada.get(f"{game.get_absolute_url()}fair/").text
    play_out(ada, game)
    assert "game.json" in ada.get(f"{game.get_absolute_url()}fair/").text


def test_anyone_can_open_the_review_and_its_figures_add_up(ada, guest):
    play_out(ada, game := start_game(ada, "computers", computer1="master"))
    address = guest.get(game.get_absolute_url()).url
    report = guest.get(address).context["report"]
    assert report.split["start"] + report.split["luck"] - report.split["mistakes"] == pytest.approx(game.score)
    assert report.split["luck"] == pytest.approx(report.review.luck, abs=0.011)
    assert report.costliest.verdict.cost == pytest.approx(max(decision.cost for decision in report.review.decisions))
    assert guest.get(address, {"seat": 2}).context["report"].mistakes == []
    assert guest.get(address, {"seat": 3}, headers=HTMX).status_code == 404


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_gives_the_result_the_card_and_what_each_fill_scored(ada, guest, seat):
    play_out(ada, game := start_game(ada, "computers", computer1="master"))
    page = guest.get(guest.get(game.get_absolute_url()).url, {"seat": seat + 1}).text
    (mine, masters), card = game.totals, game.now.cards[seat]
    winner = "Ada and Master tie on" if mine == masters else f"{'Ada' if mine > masters else 'Master'} wins with"
    assert all(
        words in page
        for words in [f"{winner} {max(mine, masters)}.", f"Ada</bdi> · {mine}", f"Master</bdi> · {masters}"]
    )
    for box in Box:
        assert f"<span>Fill {box.label} for {card.scores[box]}<" in page
        assert re.search(rf'data-box="{box.key}".*?<b>(\d+)', page, re.DOTALL)[1] == str(card.scores[box])


def test_the_lines_in_the_docs_check_a_finished_game(ada, tmp_path):
    def check(record):
        (tmp_path / "game.json").write_text(json.dumps(record))
        lines = re.search(r"```python\n(.*?)```", (ROOT / "docs/playing.md").read_text(), re.DOTALL)[1]
        return subprocess.run([sys.executable, "-c", lines], cwd=tmp_path, capture_output=True, check=False)

    play_out(ada, game := start_game(ada, "computers", computer1="expert"))
    record = ada.get(f"{game.get_absolute_url()}game.json").json()
    assert b"fixed before" in check(record).stdout
    record["log"][0] = f"roll {int(record['log'][0][5]) % 6 + 1}{record['log'][0][6:]}"
    assert check(record).returncode == 1


def test_other_seats_make_another_game_and_no_two_seats_share_a_name(ada):
    first = start_game(ada, "people", person1="Ann", person2="Ben")
    second = start_game(ada, "people", person1="Ann", person2="Ann", person3="Ann 2")
    assert "game is over" in act(ada, first, "roll").text
    assert len({seat.name for seat in second.seats}) == 3


def test_a_game_that_a_restore_removes_during_a_move_is_not_found(ada, monkeypatch):
    game = start_game(ada)
    monkeypatch.setattr(
        "games.five_dice.services.turns._check_a_person_is_to_move", lambda _: Game.objects.all().delete()
    )
    assert ada.post(game.get_absolute_url(), {"version": 0, "do": "roll"}).status_code == 404


def test_a_person_who_is_called_you_is_spoken_of_like_any_other(ada):
    game = start_game(ada, "people", person1="You", person2="Ben")
    log = [line for box in Box for dice in ("23456", "12346") for line in (f"roll {dice} -----", f"fill {box.key}")]
    assert "You wins with" in act(ada, with_log(game, *log[:-1]), "any").text
