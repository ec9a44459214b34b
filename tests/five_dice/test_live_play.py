"""A live game under way, and what each open page is told of it."""

import re
from dataclasses import replace

import pytest
from django.core.management import call_command
from django.test import Client

from games.engines import five_dice
from games.five_dice.models import Game, Seat
from games.five_dice.services import gathering, moves
from games.five_dice.views import live
from games.five_dice.words import box_name
from games.players.models import Standing
from tests.five_dice.logs import (
    HIGH,
    LOW,
    log_of,
    read_again,
    totals_of,
    with_log,
)
from tests.five_dice.playing import (
    begun,
    finish,
    names,
    news,
    press,
    take_turn,
    words,
)
from tests.moves import HTMX, act, start_game

pytestmark = pytest.mark.usefixtures("table")


def test_only_the_seat_to_move_can_act_and_once(ada, bob, guest):
    game = begun(ada, bob)
    assert "It is Ada’s turn" in act(bob, game, "roll").text
    assert act(guest, game, "roll").status_code == 403
    act(ada, game, "roll")
    assert act(ada, game, "roll", version=0).status_code == 409
    assert "no coach" in act(ada, game, "coach!").text
    assert (act(bob, game, "any").status_code, game.version) == (422, 1)


def test_others_are_given_each_roll_hold_and_score_but_no_button_or_secret(ada, bob, guest):
    game = begun(ada, bob, computers=["relaxed"])
    pages = {client: client.get(game.get_absolute_url()) for client in (bob, guest)}
    assert [news(client, game, page).status_code for client, page in pages.items()] == [204, 204]
    act(ada, game, "roll")
    act(ada, game, "roll", hold=[1])
    for client, page in pages.items():
        dice = news(client, game, page).context["scene"].dice
        assert [(die.face, die.held, die.may_hold) for die in dice] == [
            (face, place == 1, False) for place, face in enumerate(game.now.dice)
        ]
    act(ada, game, "any")
    his, watchers = (news(client, game, page) for client, page in pages.items())
    assert [frame.get("box") for frame in his.context["scene"].played.frames] == [None, None, "any"]
    assert ("data-my-turn" in his.text, 'id="roll"' in watchers.text) == (True, False)
    assert "<title>Your turn" in bob.get(game.get_absolute_url()).text
    assert game.secret not in his.text + watchers.text + ada.get("/accounts/everything.json").text


def test_a_move_without_javascript_shows_its_player_as_connected(ada, bob):
    press(ada, game := begun(ada, bob), "roll", version=0)
    assert [seat.is_here for seat in game.seats] == [True, False]


def test_who_is_connected_is_told_to_the_stream_and_lapses(ada, bob, wait):
    def told():
        return bob.get(f"{game.get_absolute_url()}events").text

    game = begun(ada, bob)
    wait(seconds=36)
    page, before = bob.get(game.get_absolute_url()), told()
    press(ada, game, "here")
    assert (news(bob, game, page)["Seats-Here"], told() != before) == ("0", True)
    wait(seconds=36)
    assert news(bob, game, page)["Seats-Here"] == ""


def test_streams_are_limited_for_each_player(ada, monkeypatch, wait):
    monkeypatch.setattr(live, "STREAMS", replace(live.STREAMS, most=1))
    address = f"{start_game(ada, 'friends').get_absolute_url()}events"
    assert [client.get(address).status_code for client in (ada, ada, Client())] == [200, 429, 200]


def test_the_home_page_and_lobby_list_games_that_wait_for_you_first_up_to_the_limit(ada, bob, twelve, monkeypatch):
    mine, his = begun(ada, bob), begun(bob, ada)
    for address in ("/", "/five-dice/"):
        listed = re.findall(f"{mine.slug}|{his.slug}", ada.get(address).text)
        assert listed == [mine.slug, his.slug]
    monkeypatch.setattr(gathering, "MOST_GAMES", 2)
    assert "which is the limit" in ada.post("/five-dice/", {"kind": "friends"}).text


