import pytest

from games.dice_path.rating import Outcome, Rating

NEWCOMER, SETTLED = Rating(), Rating(1800, 60)


# Stored ratings were worked out to these figures, so a rebuild must come to the same.
@pytest.mark.parametrize(
    ("before", "difficulty_score", "outcome", "after"),
    [
        (NEWCOMER, 10, Outcome.WIN, (1608.117394, 320.800511)),
        (NEWCOMER, 10, Outcome.DRAW, (1451.827064, 320.800511)),
        (NEWCOMER, 10, Outcome.LOSS, (1295.536735, 320.800511)),
        (NEWCOMER, 40, Outcome.WIN, (1744.277103, 328.255371)),
        (NEWCOMER, 40, Outcome.DRAW, (1587.986774, 328.255371)),
        (NEWCOMER, 40, Outcome.LOSS, (1431.696444, 328.255371)),
        (SETTLED, 26, Outcome.WIN, (1806.194942, 60.959401)),
        (SETTLED, 26, Outcome.DRAW, (1796.195250, 60.959401)),
        (SETTLED, 26, Outcome.LOSS, (1786.195558, 60.959401)),
    ],
)
def test_a_result_moves_a_rating_to_exact_figures(before, difficulty_score, outcome, after):
    assert before.after(difficulty_score, outcome) == pytest.approx(after, abs=1e-6)


def test_a_draw_with_an_equal_board_leaves_the_rating_where_it_was():
    assert NEWCOMER.after(20, Outcome.DRAW).value == 1500
