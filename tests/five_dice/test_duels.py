"""Pairing, playing and settling."""

import re

import pytest
from django.test import Client

from dicesite.accounts import account_data
from games.engines.five_dice import CLASSIC, Level
from games.engines.five_dice.computers import solo_score
from games.five_dice import standings
from games.five_dice.models import Duel, Game
from games.five_dice.presenters.game import GamePresenter
from games.five_dice.services import duels
from games.five_dice.tasks import close_idle_games
from games.players.models import Player, Standing
from tests.five_dice.logs import HIGH, LOW, read_again, with_log
from tests.five_dice.playing import at, play_as_master, sign_in, take_turn, words
from tests.moves import act, play_out, start_at
from tests.news.alerting import bell, block, lines, news

pytestmark = pytest.mark.usefixtures("table", "twelve")
DUEL = "/five-dice/duel/"


def end(client, game, hand):
    """Every turn begins with one roll, as on the same dice, and some roll again."""
    rolls = [f"roll {each} -----" for each in dict.fromkeys([HIGH, hand])]
    log = [line for box in CLASSIC.boxes for line in (*rolls, f"fill {box.key}")]
    act(client, with_log(game, *log[:-1]), "any")


def duel(client, hand=LOW):
    """A finished game, of 62 points or with HIGH of 116."""
    end(client, game := start_at(client, DUEL), hand)
    return game


def side(game):
    return Duel.objects.get(game=game)


def rating(client):
    return round(client.player.duels.rating()[0])


def result(client, game):
    return words(client.get(at(game, "result/"), follow=True))


def rivals_card(client, game):
    return GamePresenter(Game.at(game.slug), client.player).columns[1].card


def test_with_nobody_waiting_the_company_is_called_a_computer(ada):
    game = start_at(ada, DUEL)
    assert "Sharp (computer)" in words(ada.get(game.get_absolute_url()))
    play_out(ada, game)
    assert "Your game waits for a rival" in result(ada, game)
    assert "Sharp (computer)" in result(ada, game)
    assert rating(ada) == 1500


def test_a_second_press_leads_to_the_one_unfinished_game(ada):
    assert start_at(ada, DUEL) == start_at(ada, DUEL)


def test_the_next_person_gets_the_same_dice_and_the_card_fills_only_behind_theirs(ada, bob):
    play_as_master(ada, first := start_at(ada, DUEL))
    second = start_at(bob, DUEL)
    assert second.secret == first.secret
    for turns in range(3):
        page = act(bob, second, "roll")
        assert len(rivals_card(bob, second).open_boxes) == 13 - turns
        assert "data-frames" not in page.text
        assert first.slug not in page.text
        act(bob, second, f"{next(iter(second.now.card.offers(second.now.dice))).key}!")
    fills = [version for version, line in enumerate(first.log.splitlines(), 1) if line.startswith("fill")]
    assert rivals_card(bob, second) == first.as_at(fills[2]).card


def test_both_see_the_result_and_the_first_player_is_told(ada, bob):
    first, second = duel(ada, HIGH), duel(bob, LOW)
    assert (rating(ada), rating(bob)) == (1560, 1440)
    assert lines(ada) == [("You beat Bob: 116 against 62. That made your rating 1560 (+60).", at(first, "result/"))]
    assert news(bob) == []
    assert "You lost to Ada" in result(bob, second)
    assert "1440 (−60)" in result(bob, second)
    assert bob.get(at(first, "result/")).url == at(second, "result/")


def test_the_result_says_who_played_better_and_where_they_parted(ada, bob):
    play_as_master(ada, first := start_at(ada, DUEL))
    play_out(bob, second := start_at(bob, DUEL))
    assert re.search(r"Luck aside, you played better, by \d+ points", result(ada, first))
    assert "Luck aside, Ada played better" in result(bob, second)
    assert "They were the same until this roll" in result(Client(), second)


def test_opening_the_result_quiets_the_bell(ada, bob):
    first = duel(ada)
    duel(bob)
    assert bell(ada) == 1
    assert "You tied with Bob" in result(ada, first)
    assert bell(ada) == 0


