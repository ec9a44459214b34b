import pytest

from games.engines.dice_path import DICE, ROLLS, Die, Refused, RouteError, parse, play, stars
from games.engines.dice_path.play import asks, lacks


def refused(text, route):
    with pytest.raises(Refused) as caught:
        play(parse(text), route)
    return caught.value


def test_each_roll_turns_the_die_as_a_real_one_turns():
    assert [Die().rolled(roll) for roll in "NSEW"] == [(2, 6, 3), (5, 1, 3), (4, 2, 1), (3, 2, 6)]


def test_four_rolls_one_way_restore_any_of_the_24_dice():
    assert len(set(DICE)) == 24
    for die in DICE:
        for roll in ROLLS:
            assert die.rolled(roll).rolled(roll).rolled(roll).rolled(roll) == die


def test_flag_with_the_wrong_face_is_crossed_like_floor():
    board = parse("flag: 6\nS F .")
    assert lacks(board, play(board, "E").position) == ["face"]
    assert play(board, "EE").rolls == 2


def test_flag_waits_for_gems_and_total():
    board = parse("total: 14\nS F *")
    assert lacks(board, play(board, "E").position) == ["gems", "total"]
    assert play(board, "EEW").won


def test_stamp_asks_for_its_face_on_every_visit():
    text = "S 4 .\n. . .\n. . F"
    assert play(parse(text), "E").position.die.top == 4
    assert refused(text, "EESWN").reason == "stamp"


def test_refusals_come_in_order():
    assert refused("total: 1\nS # F", "N").reason == "edge"
    assert refused("total: 1\nS # F", "E").reason == "rock"
    assert refused("total: 1\nS 2 F", "E").reason == "stamp"
    too_far = refused("total: 3\nS . F", "E")
    assert (too_far.reason, too_far.would_be.total) == ("total", 4)


def test_winning_ends_the_attempt():
    assert (refused("S F .", "EE").reason, refused("S F .", "EE").at) == ("won", 2)


def test_routes_may_be_typed_loosely():
    assert play(parse("S . F"), " e E\n").route == "EE"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("EXE", "not_a_roll typed='X'"),
        ("Eſ", "not_a_roll typed='ſ'"),
        ("EW" * 2501, "route_too_long count=5002 most=5000"),
    ],
    ids=["stray", "upper case is S", "too long"],
)
def test_malformed_route_names_its_cause(route, cause):
    with pytest.raises(RouteError, match=cause):
        play(parse("S . F"), route)


def test_route_at_the_limit_is_played():
    assert play(parse("S . F"), "EW" * 2500).rolls == 5000


def test_stars_change_just_past_par_and_the_line():
    assert [stars(rolls, par=6, two_star=10) for rolls in (6, 8, 10, 12)] == [3, 2, 2, 1]


@pytest.mark.parametrize(("route", "lacking"), [("E", ["gems", "total"]), ("EE", []), ("EEW", [])])
def test_only_the_flag_is_reached_too_early(route, lacking):
    assert play(parse("total: 14\nS F *"), route).early_arrival == lacking


def test_a_roll_that_makes_exactly_the_total_is_allowed_and_a_gem_counts_once():
    assert play(parse("total: 4\nS . F"), "E").position.total == 4
    assert play(parse("S * . * F"), "EEW").gems_left == 1


def test_the_flag_asks_for_what_the_board_has():
    assert asks(parse("flag: 6\nS * F")) == ["face", "gems"]
