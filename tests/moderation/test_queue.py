from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from dicesite.moderation.models import Action
from games.dice_path.models import Board
from tests.moderation.pressing import report, settle, undo, waiting
from tests.moves import publish, send
from tests.visitor import PASSWORD


@pytest.fixture
def board(ada, bob):
    board = publish(ada, "S . .\n. # F", title="Corner", note="A rude note")
    report(bob, board, "See the note")
    return board


def test_guests_are_told_that_liking_and_reporting_take_an_account(board, guest):
    assert "Liking and reporting take an account" in guest.get(board.get_absolute_url()).text
    assert "Reporting a player takes an account" in guest.get("/players/Ada/").text


def test_one_queue_shows_each_reported_thing_once_with_its_reports_oldest_first(board, ada, bob, moderator, sign_up):
    report(ada, bob.player, "<b>Cheat</b>")
    report(sign_up("Cleo"), board, "Me too")
    assert waiting(moderator) == [board, bob.player]
    page = moderator.get("/staff/reports/").text
    for shown in ("A rude note", 'class="miniature"', "See the note", "Me too", "&lt;b&gt;Cheat"):
        assert shown in page


def test_boards_and_players_share_one_limit_on_reports(board, ada, bob, time_machine):
    time_machine.move_to(bob.player.created + timedelta(hours=1), tick=False)
    assert [report(bob, each).status_code for each in [board, ada.player] * 6] == [302] * 10 + [429] * 2


@pytest.mark.parametrize("action", ["dismiss", "hide", "rename", "suspend"])
def test_one_press_settles_and_is_logged_and_an_undo_puts_all_back(board, moderator, staff, guest, action):
    def seen_by_all():
        return [(each.title, each.author.name) for each in guest.get("/boards/?q=ada").context["page"]]

    settle(moderator, board, action, reason="Because")
    assert waiting(staff) == []
    assert seen_by_all() == ([("Corner", "Ada")] if action == "dismiss" else [])
    [logged] = staff.get("/staff/log/").context["page"]
    assert (logged.kind, logged.by, logged.reason) == (action, moderator.player, "Because")
    undo(staff, action)
    assert (waiting(staff), seen_by_all()) == ([board], [("Corner", "Ada")])
    assert Action.objects.get().undone_by == staff.player
    assert undo(moderator, action).status_code == 409


def test_a_second_moderator_is_told_that_it_is_settled(board, moderator, staff):
    seen = staff.get("/staff/reports/").context["seen"]
    settle(moderator, board, "dismiss")
    assert "Mo has settled that already, with Dismiss" in settle(staff, board, "suspend", seen=seen).text
    assert Action.objects.count() == 1


def test_a_report_that_came_after_the_page_was_drawn_stays_open(board, moderator, sign_up):
    seen = moderator.get("/staff/reports/").context["seen"]
    report(sign_up("Cleo"), board, "Something else")
    settle(moderator, board, "dismiss", seen=seen)
    [case] = moderator.get("/staff/reports/").context["cases"]
    assert [each.reason for each in case.reports] == ["Something else"]


def test_a_dismissed_board_can_be_reported_again(board, bob, moderator):
    settle(moderator, board, "dismiss")
    report(bob, board, "Something worse")
    assert waiting(moderator) == [board]
    assert "Something worse" not in moderator.get("/staff/log/").text


@pytest.mark.parametrize("odd", [{"action": "ban"}, {"action": "hide"}, {"seen": "²"}, {"reason": "x" * 301}])
def test_a_bad_press_changes_nothing(ada, bob, moderator, odd):
    report(bob, ada.player)
    assert settle(moderator, ada.player, **{"action": "suspend", **odd}).status_code in (400, 409)
    assert waiting(moderator) == [ada.player]


def test_only_an_owner_judges_staff_and_nobody_suspends_an_owner(bob, moderator, staff):
    report(bob, moderator.player)
    report(bob, staff.player)
    assert {settle(moderator, each.player, "dismiss").status_code for each in (moderator, staff)} == {403}
    assert settle(staff, staff.player, "suspend").status_code == 409
    settle(staff, moderator.player, "rename")
    assert undo(moderator, "rename").status_code == 403
    report(bob, moderator.player)
    settle(staff, moderator.player, "suspend")
    assert moderator.get("/staff/reports/").status_code == 403


