"""The squares that change, on the site's pages and without JavaScript."""

import re

import pytest

from editor.gallery.figures import Figures
from editor.gallery.previews import preview
from games.dice_path.models import Board, Progress
from games.engines.dice_path import parse
from games.engines.dice_path.squares import KINDS
from tests.community import account, finish_board
from tests.moves import new_draft, publish, send, win, work
from tests.prepared import ROOT

ALL_FOUR = "S / / ) #\n# ! . % .\n# . # [ F"


@pytest.fixture
def board(ada):
    return publish(ada, ALL_FOUR)


def pressed(client, board, route, button):
    return client.post(board.get_absolute_url(), {"route": route, "button": button}, follow=True)


def test_every_kind_has_a_sprite_and_a_picture_in_previews():
    sprites = (ROOT / "static/dicesite/sprites.svg").read_text()
    looks = {look for kind in KINDS.values() for look in (kind.name, kind.becomes)} - {"", "floor"}
    assert looks <= set(re.findall(r'<symbol id="([\w-]+)"', sprites))
    marks = set(KINDS) - set("SF")
    assert len({preview(parse(f"S {mark} F"), "") for mark in marks}) == len(marks)


def test_the_pad_and_the_outline_show_where_a_slide_stops(board, guest):
    page = guest.get(board.get_absolute_url()).text
    assert "Roll east: 4 on top, sliding to row 1, column 4" in page
    assert 'data-roll="E" transform="translate(300 0)"' in page
    assert "On ice the die slides on" in page


@pytest.mark.parametrize(
    ("route", "button", "said"),
    [
        ("", "E", "The die slid on the ice. The die turned clockwise."),
        ("E", "S", "This square is cracked. It falls when the die leaves."),
        ("ES", "W", "The cracked square fell."),
        ("ESW", "W", "The gates swapped."),
        ("ESW", "E", "That square has fallen, and left a hole."),
        ("ES", "S", "That gate is shut."),
    ],
)
def test_a_page_says_what_happened(board, guest, route, button, said):
    assert pressed(guest, board, route, button).context["scene"].says == said


def test_the_picture_and_the_words_follow_the_board(board, guest):
    reply = pressed(guest, board, "ESW", "W")
    assert [row[3] for row in reply.context["scene"].rows_in_words] == ["clockwise turntable", "hole", "open gate"]
    assert re.findall(r'class="([\w-]+) taken"', reply.text) == ["switch", "cracked", "shut-gate"]


def test_having_no_roll_is_explained_and_only_a_hint_says_that_the_board_is_lost(ada, guest):
    board = publish(ada, ". % S % . F\n# # . # # #")
    assert "No roll is possible" in pressed(guest, board, "W", "W").context["scene"].says
    board = publish(ada, ". . % S . F")
    assert "cannot be won" not in pressed(guest, board, "W", "W").context["scene"].says
    assert "Undo 1 roll." in pressed(guest, board, "WW", "hint").context["scene"].says


def test_a_hint_counts_again_once_the_gates_have_swapped(ada, bob):
    board = publish(ada, "! S . F")
    for route in ("", "WE", "WEWE"):
        send(bob, board.get_absolute_url(), route, button="hint")
    assert len(Progress.objects.get().hinted) == 2


def test_a_clue_comes_with_the_first_hint_only(board, bob):
    Board.objects.update(clue="Mind the gap.")
    assert "Mind the gap." not in bob.get(board.get_absolute_url()).text
    assert pressed(bob, board, "", "hint").context["scene"].says == "Hint: roll east. Mind the gap."
    assert pressed(bob, board, "E", "hint").context["scene"].says == "Hint: roll south."


def test_an_authors_figures_follow_slides_and_count_odd_finishes(ada, bob, guest):
    board = publish(ada, "S / . F\n. . . .")
    send(guest, board.get_absolute_url(), "E")
    send(bob, board.get_absolute_url(), "SEEEN")
    figures = Figures(board)
    assert [stop.square for stop in figures.stops()] == [(0, 2)]
    assert sum(band.players for band in figures.spread()) == 1


def test_the_review_shows_where_the_better_roll_stops(ada, bob):
    board = publish(ada, "S / . F\n. . . .")
    send(bob, board.get_absolute_url(), "SEEEN")
    shown = bob.post(f"/path/review/{board.slug}/", follow=True).context["review"].shown
    assert (shown.next_square, shown.best_square) == ((1, 0), (0, 2))


def test_the_editor_lists_every_best_route_and_where_a_player_can_get_stuck(ada):
    draft = new_draft(ada, ". % S .\n# # . F")
    work()
    page = ada.get(draft.get_absolute_url()).text
    assert re.findall(r'<option value="([NESW]+)"[^>]*>([^<]+)', page) == [
        ("ES", "Best route 1 of 2"),
        ("SE", "Best route 2 of 2"),
        ("WW", "Stuck: row 1, column 1"),
    ]


def test_how_many_made_par_shows_once_twenty_have_begun(ada, bob, guest):
    board = publish(ada, "S . F")
    win(ada, board)
    for number in range(19):
        finish_board(account(f"Player {number}"), board, extra=2 * (number > 4))
    assert "made par" not in guest.get(board.get_absolute_url()).text
    send(bob, board.get_absolute_url(), "E")
    assert "5 of the 20 players who began this board have made par." in guest.get(board.get_absolute_url()).text
