import pytest

from games.engines.five_dice import Box, Cause, Game, Level, Refused, fair_dice
from games.engines.five_dice.computers import play_turn
from games.engines.five_dice.position import read_card, read_position, write_card
from games.engines.five_dice.review import choices_made
from games.engines.five_dice.study import judge, options
from tests.checked_cases import read_cases
from tests.engines.five_dice.cases import position_of

FILLED = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,three_alike=20,four_alike=20,full_house=25"
ONLY_ANY = f"{FILLED},little_straight=30,big_straight=40,five_alike=0"


@pytest.mark.parametrize("case", read_cases("endgames"))
def test_agrees_with_the_checked_cases(table, case):
    ranking = options(table, position_of(case))
    wins = {choice.key if isinstance(choice, Box) else choice: win for choice, _, win in ranking}
    for ours, theirs in zip(ranking, case["best"], strict=False):
        assert ours.win == pytest.approx(theirs["win"], abs=0.00001)
        assert wins[theirs.get("box") or tuple(theirs["hold"])] == pytest.approx(theirs["win"], abs=0.00001)


def test_giving_up_points_for_the_best_chance_is_right_and_the_highest_average_is_then_wrong(table):
    # 29 is needed to pass, so the 4 that raises the average has to go.
    ranking = options(table, read_position("46666", 1, ONLY_ANY, f"{ONLY_ANY},any=28"))
    assert (ranking[0].choice, ranking[0].win) == (Box.ANY, 0.5)
    ranking = options(table, read_position("46666", 1, ONLY_ANY, f"{ONLY_ANY},any=29"))
    to_win, for_points = judge(ranking, (6, 6, 6, 6)), judge(ranking, Box.ANY)
    assert (to_win.cost, to_win.is_mistake, to_win.played_to_win) == (pytest.approx(0.5, abs=0.001), False, True)
    assert (for_points.cost, for_points.is_costly, for_points.chance_lost) == (0, True, pytest.approx(0.25))


def test_in_a_game_already_won_points_thrown_away_are_still_a_mistake(table):
    ranking = options(table, read_position("46666", 1, ONLY_ANY, f"{ONLY_ANY.replace('=40', '=0')},any=5"))
    assert (ranking[0].choice, judge(ranking, ()).is_mistake) == (Box.ANY, True)


@pytest.mark.slow
def test_master_plays_for_the_best_chance_even_at_a_cost_in_points(table):
    verdicts = []
    for secret in map(str, range(8)):
        game, log = Game.of(2), []
        while not game.over:
            for action in play_turn(Level.MASTER, game, fair_dice.source(secret), secret, table):
                game = game.after(action)
                log.append(action)
        verdicts += [judge(options(table, position), choice) for position, choice in choices_made(2, log, 1)]
    assert not any(verdict.is_mistake for verdict in verdicts)
    assert any(verdict.played_to_win and verdict.cost > 0.1 for verdict in verdicts)


def test_a_wild_bonus_is_written_and_read_with_its_card():
    text = "ones=5,five_alike=50,wild_bonus=100"
    assert (write_card(read_card(text)), read_card(text).total) == (text, 155)


def test_a_full_card_is_no_position():
    with pytest.raises(Refused, match=Cause.CARD_FULL.name):
        read_position("12345", 0, f"{ONLY_ANY},any=5")


@pytest.mark.parametrize("rolls_left", [0, 1, 2])
def test_a_lost_game_has_no_chance_and_not_minus_none(table, rolls_left):
    behind, ahead = f"{FILLED},little_straight=0,big_straight=0,five_alike=0", ONLY_ANY
    ranking = options(table, read_position("12346", rolls_left, behind, ahead))
    assert {str(option.win) for option in ranking} == {"0.0"}
