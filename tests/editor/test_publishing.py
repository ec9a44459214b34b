import pytest

from editor.models import Draft
from editor.services.publishing import PUBLISHING
from games.dice_path.models import Board
from tests.moves import new_draft, publish, win, work
from tests.visitor import PASSWORD

CORNER = "flag: 6\nS . . .\n. # 4 .\n. . . *\n. . . F"


def press_publish(client, draft, layout=None):
    return client.post(f"{draft.get_absolute_url()}publish/", {"layout": layout or draft.layout, "title": "Mine"})


def moderate(staff, action, board):
    staff.post("/admin/dice_path/board/", {"action": action, "_selected_action": board.pk})


def test_publishing_takes_exactly_the_solved_layout_on_screen_and_only_once(ada):
    draft = new_draft(ada, CORNER)
    assert "not solved yet" in press_publish(ada, draft).text
    work()
    assert "not the layout that you had on screen" in press_publish(ada, draft, "S . F").text
    assert press_publish(ada, draft).url == press_publish(ada, draft).url == ada.get(draft.get_absolute_url()).url
    assert (Board.objects.get().par, Board.objects.get().author) == (10, ada.player)
    assert ada.post(f"{draft.get_absolute_url()}delete/").status_code == 410


@pytest.mark.parametrize("text", ["S F", "S # F"])
def test_a_board_needs_a_route_and_a_par_of_two(ada, text):
    assert "par of at least 2" in publish(ada, text).text


def test_a_guest_is_asked_for_an_account_and_keeps_the_draft(guest):
    draft = new_draft(guest, CORNER)
    work()
    back = guest.post(press_publish(guest, draft).url, {"username": "Cleo", "password1": PASSWORD})
    assert back.url == f"{draft.get_absolute_url()}?publish"
    press_publish(guest, draft)
    assert Board.objects.get().author.name == "Cleo"


@pytest.mark.parametrize("twin", ["S . .\n. # F", ". . S\nF # .", ". S\n# .\nF ."])
def test_a_public_layout_is_refused_with_a_link_even_turned_or_mirrored(ada, bob, twin):
    first = publish(ada, "S . .\n. # F")
    assert first.get_absolute_url() in publish(bob, twin).text


def test_no_refusal_gives_away_a_hidden_board(ada, bob, staff):
    moderate(staff, "hide", publish(ada, CORNER))
    assert publish(bob, CORNER).author == bob.player


def test_publishing_is_rate_limited(ada, time_machine):
    time_machine.move_to("2030-01-01", tick=False)
    ada.force_login(ada.player.user)
    for _ in range(19):
        PUBLISHING.spend(ada.player.pk)
    results = [publish(ada, text) for text in ("S . F", "S . . F")]
    assert (Board.objects.count(), results[-1].status_code) == (1, 429)


def test_a_copy_needs_a_finish_and_credits_its_source(ada, bob):
    board = publish(ada, CORNER, title="Original")
    assert bob.post(f"{board.get_absolute_url()}copy/").status_code == 403
    win(bob, board)
    bob.post(f"{board.get_absolute_url()}copy/")
    draft = Draft.objects.get(author=bob.player)
    bob.post(f"{draft.get_absolute_url()}save/", {"layout": "S . . F", "version": 1})
    work()
    page = bob.get(press_publish(bob, draft, "S . . F").url).text
    assert f'Based on <a href="{board.get_absolute_url()}"><bdi>Original' in page
