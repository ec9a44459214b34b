import html
import io
import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest

from dicesite.accounts import account_data
from games.engines.five_dice import Level
from games.engines.five_dice.computers import play_solo, solo_score
from games.engines.five_dice.same_dice import actions_of
from games.five_dice.models import DailyDice, Game
from games.five_dice.presenters.today import todays_dice
from games.five_dice.tasks import close_idle_games
from games.players.models import Player, Standing
from tests.live_site import ROOT
from tests.moves import act, play_out, start_at, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table", "evening")
TODAY, DAY = "/five-dice/today/", timedelta(days=1)


@pytest.fixture
def evening(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 23, tzinfo=UTC))


def at(game, page):
    return f"{game.get_absolute_url()}{page}"


def words(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def played(client, address=TODAY):
    play_out(client, game := start_at(client, address))
    return game


def finished(client, kind="solo", **seats):
    play_out(client, game := start_game(client, kind, **seats))
    return game


def play_as_master(client, game, table):
    for action in play_solo(Level.MASTER, game.secret, table, game.seats_before):
        if hasattr(action, "box"):
            act(client, game, f"{action.box.key}!")
        else:
            act(client, game, "roll", hold=sorted(action.held))


def sign_in(client):
    assert client.post("/accounts/login/", {"login": "ada", "password": PASSWORD}).status_code == 302


def test_opening_the_page_starts_nothing(guest):
    assert "Play today’s dice" in words(guest.get(TODAY))
    assert (Player.objects.count(), DailyDice.objects.count()) == (0, 0)


def test_everyone_has_the_same_dice_until_midnight(ada, bob, time_machine):
    first = played(ada)
    assert played(bob).log == first.log
    time_machine.shift(DAY)
    assert start_at(ada, TODAY).secret != first.secret


def test_there_is_one_try_a_day(ada):
    game = start_at(ada, TODAY)
    act(ada, game, "roll")
    assert start_at(ada, TODAY) == game
    assert "Resume at turn 1" in words(ada.get(TODAY))
    play_out(ada, game)
    assert ada.post(TODAY, follow=True).redirect_chain[-1][0] == at(game, "result/")
    assert ada.get(TODAY).url == at(game, "result/")
    assert Game.objects.count() == 1


def test_the_last_move_leads_to_the_result_and_so_does_its_repeat(ada):
    game = start_at(ada, TODAY)
    assert play_out(ada, game)["HX-Redirect"] == at(game, "result/")
    assert act(ada, game, "any", version=game.version - 1)["HX-Redirect"] == at(game, "result/")


def test_known_dice_neither_displace_a_game_nor_are_displaced(ada, bob):
    act(ada, own := start_game(ada), "roll")
    for address in (TODAY, at(finished(bob), "dice/")):
        act(ada, start_at(ada, address), "roll")
    assert ada.player.games.in_progress().count() == 3
    ada.post("/five-dice/", {"kind": "solo", "give_up": own.slug})
    assert list(ada.player.games.ended()) == [own]


def test_known_dice_count_on_no_table_even_after_a_rebuild(ada, bob):
    played(ada)
    played(ada, at(finished(bob), "dice/"))
    account_data.rebuild([ada.player.pk])
    assert not Standing.objects.filter(player=ada.player).exists()
    assert list(ada.player.seats.values_list("score", "decisions")) == [(None, 0)] * 2
    assert not ada.player.games.counting().exists()


def test_there_is_no_coach(ada):
    act(ada, game := start_at(ada, TODAY), "roll")
    reply = act(ada, game, "coach!")
    assert (reply.status_code, game.coached) == (422, False)
    assert "There is no coach" in reply.text


def test_the_result_has_master_the_spread_and_the_split(ada, bob, guest, table):
    DailyDice.objects.create(day=date(2027, 3, 1), secret="fixed")
    weak = played(bob)
    act(guest, start_at(guest, TODAY), "roll")
    play_as_master(ada, game := start_at(ada, TODAY), table)
    page = ada.get(at(game, "result/"))
    result = page.context["result"]
    assert result.master == game.score == solo_score(Level.MASTER, "fixed", table)
    assert result.split == {"start": 255, "luck": game.score - 255, "mistakes": 0}
    assert "You beat 1 of 1 other player so far." in words(page)
    assert "every choice was the same" in words(page)
    [low] = [band for band in result.bands if band.players and not band.is_yours]
    assert (low.least <= weak.score <= low.most, low.players) == (True, 1)
    assert (
        result.share == f"Five Dice daily 2027-03-01: {game.score} points, 0 lost to mistakes\n{'🟩' * 7}\n{'🟩' * 6}\n"
    )
    assert "You beat 0 of 1" in words(bob.get(at(weak, "result/")))


def test_a_game_finished_after_midnight_counts_for_its_own_day(ada, time_machine):
    act(ada, game := start_at(ada, TODAY), "roll")
    time_machine.shift(DAY)
    assert "Yesterday’s dice" in words(ada.get(TODAY))
    play_out(ada, game)
    assert todays_dice(ada.player)[1:] == (None, (1, 1), None)
    played(ada)
    assert todays_dice(ada.player).streak == (2, 2)
    time_machine.shift(2 * DAY)
    assert todays_dice(ada.player).streak == (0, 2)


def test_a_game_closes_at_the_end_of_the_next_day_without_waiting_for_the_scheduler(ada, time_machine):
    act(ada, game := start_at(ada, TODAY), "roll")
    time_machine.move_to(datetime(2027, 3, 2, 23, 59, tzinfo=UTC))
    close_idle_games()
    assert act(ada, game, "roll").status_code == 200
    time_machine.shift(timedelta(minutes=2))
    assert (act(ada, game, "roll").status_code, game.version) == (422, 2)
    assert "This game has closed" in words(ada.get(game.get_absolute_url()))
    assert not ada.player.games.resumable().exists()
    close_idle_games()
    assert Game.objects.get().state == Game.State.ABANDONED


def test_the_state_for_the_home_page_takes_two_queries(ada, django_assert_num_queries):
    assert todays_dice(None).state == todays_dice(ada.player).state == "not begun"
    game = start_at(ada, TODAY)
    assert todays_dice(ada.player).state == "in progress"
    play_out(ada, game)
    with django_assert_num_queries(2):
        today = todays_dice(ada.player)
        assert (today.state, today.score, today.streak.current) == ("finished", game.score, 1)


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


def test_an_invitation_to_todays_dice_is_the_days_one_try(ada, bob):
    game = played(ada)
    begun = start_at(bob, TODAY)
    assert played(bob, at(game, "dice/")) == begun == start_at(bob, at(game, "dice/"))
    assert bob.get(at(begun, "result/")).context["both"].second.name == "Ada"
    assert start_at(ada, at(game, "dice/")) == game


@pytest.mark.parametrize("guest_first", [True, False])
def test_of_two_tries_that_a_sign_in_joins_the_first_to_finish_counts(ada, guest, time_machine, guest_first):
    first = played(guest if guest_first else ada)
    time_machine.shift(60)
    second = played(ada if guest_first else guest)
    sign_in(guest)
    assert set(ada.player.games.all()) == {first, second}
    assert todays_dice(ada.player).game == first
    page = guest.get(at(second, "result/"))
    assert sum(band.players for band in page.context["result"].bands) == 1
    assert "The other one counts" in words(page)


def test_a_finished_try_outranks_an_open_one_which_can_still_be_played(ada, guest):
    act(ada, begun := start_at(ada, TODAY), "roll")
    done = played(guest)
    sign_in(guest)
    play_out(ada, begun)
    assert todays_dice(ada.player)[1:3] == (done, (1, 1))


def test_a_friend_starts_with_one_press_and_a_second_resumes(ada, guest):
    address = at(finished(ada), "dice/")
    assert "Ada scored" in words(guest.get(address))
    assert Game.objects.count() == 1
    assert start_at(guest, address) == start_at(guest, address)
    assert "Resume at turn 1" in words(guest.get(address))


def test_the_result_shows_both_cards_and_where_they_parted(ada, bob, guest, table):
    Game.objects.filter(pk=(original := start_game(ada)).pk).update(secret="fixed")
    play_out(ada, original)
    play_as_master(bob, game := start_at(bob, at(original, "dice/")), table)
    for client, names in [(bob, ["You", "Ada"]), (ada, ["Bob", "You"]), (guest, ["Bob", "Ada"])]:
        page = client.get(at(game, "result/"))
        both = page.context["both"]
        assert [(column.name, column.card.total) for column in both.card.columns] == [
            (names[0], game.score),
            (names[1], original.score),
        ]
    assert f"ahead by {game.score - original.score}" in words(page)
    assert both.parted.view.position.dice == original.actions[0].dice
    assert [each.verdict.is_mistake for _, each in both.parted.choices] == [False, True]


def test_a_computers_seat_gives_its_dice_and_they_pass_on_and_can_be_checked(ada, bob, guest):
    original = finished(ada, "computers", computer1="sharp")
    game = played(bob, at(original, "dice/?seat=2"))
    first_rolls = [original.as_at(version) for version in range(original.version)]
    theirs = [now.dice for now in first_rolls if now.seat == 1 and now.rolls_left == 2]
    assert [action.dice for action in game.actions[::2]] == theirs
    assert bob.get(at(game, "result/")).context["both"].second.name == "Sharp"
    onward = played(guest, at(game, "dice/"))
    assert onward.log == game.log
    assert guest.get(at(onward, "result/")).context["both"].second.name == "Bob"
    record = io.StringIO(guest.get(at(onward, "game.json")).text)
    checker = re.search(r"```python\n(.*?)```", (ROOT / "docs/playing.md").read_text(), re.DOTALL)[1]
    exec(checker.replace('open("game.json")', "record"), {"record": record})


def test_a_seat_of_a_live_game_can_be_played_after_its_player_has_gone(ada, bob, guest):
    live = start_game(ada, "friends")
    bob.post(live.get_absolute_url(), {"do": "join"})
    ada.post(live.get_absolute_url(), {"do": "start"})
    live.refresh_from_db()
    assert guest.post(at(live, "dice/")).status_code == 404
    while live.playing:
        act(client := (ada, bob)[live.now.seat], live, "roll")
        act(client, live, f"{next(iter(live.now.card.offers(live.now.dice))).key}!")
    game = played(guest, at(live, "dice/?seat=2"))
    assert game.actions == list(actions_of(1, 2, live.actions))
    assert guest.get(at(game, "result/")).context["both"].second.name == "Bob"
    account_data.erase(bob.player)
    assert guest.get(at(game, "result/")).context["both"].second.name == "Someone"
    assert guest.post(at(live, "dice/?seat=3")).status_code == 404


def test_a_game_outlives_the_one_that_it_came_from_and_stays_off_the_tables(ada, bob):
    game = start_at(bob, address := at(finished(ada), "dice/"))
    account_data.erase(ada.player)
    play_out(bob, game)
    assert "has been deleted, so Master" in words(bob.get(at(game, "result/")))
    assert bob.get(address).status_code == 404
    assert not Standing.objects.exists()


@pytest.mark.parametrize("seats", [{}, {"kind": "people", "person1": "Rudeword", "person2": "Ben"}])
def test_a_suspended_players_names_are_not_shown(ada, bob, seats):
    game = played(bob, address := at(finished(ada, **seats), "dice/"))
    Player.objects.filter(pk=ada.player.pk).update(suspended="Rude")
    for page in (address, at(game, "result/")):
        assert not re.search(r"\bAda\b|Rudeword", words(bob.get(page)))


def test_ones_own_dice_can_be_played_again(ada):
    game = played(ada, at(finished(ada), "dice/"))
    assert "You before" in words(ada.get(at(game, "result/")))


def test_a_game_with_no_result_leads_to_itself_or_its_review(ada):
    game = start_at(ada, TODAY)
    assert ada.get(at(game, "result/")).url == game.get_absolute_url()
    game = finished(ada)
    assert ada.get(at(game, "result/")).url == at(game, "review/")


@pytest.mark.parametrize("guest_leads", [True, False])
def test_of_two_open_tries_that_a_sign_in_joins_the_one_further_on_counts(ada, guest, time_machine, guest_leads):
    behind, ahead = (ada, guest) if guest_leads else (guest, ada)
    start_at(behind, TODAY)
    time_machine.shift(60)
    act(ahead, game := start_at(ahead, TODAY), "roll")
    act(ahead, game, "any!")
    sign_in(guest)
    assert todays_dice(ada.player).game == game


def test_an_invitation_pressed_again_after_midnight_resumes_the_try(ada, bob, time_machine):
    begun = start_at(bob, address := at(played(ada), "dice/"))
    time_machine.shift(DAY)
    assert start_at(bob, address) == begun


def test_the_table_says_whose_dice_these_are(ada):
    assert "You · The dice of 1 March" in words(ada.get(start_at(ada, TODAY).get_absolute_url()))


def test_the_result_gives_each_turns_cost_in_words_and_not_only_in_colour(ada):
    page = words(ada.get(at(played(ada), "result/")))
    assert re.findall(r"Turn (\d+) lost \d", page) == [str(turn) for turn in range(1, 14)]


def test_a_days_review_gives_its_date_once(ada):
    assert "The dice of 1 March 2027." in words(ada.get(at(played(ada), "review/")))
