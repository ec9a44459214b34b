"""A board with no title stores none, and is given words where it is shown."""

import pytest

from dicesite.accounts import account_data
from games.dice_path.models import Board
from tests.moves import publish, win


@pytest.fixture
def untitled(ada):
    return publish(ada, "S . F", title="")


def test_no_title_is_stored(untitled):
    assert (untitled.title, untitled.search_text) == ("", "ada")


@pytest.mark.parametrize("address", ["/boards/", "/boards/{}/", "/boards/{}/figures/", "/scores/board/{}/", "/editor/"])
def test_pages_call_it_untitled(ada, untitled, address):
    assert "Untitled board" in ada.get(address.format(untitled.slug)).text


def test_staff_can_open_it_from_their_list(staff, untitled):
    assert ">Untitled board</a>" in staff.get("/admin/dice_path/board/").text


def test_it_can_be_withdrawn_without_getting_a_title(ada, untitled):
    ada.post(f"{untitled.get_absolute_url()}details/", {"title": ""})
    assert not Board.objects.get().listed


def test_a_board_that_has_a_title_must_keep_one(ada):
    board = publish(ada, "S . F", title="Mine")
    assert "required" in ada.post(f"{board.get_absolute_url()}details/", {"title": ""}).text
    assert Board.objects.get().title == "Mine"


def test_a_board_withdrawn_with_its_authors_account_stores_no_title_and_is_called_withdrawn(ada, bob):
    win(bob, board := publish(ada, "S . F", title="Mine"))
    account_data.erase(ada.player, withdraw_boards=True)
    assert Board.objects.values_list("title", "search_text").get() == ("", "")
    assert "Withdrawn board" in bob.get(board.get_absolute_url()).text
