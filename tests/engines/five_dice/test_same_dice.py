from games.engines.five_dice import Box, Game, Level, fair_dice
from games.engines.five_dice.computers import play_solo, play_turn
from games.engines.five_dice.game import read_action
from games.engines.five_dice.same_dice import actions_of, parting, turns_of


def log(*lines):
    return [read_action(line) for line in lines]


def test_a_seats_part_of_a_game_is_the_solo_game_on_that_seats_dice():
    game, actions = Game.of(3), []
    while not game.over:
        actions += play_turn(Level.EXPERT, game, fair_dice.source("s"), "", None)
        game = Game.of(3, actions)
    for seat in range(3):
        assert list(actions_of(seat, 3, actions)) == play_solo(Level.EXPERT, "s", None, dice_seat=seat)


def test_a_turns_points_include_the_bonus_that_it_earns():
    turns = list(turns_of(log("roll 66666 -----", "fill five_alike", "roll 66666 -----", "fill sixes")))
    assert turns == [((6,) * 5, Box.FIVE_ALIKE, 50, 50), ((6,) * 5, Box.SIXES, 130, 180)]


def test_games_part_at_their_first_different_choice():
    start = ["roll 12345 -----", "fill big_straight", "roll 22566 -----"]
    found = parting(log(*start, "fill sixes"), log(*start, "roll 22111 hh---"))
    assert (found.position.turn, found.position.dice) == (2, (2, 2, 5, 6, 6))
    assert (found.first, found.second) == (Box.SIXES, (2, 2))


def test_the_same_number_held_in_another_place_parts_them_too():
    found = parting(log("roll 22566 -----", "roll 23111 h----"), log("roll 22566 -----", "roll 42111 -h---"))
    assert found.first == found.second == (2,)


def test_equal_games_never_part():
    actions = play_solo(Level.RELAXED, "s", None)
    assert parting(actions, actions) is None
