import re

import pytest

from games.engines.five_dice import CLASSIC, Box
from games.five_dice.models import Game
from games.players.models import Standing
from tests.five_dice.logs import (
    with_log,
)
from tests.moves import act, play_out, start_game

pytestmark = pytest.mark.usefixtures("table")
BETTER = "there was a better choice"


def told_afterwards(player, *log, **seats):
    game = with_log(start_game(player, **seats), *log)
    act(player, game, "afterwards!")
    return game


def test_the_coach_gives_its_reason(ada):
    game = with_log(start_game(ada), "roll 23451 -----", "fill any", "roll 23452 -----", "roll 23452 hhhh-")
    assert "Big straight 33%" in act(ada, game, "coach!").text


def test_the_coach_gives_the_chance_to_win_at_the_end_of_two_seats(ada):
    turns = [line for box in list(Box)[:12] for line in ["roll 12346 -----", f"fill {box.key}"] * 2]
    game = with_log(start_game(ada, "computers", computer1="relaxed"), *turns, "roll 12346 -----")
    reply = act(ada, game, "coach!")
    assert f"{reply.context['scene'].tips.best.option.win:.1%} to win" in reply.text


def test_the_coach_gives_a_lost_game_no_chance(ada):
    hands = "12346", "66666"
    boxes = [Box.SIXES, *(box for box in CLASSIC.boxes if box not in (Box.SIXES, Box.THREES))]
    turns = [line for box in boxes for hand in hands for line in (f"roll {hand} -----", f"fill {box.key}")]
    game = with_log(start_game(ada, "computers", computer1="relaxed"), *turns, "roll 12456 -----")
    assert set(re.findall(r"(\S+) to win\n", act(ada, game, "coach!").text)) == {"0%"}


def test_telling_afterwards_asks_first_and_marks_the_game_as_coached(ada):
    game = start_game(ada)
    assert "marked as coached" in act(ada, game, "afterwards").text
    assert not game.coached
    act(ada, game, "afterwards!")
    assert game.coached
    play_out(ada, game)
    assert not Standing.objects.exists()


def test_it_gives_nothing_away_before_the_choice(ada):
    game = with_log(start_game(ada), "roll 11666 -----")
    assert "Likely to end in" not in act(ada, game, "afterwards!").text


@pytest.mark.parametrize(("button", "speaks"), [("hold:234", False), ("hold:01", True), ("ones", True)])
def test_it_speaks_only_after_a_costly_choice(ada, button, speaks):
    game = told_afterwards(ada, "roll 11666 -----", kind="computers", computer1="relaxed")
    assert (BETTER in act(ada, game, button).text) == speaks


def test_it_speaks_without_javascript_too(ada):
    game = told_afterwards(ada, "roll 11666 -----")
    assert BETTER in ada.post(game.get_absolute_url(), {"version": 1, "do": "ones"}, follow=True).text


@pytest.mark.parametrize("since", [0, 3, 4, 99])
def test_it_says_nothing_of_a_first_roll_a_computers_choice_or_the_future(ada, since):
    log = ["roll 11666 -----", "fill ones", "roll 11666 -----", "fill twos"]
    game = told_afterwards(ada, *log, kind="computers", computer1="relaxed")
    assert BETTER not in ada.get(f"{game.get_absolute_url()}?since={since}").text


def test_told_to_stop_it_is_quiet_and_the_game_stays_coached(ada):
    game = told_afterwards(ada, "roll 11666 -----")
    act(ada, game, "quiet")
    assert BETTER not in act(ada, game, "ones").text
    assert Game.objects.get().coached
