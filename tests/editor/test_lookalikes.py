"""The editor draws a best route, so drawing somebody else's board there counts as help on it."""

import pytest

from games.dice_path.models import Progress
from tests.moves import new_draft, publish, win

LAYOUT, MIRRORED = "S . . F", "F . . S"


@pytest.mark.parametrize("drawn", [LAYOUT, MIRRORED])
def test_drawing_a_public_board_costs_a_hint_for_each_roll(ada, bob, drawn):
    board = publish(ada, LAYOUT)
    new_draft(bob, drawn)
    new_draft(bob, drawn)
    win(bob, board)
    assert Progress.objects.get(player=bob.player).best_hints == board.par == 3


def test_it_costs_the_author_nothing(ada):
    publish(ada, LAYOUT)
    new_draft(ada, LAYOUT)
    assert not Progress.objects.exists()


def test_a_link_only_board_counts_only_for_those_who_have_it(ada, bob):
    board = publish(ada, LAYOUT, link_only="yes")
    new_draft(bob, LAYOUT)
    assert not Progress.objects.exists()
    win(bob, board, extra=2)
    new_draft(bob, LAYOUT)
    assert len(Progress.objects.get().hinted) == board.par
