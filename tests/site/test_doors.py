"""What is near the home page, and what each page leaves to another."""

import re

import pytest

from editor.sets.shipped import load_shipped_sets
from games.dice_path.models import Board
from tests.moves import finish, publish, win

pytestmark = pytest.mark.usefixtures("twelve")


def links_on(client, address):
    return set(re.findall(r'<a [^>]*?href="(/[^"?#]*)"', client.get(address, follow=True).text))


@pytest.mark.slow
def test_a_newcomer_finds_five_things_within_two_presses(guest):
    load_shipped_sets()
    near = links_on(guest, "/")
    near |= {address for first in near for address in links_on(guest, first)}
    assert near >= {"/sets/shifting-ground/", "/five-dice/duel/", "/five-dice/pad/", "/join/", "/editor/"}


def test_the_gallery_shows_the_sites_own_boards_only_to_a_search(ada, guest):
    own, theirs = publish(ada, "title: Ours\nS . F"), publish(ada, "title: Theirs\nS . . F")
    Board.objects.filter(pk=own.pk).update(shipped_as="gentle/01.txt")
    assert list(guest.get("/boards/").context["page"]) == [theirs]
    assert list(guest.get("/boards/", {"q": own.title}).context["page"])[-1] == own


def test_a_boards_help_has_only_its_own_rules_and_leads_to_all(ada, guest):
    page = guest.get(publish(ada, "S / . . F").get_absolute_url()).text
    assert ("On ice the die slides" in page, "turntable turns" in page, "Tips" in page) == (True, False, False)
    assert 'href="/path/rules/"' in page
    assert "turntable turns" in guest.get("/path/rules/").text


def test_a_boards_table_is_on_its_page_and_follows_a_win(ada, guest):
    assert "High scores" not in guest.get("/path/1/").text
    assert "High scores" in finish(ada, 1).text
    assert 'href="/players/Ada/"' in guest.get("/path/1/").text
    assert "Ada" not in guest.get("/").text + guest.get("/offline/site.json").text


def test_scores_open_on_this_weeks_stars(ada, bob, time_machine):
    time_machine.move_to("2030-06-02 12:00Z")  # a Sunday
    win(bob, publish(ada, "S . . F"))
    assert [row.figures for row in ada.get("/scores/").context["page"].rows] == [[3]]
    time_machine.move_to("2030-06-03 12:00Z")
    assert ada.get("/scores/").context["page"].rows == []


def test_publishing_ends_on_the_link_and_share_until_the_author_plays(ada, bob):
    address = (board := publish(ada, "S . . F")).get_absolute_url()
    assert "is published" not in bob.get(address).text
    assert f'<code data-part="link">http://testserver{address}</code>' in ada.get(address).text
    win(ada, board)
    assert "is published" not in ada.get(address).text
