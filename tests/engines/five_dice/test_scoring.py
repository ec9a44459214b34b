from itertools import product

import pytest

from games.engines.five_dice import CLASSIC, Box, Card, Cause, Refused

SIXES = (6,) * 5


def plain_scores(dice):
    text, most = "".join(map(str, sorted(set(dice)))), max(map(dice.count, dice))
    return [
        *(sum(die for die in dice if die == face) for face in range(1, 7)),
        sum(dice) if most >= 3 else 0,
        sum(dice) if most >= 4 else 0,
        25 if most == 3 and len(text) == 2 else 0,
        30 if any(run in text for run in ("1234", "2345", "3456")) else 0,
        40 if text in ("12345", "23456") else 0,
        50 if most == 5 else 0,
        sum(dice),
    ]


def test_all_7776_rolls_agree_with_a_plain_scorer():
    for dice in product(range(1, 7), repeat=5):
        assert list(Card().offers(dice).values()) == plain_scores(dice)


def test_a_little_straight_may_have_a_repeated_die():
    assert CLASSIC.points(Box.LITTLE_STRAIGHT, (2, 3, 3, 4, 5)) == 30


def test_3_4_4_6_6_is_no_straight():
    assert CLASSIC.points(Box.LITTLE_STRAIGHT, (3, 4, 4, 6, 6)) == 0


def test_three_alike_pays_all_five_dice():
    assert CLASSIC.points(Box.THREE_ALIKE, (2, 2, 2, 5, 6)) == 17


def test_five_of_a_kind_is_not_a_full_house_unless_wild():
    assert Card.of({"sixes": 18}).offers(SIXES)[Box.FULL_HOUSE] == 0
    assert Card.of({"sixes": 18, "five_alike": 50}).offers(SIXES)[Box.FULL_HOUSE] == 25


def test_a_wild_roll_must_go_in_its_open_number_box():
    assert Card.of({"five_alike": 50}).offers((1,) * 5) == {Box.ONES: 5}


def test_a_wild_roll_after_a_zeroed_five_alike_is_wild_but_adds_no_100():
    card = Card.of({"five_alike": 0, "sixes": 0})
    assert card.offers(SIXES)[Box.ONES] == 0
    assert card.filled(Box.BIG_STRAIGHT, SIXES).total == 40


def test_the_35_comes_at_exactly_63_and_is_counted_once():
    card = Card.of({"sixes": 30, "fives": 20, "fours": 12})
    assert card.total == 62
    card = card.filled(Box.ONES, (1, 2, 2, 3, 3))
    assert card.total == 63 + 35
    assert card.filled(Box.TWOS, (1, 2, 2, 3, 3)).total == 67 + 35


def test_the_highest_game_is_1575():
    card = Card().filled(Box.FIVE_ALIKE, SIXES)
    for box in card.open_boxes:
        card = card.filled(box, (box.face or 6,) * 5)
    assert card.total == 1575


@pytest.mark.parametrize(
    ("filled", "cause", "parameters"),
    [
        ({"chance": 5}, Cause.NO_SUCH_BOX, {"key": "chance", "keys": ", ".join(box.key for box in CLASSIC.boxes)}),
        ({"twos": 3}, Cause.IMPOSSIBLE_SCORE, {"box": Box.TWOS, "points": 3}),
    ],
)
def test_an_impossible_card_is_refused(filled, cause, parameters):
    with pytest.raises(Refused) as raised:
        Card.of(filled)
    assert (raised.value.cause, raised.value.parameters) == (cause, parameters)


def test_boxes_keep_their_published_keys():
    assert " ".join(box.key for box in CLASSIC.boxes[5:]) == (
        "sixes three_alike four_alike full_house little_straight big_straight five_alike any"
    )