def test_a_renamed_player_is_told_why_and_still_signs_in_but_cannot_have_the_name_back(ada, bob, moderator, guest):
    report(bob, ada.player)
    settle(moderator, ada.player, "rename", reason="Not that word")
    assert guest.get("/players/Ada/").status_code == 404
    (again := Client()).post("/accounts/login/", {"login": "Ada", "password": PASSWORD})
    assert "Not that word" in again.get(ada.player.get_absolute_url()).text
    assert "Not that word" not in guest.get(ada.player.get_absolute_url()).text
    assert "Staff removed that name" in ada.post("/accounts/name/", {"name": "ADA"}).text
    ada.post("/accounts/name/", {"name": "Grace"})
    undo(moderator, "rename")
    assert guest.get("/players/Ada/").url == "/players/Grace/"


def test_renaming_also_bans_a_reported_name_that_was_changed_since(ada, bob, moderator, guest):
    report(bob, ada.player)
    ada.post("/accounts/name/", {"name": "Angel"})
    settle(moderator, ada.player, "rename")
    assert guest.get("/players/Ada/").status_code == 404
    undo(moderator, "rename")
    assert guest.get("/players/Ada/").url == "/players/Angel/"


def test_an_old_page_removes_no_name_that_staff_have_not_seen(ada, bob, moderator):
    report(bob, ada.player)
    seen = moderator.get("/staff/reports/").context["seen"]
    ada.post("/accounts/name/", {"name": "Angel"})
    assert "changed their name since" in settle(moderator, ada.player, "rename", seen=seen).text
    assert waiting(moderator) == [ada.player]


@pytest.mark.parametrize("order", ["pk", "-pk"])
def test_undoing_two_renamings_in_either_order_gives_the_first_name_back(board, ada, bob, moderator, guest, order):
    for _ in range(2):
        report(bob, board)
        settle(moderator, board, "rename")
    for action in Action.objects.order_by(order):
        moderator.post(f"/staff/log/{action.pk}/undo/")
    assert guest.get("/players/Ada/").status_code == 200


def test_its_author_and_staff_open_a_hidden_board_and_see_why(board, ada, bob, moderator):
    settle(moderator, board, "hide", reason="Mind your language")
    address = board.get_absolute_url()
    for client in (ada, moderator):
        page = client.get(address).text
        assert ("Mind your language" in page, "A rude note" in page, "See the note" in page) == (True, True, False)
    assert (bob.get(address).status_code, send(ada, address, "E").status_code) == (404, 404)
    assert "still hidden" in ada.post(f"{address}details/", {"title": "T", "listed": "on"}, follow=True).text


def test_its_author_cannot_publish_a_hidden_board_again_even_mirrored(board, ada, moderator):
    settle(moderator, board, "hide")
    assert "Staff hid a board of yours" in publish(ada, ". . S\nF # .").text


def test_a_restored_board_is_never_listed_beside_its_twin(board, ada, bob, moderator):
    settle(moderator, board, "hide")
    twin = publish(bob, ". . S\nF # .")
    undo(moderator, "hide")
    assert ada.post(f"{board.get_absolute_url()}details/", {"title": "T", "listed": "on"}).status_code == 409
    assert list(Board.objects.in_gallery()) == [twin]
    assert bob.get(board.get_absolute_url()).status_code == 200


def test_what_an_earlier_release_hid_leaves_the_queue_and_outlasts_a_suspension(board, ada, bob, moderator):
    report(bob, other := publish(ada, "S . F"))
    Board.objects.filter(pk=board.pk).update(hidden=True)
    editor = SimpleNamespace(connection=connection)
    import_module("games.dice_path.migrations.0003_hidden_because").explain_hidden_boards(apps, editor)
    import_module("editor.migrations.0002_settled_reports").settle_reports_of_hidden_boards(apps, editor)
    assert waiting(moderator) == [other]
    settle(moderator, other, "suspend")
    undo(moderator, "suspend")
    assert list(Board.objects.in_gallery()) == [other]