def test_the_end_ranks_every_seat_and_rebuilds_the_same(ada, bob):
    def stored():
        return sorted(Standing.objects.values_list("table", "player", "key", "at", "figures"), key=lambda row: row[:2])

    game = begun(ada, bob, computers=["master"])
    finish(game, ada, bob)
    placings = ada.get(game.get_absolute_url()).context["scene"].live.placings
    assert [each.seat.total for each in placings] == sorted(totals_of(game), reverse=True)
    assert all(
        254.589 + each.review.luck - each.review.mistakes == pytest.approx(each.seat.total, abs=0.01)
        for each in placings
    )
    assert f"{game.slug}/review/?seat=2" in ada.get("/scores/five-dice/").text
    assert f"Bob</bdi> scored {totals_of(game)[1]}" in ada.get(f"{game.get_absolute_url()}review/?seat=2").text
    assert f'"{totals_of(game)[1]}"' in bob.get("/accounts/results.csv").text

    [record] = ada.get("/players/ada/").context["career"].against_friends
    margin = totals_of(game)[0] - totals_of(game)[1]
    assert record == ("Bob", margin > 0, margin == 0, margin < 0)
    assert ["Against friends" in client.get("/players/ada/").text for client in (ada, bob)] == [True, False]

    before = stored()
    Seat.objects.closed().update(total=1)
    call_command("rebuild_tables")
    assert stored() == before


def test_a_live_move_takes_no_more_queries_than_one_alone(ada, bob, django_assert_num_queries):
    game = begun(ada, bob)
    with django_assert_num_queries(4):
        ada.post(game.get_absolute_url(), {"version": 0, "do": "roll"}, headers=HTMX)


def test_the_last_round_stays_readable_once_the_next_person_has_rolled(ada, bob, guest):
    game = begun(ada, bob, guest, computers=["relaxed", "sharp", "expert"])
    for client in (ada, bob, guest):
        take_turn(client, game)
    act(ada, game, "roll")
    boxes = [action.box for action in game.actions if isinstance(action, five_dice.Fill)]
    scored = [
        f"{name} {box_name(box)} {card.scores[box]}"
        for name, box, card in zip(names(game), boxes, game.now.cards, strict=True)
    ]
    assert f"The last round {' '.join(scored)}" in words(bob.get(game.get_absolute_url()))


def test_the_last_round_has_only_each_seats_latest_box(ada, bob):
    game = with_log(begun(ada, bob), *log_of(LOW, HIGH)[:6])
    assert "The last round Ada Twos 2 Bob Ones 0 " in words(ada.get(game.get_absolute_url()))


@pytest.mark.parametrize("computers", [[], ["relaxed", "relaxed"]])
def test_the_ending_that_the_last_move_brings_is_not_drawn_again(ada, guest, computers):
    game = begun(ada, guest, computers=computers)
    ending = finish(game, ada, guest)
    assert "Sign up to take" in words(ending)
    assert news(guest, game, ending).status_code == 204


def test_an_ending_is_never_seen_before_its_ranking(ada, bob, monkeypatch):
    game = begun(ada, bob)
    monkeypatch.setattr("games.five_dice.services.ranking.rank", lambda *_: None)  # which follows the commit
    finish(game, ada, bob)
    assert "this week" in words(ada.get(game.get_absolute_url()))


def test_a_page_from_an_earlier_release_is_reloaded(ada, bob):
    game = begun(ada, bob)
    assert ada.get(game.get_absolute_url(), {"seen": "1-ab.0.cd"}, headers=HTMX)["HX-Refresh"] == "true"


def test_a_move_is_not_lost_when_someone_connects_meanwhile(ada, bob):
    game = begun(ada, bob)
    read_earlier = Game.at(game.slug)
    press(bob, game, "here")
    moves.roll(ada.player, read_earlier, [])
    assert read_again(game).version == 1
