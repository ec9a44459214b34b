import pytest

from games.engines.five_dice import Box, Cause, Refused
from games.engines.five_dice.position import read_position
from games.five_dice.presenters.position import PositionPresenter
from games.five_dice.presenters.reasons import percent
from games.five_dice.templatetags.dice import chance
from games.five_dice.words import box_name, refusal

pytestmark = pytest.mark.usefixtures("table")
ONLY_THREES_OPEN = (
    "ones=2,twos=8,fours=16,fives=10,sixes=24,three_alike=22,four_alike=25,"
    "full_house=0,little_straight=30,big_straight=40,five_alike=0,any=17"
)


def reason(dice, choice, rolls_left=2, card=""):
    return PositionPresenter(read_position(dice, rolls_left, card)).compare(choice).chosen.why


def test_a_holds_figures_say_which_are_points():
    assert reason("23446", (4, 4)).startswith("Likely to end in Fours 47% (about 14 points), Full house 11%")


def test_what_is_certain_is_not_called_likely():
    said = reason("13666", (3,), card=ONLY_THREES_OPEN)
    assert said == "Sure to end in Threes, for about 7 points. The 63 bonus is then certain."


def test_a_bonus_that_a_hold_gives_up_is_out_of_reach():
    card = ONLY_THREES_OPEN.replace("sixes=24", "sixes=18")
    assert reason("11666", (1, 6, 6, 6), rolls_left=1, card=card).endswith("The 63 bonus is then out of reach.")


def test_a_box_that_is_worth_more_than_it_can_score_says_why():
    assert "worth about 31, partly as a place for a bad roll." in reason("12356", Box.ANY, rolls_left=0)


@pytest.mark.parametrize(
    ("share", "shown"),
    [(0, "0%"), (-0.0, "0%"), (0.0002, "under 0.1%"), (0.301, "30.1%"), (0.9998, "over 99.9%"), (1, "100%")],
)
def test_only_a_certain_result_shows_as_certain(share, shown):
    assert chance(share) == shown


def test_an_ending_that_scores_nothing_says_so_of_itself_alone():
    card = "ones=2,twos=4,threes=6,fours=0,fives=5,sixes=6,three_alike=0,four_alike=0,full_house=0,any=17"
    assert "Five alike 51% (under 1% for 50 points, else 0), Little straight 35% or" in reason("14446", (4,), card=card)


def test_the_last_open_box_is_named_once_with_its_chance_to_score():
    said = reason("12456", (), card=ONLY_THREES_OPEN)
    assert said.startswith("Sure to end in Threes. The chance to score there is 84%, for about 5 points.")


@pytest.mark.parametrize("also_open", ["", "ones=2,", "five_alike=0,", "big_straight=40,five_alike=0,"])
def test_no_reason_names_a_box_twice(also_open):
    view = PositionPresenter(read_position("12456", 2, ONLY_THREES_OPEN.replace(also_open, "")))
    said = [option.why for option in view.leaders + view.others]
    assert [why for why in said if any(why.count(box_name(box)) > 1 for box in Box)] == []


@pytest.mark.parametrize(
    ("dice", "card", "box", "said"),
    [
        ("66666", "", Box.FIVE_ALIKE, "Another five alike will now pay 100"),
        ("66666", "five_alike=50", Box.SIXES, "The wild roll adds 100"),
        ("66666", "fours=20,fives=25", Box.SIXES, "The 63 bonus is won"),
        ("11234", "ones=3,twos=6,threes=9,fours=12,fives=15", Box.SIXES, "The 63 bonus is lost"),
    ],
)
def test_a_boxs_reason_names_what_else_it_does(dice, card, box, said):
    assert said in reason(dice, box, rolls_left=0, card=card)


def test_only_what_is_certain_reads_as_none_or_all():
    assert [percent(each) for each in (0, 0.001, 0.314, 0.999, 1)] == ["0%", "under 1%", "31%", "over 99%", "100%"]


@pytest.mark.parametrize("cause", Cause)
def test_every_refusal_has_a_sentence(cause):
    assert refusal(
        Refused(cause, box=Box.ONES, points=7, key="k", keys="a, b", each=100, five_alike=50, text="t")
    ).endswith(".")
