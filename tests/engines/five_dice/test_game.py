from collections import Counter

import pytest

from games.engines.five_dice import CLASSIC, Box, Card, Cause, Fill, Game, Refused, Roll, fair_dice
from games.engines.five_dice.game import read_action

DICE = fair_dice.source("secret")


def rolled(game, *held):
    return game.after(game.roll(held, DICE))


def test_held_dice_keep_their_places_and_may_be_released():
    first = rolled(Game.of(1))
    second = rolled(first, 0, 3)
    assert second.dice == (first.dice[0], DICE(1, 1, 2, 2), DICE(1, 1, 2, 3), first.dice[3], DICE(1, 1, 2, 5))
    assert rolled(second).dice == tuple(DICE(1, 1, 3, die) for die in range(1, 6))


@pytest.mark.parametrize(
    ("rolls", "act", "cause"),
    [
        (0, lambda game: game.after(Fill(Box.ONES)), Cause.NOT_ROLLED),
        (0, lambda game: rolled(game, 1), Cause.NOTHING_TO_HOLD),
        (1, lambda game: rolled(game, 0, 1, 2, 3, 4), Cause.ALL_HELD),
        (1, lambda game: rolled(game, 5), Cause.NO_SUCH_DIE),
        (3, rolled, Cause.NO_ROLLS_LEFT),
        (1, lambda game: rolled(game.after(Fill(Box.ANY))).after(Fill(Box.ANY)), Cause.BOX_FILLED),
    ],
)
def test_refusals(rolls, act, cause):
    game = Game.of(1)
    for _ in range(rolls):
        game = rolled(game)
    with pytest.raises(Refused) as raised:
        act(game)
    assert raised.value.cause == cause


def test_a_wild_roll_is_refused_elsewhere_while_ones_is_open():
    game = Game((Card.of({"five_alike": 50}),), 1).after(Roll(frozenset(), (1,) * 5))
    with pytest.raises(Refused) as raised:
        game.after(Fill(Box.ANY))
    assert (raised.value.cause, raised.value.parameters) == (Cause.WILD_FORCED, {"box": Box.ONES})


def test_seats_take_thirteen_turns_each_and_equal_totals_share_a_place():
    game = Game.of(3)
    for box in CLASSIC.boxes:
        for seat, dice in enumerate([(1, 1, 2, 2, 4), (2, 3, 4, 5, 6), (2, 3, 4, 5, 6)]):
            assert (game.seat, game.turn, game.over) == (seat, box + 1, False)
            game = game.after(Roll(frozenset(), dice)).after(Fill(box))
    assert game.places == [3, 1, 1]
    with pytest.raises(Refused, match=Cause.GAME_OVER.name):
        rolled(game)


@pytest.mark.parametrize("line", ["roll 25666 --hhh", "fill big_straight"])
def test_the_log_reads_back(line):
    assert str(read_action(line)) == line


def test_the_dice_are_even_and_never_drift():
    counts = Counter(DICE(1, turn, 1, 1) for turn in range(30_000))
    assert sum((counts[face] - 5000) ** 2 / 5000 for face in range(1, 7)) < 20.5  # chi-squared at 0.1%
    assert rolled(Game.of(1)).dice == (6, 2, 4, 6, 1)
