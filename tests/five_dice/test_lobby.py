import csv
import io
import re

import pytest
from django.utils.html import strip_tags

from games.engines.five_dice import CLASSIC, Box
from games.five_dice.models import Game
from tests.five_dice.logs import (
    LOW,
    log_of,
    totals_of,
    with_log,
)
from tests.five_dice.playing import names
from tests.moves import act, best_route, send, start_game

pytestmark = pytest.mark.usefixtures("table")
BROWSER = {"Accept": "text/html,*/*;q=0.8"}
TURNS = log_of("23456", LOW)


def words_on(reply):
    return strip_tags(reply.text).replace("&nbsp;", " ")


def hidden_fields(markup):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', markup))


def test_a_browser_is_asked_about_a_game_in_progress_on_a_page_that_it_can_go_back_to(ada):
    game = with_log(start_game(ada, "people", person1="Ann", person2="Ben"), "roll 12346 -----")
    asked = ada.post("/five-dice/", {"kind": "people", "person1": "Cy", "person2": "Di"}, headers=BROWSER)
    assert asked.status_code == 302
    page = ada.get(asked.url).text
    assert "You have a game in progress" in page
    assert list(Game.objects.open()) == [game]
    ada.post("/five-dice/", hidden_fields(page), headers=BROWSER)
    assert names(Game.objects.open().get()) == ["Cy", "Di"]
    assert 'value="Cy"' in ada.get(asked.url).text


def test_refused_names_leave_the_usual_level_chosen(guest):
    page = guest.post("/five-dice/", {"kind": "people", "person1": "Ann"}, headers=BROWSER, follow=True).text
    assert "Name at least two people" in page
    assert re.findall(r'name="computer1" value="(\w+)"[^>]* checked', page) == ["sharp"]


def test_play_again_takes_back_the_names_that_the_site_numbered(ada):
    name = "Fifteen letters"
    game = with_log(start_game(ada, "people", person1=name, person2=name), *TURNS[:-1])
    act(ada, game, "any")
    again = ada.get(game.get_absolute_url()).text.partition('id="again"')[2].partition("</form>")[0]
    assert ada.post("/five-dice/", hidden_fields(again)).status_code == 302
    assert names(Game.objects.open().get()) == [name, f"{name} 2"]


def test_a_name_that_is_too_long_is_refused_with_its_field_focused(guest):
    page = guest.post("/five-dice/", {"kind": "people", "person1": "Ann", "person2": "Seventeen letters"}).text
    assert "at most 16 characters" in page
    assert 'name="person2"' in re.search(r"<[^>]* autofocus[^>]*>", page)[0]


@pytest.mark.parametrize("address", ["/five-dice/", "/"])
def test_resume_names_every_seats_score_and_marks_coaching(ada, twelve, address):
    game = start_game(ada, "people", person1="Ann", person2="Ben")
    log = ["roll 23456 -----", "fill any", "roll 12346 -----", "fill any", "roll 11111 -----"]
    act(ada, with_log(game, *log), "coach")
    assert "Ann 20, Ben 16, coached" in words_on(ada.get(address))


def test_a_finished_shared_game_gives_every_score_in_the_lobby_and_the_spreadsheet(ada, twelve):
    send(ada, "/path/1/", best_route(1))
    game = with_log(start_game(ada, "people", person1="=Ann", person2="Ben"), *TURNS[:-1])
    act(ada, game, "coach")
    act(ada, game, "any")
    ann, ben = totals_of(game)
    assert f"=Ann {ann}, Ben {ben}, coached" in words_on(ada.get("/five-dice/"))
    board, five = csv.DictReader(io.StringIO(ada.get("/accounts/results.csv").content.decode("utf-8-sig")))
    assert list(five)[:7] == ["time (UTC)", "game", "title", "stars", "rolls", "hints", "score"]
    assert (five["seats"], five["coached"]) == (f"'=Ann: {ann}, Ben: {ben}", "True")
    assert (board["address"], five["address"]) == ("/path/1/", f"{game.get_absolute_url()}review/")


def test_the_coachs_fill_shows_its_points_and_asks_before_taking_nothing(ada):
    filled = [
        line for box in CLASSIC.boxes if box != Box.FIVE_ALIKE for line in ("roll 12346 -----", f"fill {box.key}")
    ]
    game = with_log(start_game(ada), *filled, "roll 12346 -----")
    reply = act(ada, game, "coach!")
    assert "Fill Five alike for 0" in reply.text
    assert "Take 0 in Five alike?" in act(ada, game, reply.context["scene"].tips.others[-1].button).text