@pytest.mark.parametrize("is_taken", [False, True])
def test_nothing_gives_an_open_duels_dice_away(ada, bob, is_taken):
    play_out(ada, game := start_at(ada, DUEL))
    if is_taken:
        start_at(bob, DUEL)
    for page in ("", "review/", "retry/", "result/", "dice/", "game.json"):
        assert bob.get(at(game, page), follow=True).status_code == 403
    for client in (ada, bob):
        assert client.post(at(game, "dice/")).status_code == 403
        assert client.get(at(game, "game.json")).status_code == 403
        for address in (at(game, "fair/"), "/accounts/everything.json"):
            assert game.secret not in client.get(address).text
    assert ada.get("/accounts/everything.json").json()["five_dice"][0]["log"] == []
    assert "/dice/" not in ada.get(at(game, "review/")).text
    assert 'class="hand"' not in ada.get(at(game, "result/")).text


def test_a_settled_duel_can_be_checked(ada, bob):
    game = duel(ada)
    duel(bob)
    assert Client().get(at(game, "game.json")).json()["secret"] == game.secret


def test_there_is_no_coach_and_no_best_score(ada):
    act(ada, game := start_at(ada, DUEL), "roll")
    assert act(ada, game, "coach!").status_code == 422
    play_out(ada, game)
    assert not ada.player.standings.exists()
    assert game.seats[0].decisions == 0


def test_a_game_waits_a_week_and_its_player_is_then_told(ada, bob, wait):
    game = duel(ada)
    wait(days=7)
    assert start_at(bob, DUEL).secret != game.secret
    assert game.secret in ada.get(at(game, "fair/")).text
    close_idle_games()
    assert news(ada) == ["Only the computer played your dice: You scored 62. Nobody came within a week."]


def test_a_fourth_game_meets_only_the_computer(ada):
    games = [duel(ada) for _ in range(4)]
    assert [side(game).state for game in games] == ["waiting"] * 3 + ["unmatched"]
    assert "Three of your games are waiting" in words(ada.get(DUEL))


def test_the_nearest_rating_is_taken(ada, sign_up):
    waiting = {}
    for name, level in [("Far", 1700), ("Near", 1450), ("Over", 1560)]:
        waiting[name] = duel(sign_up(name))
        Duel.objects.filter(game=waiting[name]).update(level=level, state="taken")
    Duel.objects.update(state="waiting")
    assert start_at(ada, DUEL).secret == waiting["Near"].secret


def test_accounts_get_accounts_and_guests_get_guests_where_they_can(ada, bob, guest):
    guests = duel(guest)
    Duel.objects.update(state="taken")
    adas = duel(ada)
    Duel.objects.update(state="waiting")
    assert start_at(bob, DUEL).secret == adas.secret
    assert start_at(Client(), DUEL).secret == guests.secret


def test_of_two_who_race_for_a_game_the_second_gets_other_dice(ada, bob, sign_up, monkeypatch):
    first, cleo, look = duel(ada), sign_up("Cleo").player, duels._best_match

    def overtaken(player, level):
        monkeypatch.undo()
        found = look(player, level)
        duels.start(cleo)
        return found

    monkeypatch.setattr(duels, "_best_match", overtaken)
    assert start_at(bob, DUEL).secret != first.secret
    assert side(first).rival.player == cleo


def test_a_game_left_for_a_day_is_finished_by_relaxed_and_counts(ada, bob, wait):
    play_as_master(ada, first := start_at(ada, DUEL))
    take_turn(bob, second := start_at(bob, DUEL))
    wait(hours=23)
    close_idle_games()
    assert read_again(second).playing
    wait(hours=2)
    close_idle_games()
    assert read_again(second).finished
    assert rating(ada) + rating(bob) == 3000
    assert rating(bob) != 1500
    assert "a computer finished it" in news(bob)[0]
    assert "Bob (with a stand-in)" in result(ada, first)


def test_a_first_game_that_was_left_waits_too_and_says_who_finished_it(ada, bob, wait):
    left = start_at(ada, DUEL)
    wait(hours=25)
    assert start_at(ada, DUEL) != left
    assert side(left).is_waiting
    assert "Ada (with a stand-in)" in words(bob.get(start_at(bob, DUEL).get_absolute_url()))


def test_a_duel_that_a_guest_began_is_not_rated_even_if_they_sign_in(ada, bob, guest):
    first = duel(ada, HIGH)
    second = start_at(guest, DUEL)
    sign_in(guest, "bob")
    end(guest, second, LOW)
    assert (rating(ada), rating(bob)) == (1500, 1500)
    assert "your rival began as a guest" in result(ada, first)


