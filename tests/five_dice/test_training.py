import html
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from dicesite.accounts import account_data
from games.engines.five_dice import Box, Level, fair_dice
from games.engines.five_dice import Game as Played
from games.engines.five_dice.advice import places_of
from games.engines.five_dice.computers import play_turn
from games.engines.five_dice.lessons import Kind
from games.engines.five_dice.study import options
from games.five_dice.mistakes import latest_games
from games.five_dice.models import Drill, Game
from games.five_dice.presenters.reasons import percent
from games.five_dice.table_file import BONUS_TABLE
from games.players.models import Player
from tests.moves import HTMX, play_out, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table", "morning")
DRILLS, POSITION = "/five-dice/drills/", "/five-dice/position/"


def words(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def move_for(position, choice):
    if isinstance(choice, Box):
        return {"do": choice.key}
    return {"do": "roll", "hold": sorted(places_of(choice, position.dice))}


@pytest.fixture
def morning(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 6, tzinfo=UTC))


@pytest.fixture
def game(ada):
    game = start_game(ada)
    Game.objects.filter(pk=game.pk).update(secret="fixed")
    play_out(ada, game)
    return game


@pytest.fixture
def answer(table):
    """Answers the drill on a page: rightly, or with the worst choice."""

    def answer(client, page, right, **more):
        view = page.context["view"]
        choice = options(table, view.position)[0 if right else -1].choice
        asked = view.written | {"times": page.context["question"].times}
        return client.post(DRILLS, asked | move_for(view.position, choice) | more, follow=True)

    return answer


def between_masters(player, table, secret):
    game = Game(player=player, seating=[["You", None], ["Master", "master"]], secret=secret)
    while not game.now.over:
        for action in play_turn(Level.MASTER, game.now, fair_dice.source(secret), secret, table):
            game.append(action)
    game.save()
    return game


def test_the_review_opens_on_the_costliest_mistake_with_the_card_as_it_stood(ada, game):
    page = ada.get(f"{game.get_absolute_url()}review/")
    step, report = page.context["step"], page.context["report"]
    assert step.verdict.cost == max(each.cost for each in report.review.decisions)
    assert step.position.card == Played.of(1, game.actions[: 2 * (step.at - 1)]).card
    assert step.comparison.best.why in words(page)
    assert step.comparison.chosen.why in words(page)


def test_each_position_has_a_link_and_next_mistake_goes_round_them_all(guest, game):
    address, seen, at = f"{game.get_absolute_url()}review/", [], 1
    while (at := guest.get(address, {"at": at}, headers=HTMX).context["next_mistake"].at) not in seen:
        seen.append(at)
    assert sorted(seen) == [step.at for step in guest.get(address).context["report"].mistakes]
    assert "made 13 decisions" in guest.get(address, {"at": 14}).text


def test_a_retry_asks_before_it_tells(guest, game, table):
    address = f"{game.get_absolute_url()}retry/"
    asked = guest.get(address)
    position = asked.context["step"].position
    assert "option" not in asked.text.partition("<body")[2]
    assert not {"options", "_reasons"} & set(vars(asked.context["view"]))
    assert "Right this time" in guest.get(address, move_for(position, options(table, position)[0].choice)).text
    assert "Not the best" in guest.get(address, move_for(position, options(table, position)[-1].choice)).text
    assert "All five dice are held" in guest.get(address, {"do": "roll", "hold": [0, 1, 2, 3, 4]}).text


def test_points_given_up_to_win_are_in_the_split_but_called_right_and_never_drilled(ada, table):
    for secret in map(str, range(12)):
        address = f"{between_masters(ada.player, table, secret).get_absolute_url()}review/"
        report = ada.get(address).context["report"]
        if costly := [step for step in report.steps if step.verdict.cost > 0.1]:
            break
    assert report.split["mistakes"] >= 0.1
    assert report.mistakes == []
    assert "for the best chance to win" in words(ada.get(address, {"at": costly[0].at}))
    assert [mistake for game in latest_games(ada.player) for mistake in game.mistakes] == []


def test_a_position_in_the_address_is_ranked_with_reasons(guest):
    page = guest.get(POSITION, {"dice": "23455", "rolls_left": 2, "card": "ones=3,little_straight=30"})
    ranking = page.context["view"].ranking
    assert (ranking[0].choice, len(ranking)) == ((2, 3, 4, 5), 11 + 23)
    assert "Big straight 56%" in ranking[0].why
    assert all(option.why in words(page) for option in ranking)


def test_the_pages_own_form_leads_to_the_short_address(guest):
    boxes = {box.key: "" for box in Box} | {"ones": 3, "any": 22}
    short = f"{POSITION}?dice=11666&rolls_left=0&card=ones=3,any=22"
    assert guest.get(POSITION, {"dice": "11666", "rolls_left": 0, **boxes}).url == short
    assert guest.get(POSITION, {"dice": "11666", "rolls_left": 0, **boxes}, headers=HTMX)["HX-Replace-Url"] == short


