"""A group's results outlast its boards and its set."""

import pytest

from dicesite.accounts import account_data
from editor.gallery.services import correct
from editor.sets import services as sets
from games.dice_path.models import Board
from tests.groups.classroom import at, join, open_group, stars, walks
from tests.moves import win

ENDINGS = {
    "withdrawn": lambda board_set, board: correct(board.author, board, board.title, "", listed=False),
    "hidden": lambda board_set, board: Board.objects.filter(pk=board.pk).update(hidden=True),
    "taken out": lambda board_set, board: sets.remove(board_set.author, board_set, board),
    "erased": lambda board_set, board: account_data.erase(board_set.author, withdraw_boards=True),
}


@pytest.fixture(autouse=True)
def played(sam, boards):
    win(sam, boards[2])


@pytest.mark.parametrize("then_closed", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_column_stays_when_its_board_goes(ada, group, board_set, boards, ending, then_closed):
    ENDINGS[ending](board_set, boards[2])
    if then_closed:
        ada.post(at(group, "close/"))
    assert stars(ada, group)["Sam"][-1] == "3"


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_column_says_that_its_board_is_gone(ada, group, board_set, boards, ending):
    ENDINGS[ending](board_set, boards[2])
    assert ada.get(at(group, "results/")).text.count("Board gone") == 1
    assert "(gone)" in ada.get(at(group, "results.csv")).text


def test_a_board_that_was_taken_out_is_still_gone_once_the_group_closes(ada, group, board_set, boards):
    ENDINGS["taken out"](board_set, boards[2])
    ada.post(at(group, "close/"))
    assert ada.get(at(group, "results/")).text.count("Board gone") == 1


def test_a_hidden_boards_column_has_no_title(ada, group, board_set, boards):
    ENDINGS["hidden"](board_set, boards[2])
    assert "Walk 3" not in ada.get(at(group, "results/")).text + ada.get(at(group, "results.csv")).text


def test_a_board_that_nobody_began_leaves_no_column(ada, group, board_set, boards):
    ENDINGS["withdrawn"](board_set, boards[0])
    assert stars(ada, group) == {"Sam": ["", "3"]}


def test_a_board_that_is_put_back_has_one_column(ada, group, board_set, boards):
    sets.remove(board_set.author, board_set, boards[2])
    sets.add(board_set.author, board_set, boards[2])
    assert stars(ada, group) == {"Sam": ["", "", "3"]}
    assert "Board gone" not in ada.get(at(group, "results/")).text


def test_an_owner_who_takes_a_board_out_of_their_own_set_takes_its_column(bob):
    own = walks(bob.player, count=2)
    first, _ = own.boards()
    win(join(group := open_group(bob, own), "Kim"), first)
    sets.remove(bob.player, own, first)
    assert stars(bob, group) == {"Kim": [""]}


def test_deleting_the_set_ends_the_group_with_its_results(ada, guest, sam, group, board_set):
    sets.delete(board_set.author, board_set)
    assert stars(ada, group) == {"Sam": ["", "", "3"]}
    for client in (ada, sam, guest):
        page = client.get(at(group)).text
        assert "This group has ended" in page
        assert "Deleted set" not in page
