from games.dice_path.finishes import finish_key


def test_fewer_rolls_come_first_then_fewer_hints_and_no_finish_last():
    best_first = [(6, 0), (6, 4000), (8, 0), (5000, 4000), (None, 0), (None, 1)]
    keys = [finish_key(rolls, hints) for rolls, hints in best_first]
    assert keys == sorted(set(keys))