@pytest.mark.parametrize(
    ("boxes", "card"),
    [
        ({"fives": 25, "sixes": 30, "five_alike": 50}, "fives=25,sixes=30,five_alike=50,wild_bonus=200"),
        ({"fives": 25, "sixes": 30, "five_alike": 0}, "fives=25,sixes=30,five_alike=0"),
        ({"fives": 25, "sixes": 30}, "fives=25,sixes=30"),
        ({"sixes": 30, "five_alike": 50}, "sixes=30,five_alike=50,wild_bonus=100"),
    ],
)
def test_correcting_a_box_keeps_only_the_wild_bonus_that_the_card_can_have(guest, boxes, card):
    sent = {box.key: "" for box in Box} | boxes | {"dice": "11666", "wild_bonus": 200}
    assert guest.get(POSITION, sent).url == f"{POSITION}?dice=11666&rolls_left=2&card={card}"


def test_picking_a_choice_plays_it_for_a_game_at_the_table(guest):
    ranking = guest.get(POSITION, {"dice": "11666", "rolls_left": 2}).context["view"].ranking
    onward = {option.choice: option.onward for option in ranking}
    assert onward[6, 6, 6] == f"{POSITION}?dice=666&rolls_left=1&card="
    assert onward[Box.FULL_HOUSE] == f"{POSITION}?card=full_house=25"


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("", "Tap in five dice, and set any boxes"),
        ("dice=6", "Tap in 4 more dice. This is a turn’s first roll."),
        ("dice=666&rolls_left=1", "Tap in 2 more dice. This is the second roll."),
        ("dice=6666&rolls_left=0", "Tap in 1 more die. This is the last roll."),
        ("rolls_left=1", "Tap in five dice. This is the second roll."),
    ],
)
def test_an_unfinished_roll_asks_for_the_dice_that_it_lacks(guest, query, says):
    assert says in words(guest.get(f"{POSITION}?{query}"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("dice=11666&card=twos=3", "No dice score 3 in Twos"),
        ("dice=11666&card=chance=20", "no box “chance”"),
        ("dice=11666&card=five_alike=0,wild_bonus=100", "cannot have a wild bonus"),
        ("dice=11666&ones=9", "No dice score 9 in Ones"),
        ("dice=11666&wild_bonus=50", "Wild bonus"),
        ("dice=11667", "five digits from 1 to 6"),
        ("dice=11666&rolls_left=3", "Rolls left"),
        ("dice=11666&against=ones=1", "known only when"),
    ],
)
def test_an_impossible_position_is_refused_by_name(guest, query, cause):
    page = guest.get(f"{POSITION}?{query}")
    assert (page.status_code, cause in words(page)) == (400, True)


@pytest.mark.parametrize(
    ("query", "choice", "reason"),
    [
        ("dice=66666&rolls_left=0", Box.FIVE_ALIKE, "Another five alike will now pay 100"),
        ("dice=66666&rolls_left=0&card=five_alike=50", Box.SIXES, "The wild roll adds 100"),
        ("dice=66666&rolls_left=0&card=fours=20,fives=25", Box.SIXES, "The 63 bonus is won"),
        ("dice=11234&rolls_left=0&card=ones=3,twos=6,threes=9,fours=12,fives=15", Box.SIXES, "The 63 bonus is lost"),
        ("dice=11234&rolls_left=0", Box.ONES, "a place for a bad roll"),
    ],
)
def test_a_boxs_reason_names_what_else_it_does(guest, query, choice, reason):
    ranking = guest.get(f"{POSITION}?{query}").context["view"].ranking
    assert reason in next(option.why for option in ranking if option.choice == choice)


def test_only_what_is_certain_reads_as_none_or_all():
    assert [percent(each) for each in (0, 0.001, 0.314, 0.999, 1)] == ["0%", "under 1%", "31%", "over 99%", "100%"]


def test_pages_wait_politely_while_the_tables_are_built(guest, monkeypatch):
    monkeypatch.setattr(BONUS_TABLE, "if_ready", lambda: None)
    page = guest.get(DRILLS)
    assert ("Preparing" in page.text, page["Refresh"]) == (True, "2")


@pytest.mark.parametrize("kind", Kind)
def test_a_drill_of_each_kind_keeps_its_answer_back_until_it_is_answered(guest, answer, kind):
    page = guest.get(DRILLS, {"kind": kind})
    assert not {"options", "_reasons"} & set(vars(page.context["view"]))
    assert not Player.objects.exists()
    told = answer(guest, page, right=True)
    assert (Drill.objects.get().kind, Drill.objects.get().due) == (kind, None)
    assert told.context["comparison"].best.why in words(told)


def test_a_wrong_answer_shows_its_cost_and_a_second_tab_cannot_change_it(ada, answer):
    page = ada.get(DRILLS)
    told = answer(ada, page, right=False)
    assert f"−{told.context['comparison'].verdict.cost:.1f} points" in words(told)
    assert "Not the best" in answer(ada, page, right=True).text
    assert Drill.objects.get().times == 1


