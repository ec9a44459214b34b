"""The Nordic card, and what it takes to add another."""

from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

from games.engines.five_dice import CLASSIC, NORDIC, Box, Card, Cause, Fill, Game, Level, Refused, Roll, advise, solve
from games.engines.five_dice.computers import solo_score
from games.engines.five_dice.position import read_card
from games.five_dice.table_file import TABLES
from tests.checked_cases import read_cases


@pytest.fixture(scope="module")
def nordic(table):
    return TABLES[NORDIC].points.get()


def plain_scores(dice):
    def alike(count):
        return [face for face in range(6, 0, -1) if dice.count(face) >= count]

    counts = sorted(map(dice.count, set(dice)))
    return [
        *(face * dice.count(face) for face in range(1, 7)),
        2 * max(alike(2), default=0),
        2 * sum(alike(2)) if len(alike(2)) == 2 else 0,
        3 * sum(alike(3)),
        4 * sum(alike(4)),
        15 if sorted(dice) == [1, 2, 3, 4, 5] else 0,
        20 if sorted(dice) == [2, 3, 4, 5, 6] else 0,
        sum(dice) if counts == [2, 3] else 0,
        sum(dice),
        50 if counts == [5] else 0,
    ]


def test_all_7776_rolls_agree_with_a_plain_scorer():
    for dice in product(range(1, 7), repeat=5):
        assert list(Card(NORDIC).offers(dice).values()) == plain_scores(dice)


def test_best_solo_play_averages_248_4400(nordic):
    assert nordic.expected_score == pytest.approx(248.4400, abs=0.0001)


@pytest.mark.parametrize("case", read_cases("nordic"))
def test_agrees_with_the_checked_cases(nordic, case):
    card, dice = Card.of(case["card"], NORDIC), tuple(case["dice"])
    assert {box.key: score for box, score in card.offers(dice).items()} == case["boxes"]
    advice = advise(nordic, card, dice, case["rolls_left"])
    worth = {choice.key if isinstance(choice, Box) else choice: expected for choice, expected in advice}
    for ours, theirs in zip(advice, case["best"], strict=False):
        assert ours.expected == pytest.approx(theirs["expected"], abs=0.001)
        assert worth[theirs.get("box") or tuple(theirs["hold"])] == pytest.approx(theirs["expected"], abs=0.001)


def test_a_third_card_with_no_wild_rule_gives_245_8708():
    tame = replace(CLASSIC, name="tame", wild_bonus=None)
    assert solve(tame).expected_score == pytest.approx(245.8708, abs=0.0001)


def test_a_second_five_alike_is_not_wild_and_the_bonus_is_50():
    card = Card.of({"five_alike": 50, "fours": 16, "fives": 20}, NORDIC)
    assert card.offers((6,) * 5)[Box.FULL_HOUSE] == 0
    assert card.filled(Box.SIXES, (6,) * 5).total == 50 + 66 + 50


def test_the_classic_card_has_no_pair():
    with pytest.raises(Refused) as refused:
        Game.of(1, [Roll(frozenset(), (1, 1, 2, 3, 4)), Fill(Box.ONE_PAIR)])
    assert refused.value.cause == Cause.NO_SUCH_BOX


def test_the_nordic_card_has_no_wild_bonus():
    with pytest.raises(Refused) as refused:
        read_card("five_alike=50,ones=5,wild_bonus=100", NORDIC)
    assert refused.value.cause == Cause.NO_WILD_BONUS


@pytest.mark.slow
def test_the_computers_keep_their_order_of_strength(nordic):
    means = [fmean(solo_score(level, str(seed), nordic, NORDIC) for seed in range(200)) for level in Level]
    assert means == sorted(means)
