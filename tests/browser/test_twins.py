"""The twins in JavaScript that need a page. tests/scripts has the rest."""

import random

import pytest
from playwright.sync_api import expect

from games.dice_path.chapters import read_board
from games.dice_path.forms import read_move
from games.dice_path.presenters.drawing import faces
from games.engines.dice_path import DICE
from tests.browser.chromium import saved


@pytest.fixture
def page(visit):
    page = visit("/path/1/")
    saved(page)
    return page


def test_the_cube_shows_top_south_and_east_in_all_24_orientations(page):
    script = """async (die) => {
        const { Cube } = await import("/static/dice_path/cube.js");
        const cube = new Cube(document.querySelector(".die"));
        cube.stand({ row: 0, column: 0, die });
        return cube.faces.map((side) => {
            const { a, b, c, d, e, f } = side.transform.baseVal[0].matrix;
            return [Number(side.lastChild.getAttribute("href").at(-1)), [a, b, c, d, e, f]];
        });
    }"""
    for die in DICE:
        drawn = dict(page.evaluate(script, [*die]))
        middles = {face: (50 * (a + c) + e, 50 * (b + d) + f) for face, (a, b, c, d, e, f) in drawn.items()}
        assert min(middles, key=lambda face: sum(middles[face])) == die.top
        assert max(middles, key=lambda face: middles[face][1]) == die.south
        assert max(middles, key=lambda face: middles[face][0]) == die.east
        for face in faces(die):
            assert drawn[face.number] == pytest.approx([float(n) for n in face.matrix.split()], abs=0.01)


def test_the_buttons_do_the_same_with_and_without_javascript(page):
    chance, posted = random.Random(0), {"route": ""}
    for button in chance.choices([*"NESW", "undo", "redo", "restart"], [3, 3, 3, 3, 5, 3, 2], k=60):
        move = read_move(read_board(1), posted | {"button": button}, "")
        posted = {"route": move.attempt.route, "undone": move.undone, "restarted": move.restarted}
        page.locator(f'.controls [value="{button}"]').dispatch_event("click")
        expect(page.locator("[name=route]")).to_have_value(move.attempt.route)
