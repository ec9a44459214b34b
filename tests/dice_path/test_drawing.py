import re
from io import BytesIO
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from PIL import Image, ImageColor

from editor.gallery.painting import COLOURS
from editor.gallery.previews import preview
from games.dice_path.presenters import drawing, ground
from games.dice_path.presenters.trail import REACH, stretches
from games.dice_path.templatetags.boards import miniature
from games.engines.dice_path import Board, Square, parse, play

# The rock in the middle meets the others only at a corner.
NOTCHED = Board(("#S...", "##...", "..#..", "....F"))
FIELD = parse("S . .\n. . .\n. . F")


def test_rocks_joined_to_the_edge_side_to_side_are_cut_away():
    assert NOTCHED.cut_away == {(0, 0), (1, 0), (1, 1)}


def test_only_inner_rocks_are_drawn():
    assert [square for symbol, square in drawing.sprites(NOTCHED) if symbol == "rock"] == [(2, 2)]


def test_the_frame_holds_every_square_that_is_not_cut_away():
    def is_framed(square):
        across, down = square.column * 100 + 50, square.row * 100 + 50
        return any(x < across < x + width and y < down < y + height for x, y, width, height in ground.frame(NOTCHED))

    assert {square for square, _ in NOTCHED.squares() if not is_framed(square)} == NOTCHED.cut_away


def test_a_wall_round_a_board_takes_no_room():
    walled, bare = ground.bounds(Board(("####", "#SF#", "####"))), ground.bounds(Board(("SF",)))
    assert walled == bare._replace(x=bare.x + 100, y=bare.y + 100)


def test_a_draft_of_nothing_but_rock_has_a_picture():
    assert 'viewBox="-14 -14 228 236"' in miniature(Board(("##", "##")))


@pytest.mark.parametrize("route", ["EW" * 4, "ESWN" * 4, "ESNSEWWN"])
def test_no_two_rolls_cross_an_edge_at_the_same_place(route):
    starts = [stretch.path.partition("C")[0] for stretch in stretches(play(FIELD, route), len(route))]
    assert len(set(starts)) == len(route) + 1


def test_the_trail_brightens_towards_the_die_and_lies_over_what_is_ahead():
    ahead, also_ahead, *behind = (stretch.brightness for stretch in stretches(play(FIELD, "ESWNES"), 4))
    assert (ahead, also_ahead) == (None, None)
    assert behind == sorted(set(behind))


def test_a_long_route_shows_only_its_latest_rolls():
    assert len(stretches(play(FIELD, "EW" * 200), 400)) == REACH + 1


def test_a_preview_has_the_colours_of_the_pages():
    tokens = Path(finders.find("dicesite/tokens.css")).read_text()
    light = dict(re.findall(r"--([\w-]+): (?:light-dark\()?(#\w+)", tokens))
    assert {name: light[name] for name in COLOURS} == COLOURS


@pytest.mark.parametrize(("square", "colour"), [(Square(0, 0), "felt"), (Square(1, 0), "felt"), (Square(2, 0), "tile")])
def test_a_preview_has_the_boards_outline(square, colour):
    image = Image.open(BytesIO(preview(NOTCHED, "Par 6")))
    middle = (110 + 102 * square.column, 157 + 102 * square.row)
    assert image.getpixel(middle) == ImageColor.getrgb(COLOURS[colour])
