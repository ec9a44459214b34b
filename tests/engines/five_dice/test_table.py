import random
from functools import cache

import pytest

from games.engines.five_dice import CLASSIC, Box, Card, Fill, Game, Level, advise, fair_dice
from games.engines.five_dice.advice import places_of
from games.engines.five_dice.computers import choose, play_solo, solo_score
from games.engines.five_dice.holds import ROLLS, holds_of
from games.engines.five_dice.review import review
from games.engines.five_dice.study import Option, judge
from tests.checked_cases import read_cases


def test_best_solo_play_averages_254_5891(table):
    assert table.expected_score == pytest.approx(254.5891, abs=0.0001)


@pytest.mark.parametrize("case", read_cases("five_dice"))
def test_agrees_with_the_checked_cases(table, case):
    card, dice = Card.of(case["card"]), tuple(case["dice"])
    assert {box.key: score for box, score in card.offers(dice).items()} == case["boxes"]
    advice = advise(table, card, dice, case["rolls_left"])
    worth = {choice.key if isinstance(choice, Box) else choice: expected for choice, expected in advice}
    for ours, theirs in zip(advice, case["best"], strict=False):
        assert ours.expected == pytest.approx(theirs["expected"], abs=0.001)
        assert worth[theirs.get("box") or tuple(theirs["hold"])] == pytest.approx(theirs["expected"], abs=0.001)


def plain_turn(card, worth_after):
    """One turn's expected total, by plain recursion over dice."""

    @cache
    def rolling(hold, rolls_left):
        if len(hold) < 5:
            return sum(rolling(tuple(sorted((*hold, face))), rolls_left) for face in range(1, 7)) / 6
        fills = [worth_after(card.filled(box, hold)) for box in card.offers(hold)]
        return max(fills + [rolling(kept, rolls_left - 1) for kept in holds_of(hold) if rolls_left])

    return rolling((), 2)


@pytest.mark.parametrize("seed", range(40))
def test_every_entry_follows_from_the_next_by_the_plain_rules(table, seed):
    chance, card = random.Random(seed), Card()
    for box in chance.sample(CLASSIC.boxes, chance.randint(3, 12)):
        card = card.filled(box, chance.choice([chance.choice(ROLLS), (box.face or 4,) * 5]))
    assert table.expected(card) == pytest.approx(plain_turn(card, table.expected), abs=0.001)


def random_game(seed, seats):
    chance, game, log = random.Random(seed), Game.of(seats), []
    while not game.over:
        if game.dice and (not game.rolls_left or chance.random() < 0.3):
            log.append(Fill(chance.choice(list(game.card.offers(game.dice)))))
        else:
            held = chance.sample(range(5), chance.randint(0, 4) if game.dice else 0)
            log.append(game.roll(held, fair_dice.source(str(seed))))
        game = game.after(log[-1])
    return game, log


@pytest.mark.parametrize("seed", range(15))
def test_a_result_is_the_average_plus_luck_minus_mistakes(table, seed):
    game, log = random_game(seed, seats=1 + seed % 3)
    for seat, card in enumerate(game.cards):
        found = review(table, len(game.cards), log, seat)
        assert found.start + found.luck - found.mistakes == pytest.approx(card.total, abs=1e-6)
        assert found.mistakes > 50


def test_master_makes_no_mistakes(table):
    assert all(review(table, 1, play_solo(Level.MASTER, str(n), table), 0).mistakes < 1e-6 for n in range(10))


@pytest.mark.parametrize(("cost", "is_mistake"), [(0.004, False), (0.006, True)])
def test_a_choice_is_a_mistake_only_if_its_cost_shows_in_two_decimals(cost, is_mistake):
    assert judge([Option(Box.ANY, 200), Option(Box.ONES, 200 - cost)], Box.ONES).is_mistake == is_mistake


@pytest.mark.slow
def test_each_level_loses_fewer_points_than_the_one_below(table):
    lost = [sum(review(table, 1, play_solo(level, str(n), table), 0).mistakes for n in range(25)) for level in Level]
    assert lost[0] > lost[1] > lost[2] > lost[3]


@pytest.mark.parametrize("level", Level)
def test_a_computers_game_can_be_replayed(table, level):
    assert solo_score(level, "secret", table) == Game.of(1, play_solo(level, "secret", table)).card.total


def test_relaxed_keeps_what_it_has_most_of_and_takes_a_made_hand():
    assert choose(Level.RELAXED, Card(), (2, 6, 2, 5, 1), 2, "", None) == (2, 2)
    assert choose(Level.RELAXED, Card(), (1, 2, 3, 4, 4), 2, "", None) == Box.LITTLE_STRAIGHT


def test_sharp_varies_with_its_seed_among_near_equals():
    assert any(len({choose(Level.SHARP, Card(), dice, 2, seed, None) for seed in "abcdef"}) > 1 for dice in ROLLS)


def test_expert_reaches_for_the_63():
    near = Card.of({"ones": 3, "twos": 6, "threes": 9, "fives": 15, "sixes": 18})
    far = Card.of({"ones": 0, "twos": 0, "threes": 0, "fives": 0, "sixes": 0})
    dice = (4, 4, 4, 6, 6)
    assert [choose(Level.EXPERT, card, dice, 0, "", None) for card in (near, far)] == [Box.FOURS, Box.FULL_HOUSE]


def test_a_hold_keeps_to_the_dice_already_held():
    assert places_of((3, 5), (3, 5, 3, 1, 1), frozenset({2})) == {1, 2}
