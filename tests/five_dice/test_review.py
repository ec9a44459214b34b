"""The review of a finished game, and retrying its mistakes."""

import re

import pytest

from games.engines import five_dice
from games.engines.five_dice import CLASSIC
from games.engines.five_dice.study import options
from games.five_dice.mistakes import latest_games
from games.five_dice.models import Game
from games.five_dice.words import box_name
from tests.five_dice.logs import (
    score_of,
    totals_of,
)
from tests.five_dice.playing import (
    at,
    begun,
    finish,
    finished,
    move_for,
    play_as_master,
    words,
)
from tests.moves import HTMX, play_out, start_game

pytestmark = pytest.mark.usefixtures("table")


@pytest.fixture
def game(ada):
    return finished(ada)


def test_anyone_can_open_the_review_and_its_figures_add_up(ada, guest):
    play_out(ada, game := start_game(ada, "computers", computer1="master"))
    address = guest.get(game.get_absolute_url()).url
    report = guest.get(address).context["report"]
    assert report.split["start"] + report.split["luck"] - report.split["mistakes"] == score_of(game)
    assert report.split["luck"] == pytest.approx(report.review.luck, abs=1)
    assert guest.get(address, {"seat": 2}).context["report"].mistakes == []
    assert guest.get(address, {"seat": 3}, headers=HTMX).status_code == 404


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_gives_the_result_the_card_and_what_each_fill_scored(ada, guest, seat):
    play_out(ada, game := start_game(ada, "computers", computer1="master"))
    page = guest.get(guest.get(game.get_absolute_url()).url, {"seat": seat + 1}).text
    (mine, masters), card = totals_of(game), game.now.cards[seat]
    winner = "Ada and Master tie on" if mine == masters else f"{'Ada' if mine > masters else 'Master'} wins with"
    assert all(
        words in page
        for words in [f"{winner} {max(mine, masters)}.", f"Ada</bdi> · {mine}", f"Master</bdi> · {masters}"]
    )
    steps = guest.get(at(game, "review/"), {"seat": seat + 1, "at": 1}).text
    for box in CLASSIC.boxes:
        assert f"<span>Fill {box_name(box)} for {card.scores[box]}<" in steps
        assert re.search(rf'data-box="{box.key}".*?<b>(\d+)', page, re.DOTALL)[1] == str(card.scores[box])


def test_the_review_opens_on_the_three_costliest_turns_in_whole_numbers(ada, game):
    page = ada.get(at(game, "review/"))
    report = page.context["report"]
    costs = sorted((max(step.verdict.cost for step in steps) for _, steps in report.turns), reverse=True)
    assert re.findall(r"−(\S+) points", words(page)) == [str(round(cost)) for cost in costs[:3]]


def test_a_lesson_leads_to_its_reasons_with_the_card_as_it_stood(ada, game):
    lesson = ada.get(at(game, "review/")).context["report"].lessons[0]
    page = ada.get(at(game, "review/"), {"at": lesson.at})
    step = page.context["step"]
    assert step.position.card == five_dice.Game.of(1, game.actions[: 2 * (step.at - 1)]).card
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


def test_points_given_up_to_win_are_in_the_split_but_called_right_and_never_drilled(ada):
    game = start_game(ada, "computers", computer1="master")
    Game.objects.update(secret="2")
    play_as_master(ada, game)
    report = ada.get(at(game, "review/")).context["report"]
    costly = max(report.steps, key=lambda step: step.verdict.cost)
    assert report.review.mistakes >= 0.1
    assert report.mistakes == []
    assert "for the best chance to win" in words(ada.get(at(game, "review/"), {"at": costly.at}))
    assert [mistake for game in latest_games(ada.player) for mistake in game.mistakes] == []


def test_a_live_games_review_leads_back_to_it(ada, bob):
    finish(game := begun(ada, bob), ada, bob)
    assert "Back to the game" in bob.get(at(game, "review/")).text