def test_an_answer_that_a_game_would_refuse_is_asked_again(ada):
    asked = {"dice": "11666", "rolls_left": 0, "card": "ones=3", "times": 0}
    assert "Ones is already filled" in ada.post(DRILLS, asked | {"do": "ones"}).text
    assert ada.post(DRILLS, asked | {"dice": "7", "do": "any"}).status_code == 400
    assert not Drill.objects.exists()


def test_an_own_mistake_comes_back_later_and_later_and_soon_after_a_slip(ada, game, answer, time_machine):
    first = ada.get(DRILLS)
    position, waits = first.context["view"].position, []
    assert position in [step.position for step in ada.get(f"{game.get_absolute_url()}review/").context["report"].costly]
    for right in (True, True, False, True, True, True, True, True):
        page = ada.get(DRILLS)
        assert page.context["view"].position == position
        drill = answer(ada, page, right).context["drill"]
        assert ada.get(DRILLS).context["view"].position != position
        waits.append((drill.due.date() - drill.answered_at.date()).days)
        time_machine.move_to(drill.due, tick=False)
    assert waits == [1, 3, 0, 1, 3, 9, 27, 81]
    assert answer(ada, ada.get(DRILLS), right=True).context["drill"].due is None


def test_a_wrong_answer_comes_back_in_ten_minutes(ada, answer):
    assert "comes back in 10 minutes" in words(answer(ada, ada.get(DRILLS), right=False))


@pytest.mark.parametrize(
    ("offset", "minutes"), [("+00:00", ""), ("-08:00", -480), ("+05:30", 330), ("+13:00", 780)], ids=str
)
@pytest.mark.parametrize(("later", "is_due"), [("01T23:59", False), ("02T00:00", True), ("02T07:00", True)])
def test_a_right_answer_in_the_evening_is_due_from_the_players_midnight(
    ada, game, answer, time_machine, offset, minutes, later, is_due
):
    time_machine.move_to(datetime.fromisoformat(f"2027-03-01T21:00{offset}").timestamp(), tick=False)
    answer(ada, ada.get(DRILLS), right=True, utc_offset=minutes)
    time_machine.move_to(datetime.fromisoformat(f"2027-03-{later}{offset}").timestamp(), tick=False)
    assert ada.player.drills.due().exists() == is_due


def test_a_right_answer_just_before_midnight_is_not_asked_again_at_once(ada, game, answer, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 23, 59, tzinfo=UTC))
    answer(ada, ada.get(DRILLS), right=True)
    time_machine.shift(timedelta(minutes=2))
    assert not ada.player.drills.due().exists()


def test_the_page_says_when_a_right_answer_comes_back(ada, game, answer, time_machine):
    told = answer(ada, ada.get(DRILLS), right=True)
    assert "comes back tomorrow" in words(told)
    time_machine.move_to(told.context["drill"].due)
    assert "is due again" in words(ada.get(told.wsgi_request.path))
    assert "comes back in 3 days" in words(answer(ada, ada.get(DRILLS), right=True))


def test_an_impossible_time_zone_is_refused(ada, answer):
    assert answer(ada, ada.get(DRILLS), right=True, utc_offset=5000).status_code == 400


def test_the_kinds_add_up_to_what_the_games_lost_and_each_can_be_drilled(ada, game):
    losses = ada.get(DRILLS).context["training"].losses
    assert sum(loss.points_a_game for loss in losses) == pytest.approx(game.points_lost, abs=0.05)
    assert losses[0].points_a_game == max(loss.points_a_game for loss in losses)
    asked = ada.get(DRILLS, {"kind": losses[0].kind}).context["view"].position
    assert {each.kind for each in latest_games(ada.player)[0].mistakes if each.position == asked} == {losses[0].kind}


def test_a_shared_devices_mistakes_are_nobodys_drills(ada):
    play_out(ada, start_game(ada, "people", person1="Ann", person2="Ben"))
    assert latest_games(ada.player) == []


def test_signing_in_keeps_the_later_answer_to_one_position(ada, guest, time_machine):
    asked = {"dice": "11666", "rolls_left": 0, "card": "", "times": 0}
    ada.post(DRILLS, asked | {"do": "ones"})
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    guest.post(DRILLS, asked | {"do": "full_house"})
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert [each["answer"] for each in account_data.export(ada.player)["five_dice_drills"]] == ["full_house"]
    account_data.erase(ada.player)
    assert not Drill.objects.exists()


@pytest.mark.parametrize(("lately", "word"), [(5, "Improving"), (20.5, "Holding steady"), (30, "Slipping")])
def test_the_profile_says_whether_play_is_improving(ada, lately, word):
    for lost in (20, 20, lately, lately):
        play_out(ada, game := start_game(ada))
        game.seat_rows.update(points_lost=lost)
    assert f"{word}. Mistakes cost {lately:.1f} points a game in the last 2" in words(ada.get("/players/Ada/"))