def test_one_pair_is_rated_once_a_day(ada, bob, wait):
    def meet():
        duel(ada, HIGH)
        return duel(bob)

    meet()
    assert "had a rated duel that day already" in result(bob, meet())
    assert rating(ada) == 1560
    wait(days=1)
    meet()
    assert rating(ada) > 1560


@pytest.mark.parametrize("has_finished", [False, True])
def test_signing_in_on_both_sides_voids_it(ada, guest, has_finished):
    first, second = duel(ada), start_at(guest, DUEL)
    if has_finished:
        end(guest, second, HIGH)
    sign_in(guest)
    if not has_finished:
        end(guest, second, HIGH)
    assert {side(first).state, side(second).state} == {"void"}
    assert "does not count" in result(ada, second)
    assert news(ada) == []


def test_signing_in_leaves_at_most_three_waiting(ada, guest):
    for client in (ada, ada, guest, guest):
        duel(client)
        Duel.objects.update(state="taken")
    Duel.objects.update(state="waiting")
    sign_in(guest)
    assert ada.player.duels.waiting().count() == 3


@pytest.mark.parametrize("blocker", ["ada", "bob"])
def test_a_block_stops_pairing_both_ways(ada, bob, blocker):
    first = duel(ada)
    block(*((ada, bob.player) if blocker == "ada" else (bob, ada.player)))
    assert start_at(bob, DUEL).secret != first.secret


def test_a_suspended_player_neither_duels_nor_is_met_nor_named(ada, bob):
    duel(ada)
    met = duel(bob)
    waiting = duel(ada)
    Player.objects.filter(pk=ada.player.pk).update(suspended="Rude")
    assert ada.post(DUEL).status_code == 403
    assert start_at(bob, DUEL).secret != waiting.secret
    assert "Ada" not in result(bob, met) + words(bob.get(DUEL))


def test_deleting_the_first_player_leaves_the_second_their_duel(ada, bob):
    duel(ada, LOW)
    second = start_at(bob, DUEL)
    account_data.erase(ada.player)
    assert "Someone" in words(bob.get(second.get_absolute_url()))
    end(bob, second, HIGH)
    assert rating(bob) == 1560
    assert "You beat Someone" in result(bob, second)
    account_data.erase(bob.player)
    assert not Game.objects.exists()


def test_deleting_an_account_dodges_no_duel(ada, bob):
    duel(ada, LOW)
    start_at(bob, DUEL)
    account_data.erase(bob.player)
    close_idle_games()
    assert "Someone (with a stand-in)" in news(ada)[0]


def test_a_deleted_players_waiting_game_goes(ada):
    duel(ada)
    account_data.erase(ada.player)
    assert not Game.objects.exists()


def test_the_tables_have_settled_ratings_and_the_weeks_wins_and_equal_a_rebuild(ada, bob, wait):
    for day in range(Duel.SETTLED_AFTER):
        assert not Standing.objects.on(standings.DUEL_RATING).exists()
        wait(days=1 if day else 0)
        duel(ada, HIGH)
        duel(bob)
    assert f"1 Ada {rating(ada)} 10" in words(Client().get("/scores/duels/"))
    assert "1 Ada 3 " in words(Client().get("/scores/duels-week/"))  # the clock began on a Monday
    stored, figures = list(ada.player.standings.order_by("table").values()), rating(ada)
    account_data.erase(bob.player)
    ada.player.duels.update(rating=0)
    account_data.rebuild([ada.player.pk])
    assert (list(ada.player.standings.order_by("table").values()), rating(ada)) == (stored, figures)


def test_the_download_has_each_duel(ada, bob):
    game = duel(ada, HIGH)
    duel(bob)
    [saved] = ada.get("/accounts/everything.json").json()["five_dice_duels"]
    assert (saved["address"], saved["points"], saved["change"]) == (game.get_absolute_url(), 1, 60)


def test_the_computer_plays_the_players_own_dice(ada):
    game = start_at(ada, DUEL)
    play_out(ada, game)
    assert rivals_card(ada, game).total == solo_score(Level.SHARP, game.secret, None)


def test_a_duel_with_no_roll_yet_is_listed_with_its_deadline(ada):
    game = start_at(ada, DUEL)
    for address in ("/", "/five-dice/", game.get_absolute_url()):
        assert "After a day without a move, a computer finishes" in words(ada.get(address))
