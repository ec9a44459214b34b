"""What a finish is celebrated for."""

import re

import pytest

from games.dice_path.chapters import CHAPTERS
from tests.live_site import ROOT
from tests.moves import best_route, celebrated, finish

pytestmark = pytest.mark.usefixtures("twelve")


def test_only_the_last_board_of_each_chapter_is_celebrated(guest):
    said = {number: celebrated(finish(guest, number, extra=2 if number == 1 else 0)) for number in range(1, 13)}
    assert {number: words for number, words in said.items() if words} == {
        3: "Chapter 1 of 4 Faces complete 8 of 9 stars. Next: Stamps.",
        6: "Chapter 2 of 4 Stamps complete 9 of 9 stars. Next: Gems.",
        9: "Chapter 3 of 4 Gems complete 9 of 9 stars. Next: Totals.",
        12: "Dice Path The twelve are done All 12 boards, with 35 of 36 stars.",
    }
    assert celebrated(finish(guest, 1)) == "Dice Path Every star! All 12 boards, each at par."


def test_a_repeat_a_worse_finish_and_a_reload_celebrate_nothing(guest):
    for number in (1, 2, 3):
        finish(guest, number)
    again = [finish(guest, 3), finish(guest, 3, extra=2), guest.get("/path/3/?result")]
    assert [celebrated(reply) for reply in again] == ["", "", ""]


def test_fewer_rolls_are_a_personal_best_and_not_the_chapter_again(guest):
    for number in (1, 2, 3):
        finish(guest, number, extra=4)
    assert celebrated(finish(guest, 1, extra=2)) == "A personal best! From 9 rolls to 7."
    assert celebrated(finish(guest, 1)) == "A personal best! From 7 rolls to 5. One more star."


def test_without_a_script_the_next_page_celebrates_once(guest):
    finish(guest, 1, extra=2)
    assert "A personal best!" in celebrated(guest.post("/path/1/", {"route": best_route(1)}, follow=True))
    assert not celebrated(guest.get("/path/1/?result"))


def test_the_stylesheet_comes_only_with_a_celebration(guest):
    replies = [guest.get("/path/1/"), finish(guest, 1, extra=2), finish(guest, 1)]
    assert ["dicesite/celebration" in reply.text for reply in replies] == [False, False, True]


def test_every_emblem_is_a_sprite():
    sprites = set(re.findall(r'id="(.*?)"', (ROOT / "static/dicesite/sprites.svg").read_text()))
    assert {"star", "table", "arrow", *(chapter.emblem for chapter in CHAPTERS)} <= sprites
