import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from games.engines.five_dice import CLASSIC, Box, Card, Position, lessons
from games.engines.five_dice.holds import ROLLS, holds_of
from games.engines.five_dice.lessons import Kind, find_trap, kind_of, natural_mistake
from games.engines.five_dice.position import read_position
from games.engines.five_dice.reasons import Reasons
from games.engines.five_dice.study import judge, options
from tests.checked_cases import read_cases
from tests.engines.five_dice.cases import position_of


def enumerated(table, position, hold):
    """Every way that the dice can fall, each played on by the best choice: the chance of each box and score."""

    @cache
    def after_holding(hold, rolls_left):
        ends = Counter()
        rolls = Counter(tuple(sorted(hold + fell)) for fell in product(range(1, 7), repeat=5 - len(hold)))
        for dice, ways in rolls.items():
            best = options(table, position._replace(dice=dice, rolls_left=rolls_left - 1))[0].choice
            onward = {(best, dice): 1} if isinstance(best, Box) else after_holding(best, rolls_left - 1)
            for end, chance in onward.items():
                ends[end] += chance * ways / rolls.total()
        return ends

    return after_holding(hold, position.rolls_left)


def random_position(seed):
    chance, card = random.Random(seed), Card()
    for box in chance.sample(CLASSIC.boxes, chance.randint(0, 12)):
        card = card.filled(box, chance.choice([chance.choice(ROLLS), (box.face or 4,) * 5]))
    return Position(card, chance.choice(ROLLS), chance.choice([1, 2]))


ENDGAMES = [position_of(case) for case in read_cases("endgames") if case["rolls_left"]][:4]


@pytest.mark.slow
@pytest.mark.parametrize("position", [*map(random_position, range(12)), *ENDGAMES])
def test_a_holds_endings_are_those_of_plain_enumeration(table, bonus_table, position):
    hold = random.Random(str(position)).choice(holds_of(tuple(sorted(position.dice))))
    endings = Reasons(table, bonus_table, position).of(hold).endings
    chances, points = Counter(), Counter()
    for (box, dice), chance in enumerated(table, position, hold).items():
        score = position.card.offers(dice)[box]
        chances[box, score > 0] += chance
        points[box, score > 0] += chance * score
    assert sum(ending.chance for ending in endings) == pytest.approx(1)
    assert {(each.box, each.points > 0): each.chance for each in endings} == pytest.approx(dict(chances))
    assert {(each.box, each.points > 0): each.chance * each.points for each in endings} == pytest.approx(dict(points))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_each_bonus_chance_follows_from_the_next_turns(table, bonus_table, seed):
    card = random_position(seed).card
    reasons = [Reasons(table, bonus_table, Position(card, dice, 2)) for dice in ROLLS]
    ways = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=5))
    after = [each.of(options(table, each.position)[0].choice).bonus * ways[each.position.dice] for each in reasons]
    assert reasons[0].bonus_before == pytest.approx(sum(after) / 6**5, abs=0.0001)


def test_best_play_wins_the_bonus_in_68_games_of_100(table, bonus_table):
    assert Reasons(table, bonus_table, read_position("12345", 0, "")).bonus_before == pytest.approx(0.6812, abs=0.0005)


def test_a_boxs_figures_add_up_to_what_it_does_to_the_expected_total(table, bonus_table):
    position = read_position("44444", 0, "ones=2,sixes=24,big_straight=40")
    reasons = Reasons(table, bonus_table, position)
    for choice, expected, _ in options(table, position):
        if not choice.face:
            box = reasons.of(choice)
            change = box.points - box.later + box.wilds_opened + 35 * (box.bonus - reasons.bonus_before)
            assert table.expected(position.card) + change == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize(
    ("dice", "rolls_left", "card", "choice", "kind"),
    [
        ("23455", 2, "", (5, 5), Kind.STRAIGHTS),
        ("23456", 0, "", Box.ANY, Kind.STRAIGHTS),
        ("66661", 0, "", Box.FOUR_ALIKE, Kind.BONUS),
        ("11246", 0, "", Box.FIVE_ALIKE, Kind.BOXES),
        ("22233", 0, "", Box.ANY, Kind.BOXES),
        ("22233", 1, "", (3, 3), Kind.STOPPING),
        ("11666", 2, "fours=20,fives=25,sixes=30", (1, 1), Kind.HOLDING),
    ],
)
def test_mistakes_are_sorted_into_kinds(table, bonus_table, dice, rolls_left, card, choice, kind):
    position = read_position(dice, rolls_left, card)
    assert kind_of(Reasons(table, bonus_table, position), judge(options(table, position), choice)) == kind


@pytest.mark.parametrize("kind", Kind)
def test_a_trap_has_one_answer_a_point_ahead_and_a_natural_wrong_one_of_its_kind(table, bonus_table, kind):
    chance = random.Random(1)
    for position in [find_trap(table, bonus_table, kind, chance) for _ in range(6)]:
        ranking = options(table, position)
        natural = natural_mistake(position, ranking)
        assert ranking[0].expected - ranking[1].expected >= 1
        assert natural.chosen.choice != ranking[0].choice
        assert kind_of(Reasons(table, bonus_table, position), natural) == kind


def test_the_rarest_kind_is_found_among_few_positions(table, bonus_table, monkeypatch):
    ranked = []
    monkeypatch.setattr(lessons, "options", lambda *position: ranked.append(position) or options(*position))
    chance = random.Random(2)
    found = {find_trap(table, bonus_table, Kind.STOPPING, chance) for _ in range(10)}
    assert len(found) == 10
    assert len(ranked) < 300


def test_a_search_that_finds_nothing_of_its_kind_ends(table, bonus_table, monkeypatch):
    monkeypatch.setattr(lessons, "kind_of", lambda *_: Kind.BONUS)
    position = find_trap(table, bonus_table, Kind.HOLDING, random.Random(3))
    assert natural_mistake(position, options(table, position))
