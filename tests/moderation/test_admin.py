import re

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from dicesite.moderation.models import Action
from games.players.models import Player
from tests.accounts.test_account_data import whole_database
from tests.forms import Forms
from tests.moderation.pressing import report, settle, undo
from tests.moves import make_set, publish
from tests.site.test_second_presses import NEW_PASSWORD

ACCOUNTS = "/admin/players/player/"


def opened(client, address):
    """What the page's form would send untouched, if none of its boxes is ticked."""
    return next(fields for _, fields in Forms(client.get(address), ticked=False).found if "initial-reason" in fields)


def save(client, address, **chosen):
    return client.post(address, opened(client, address) | chosen, follow=True)


def page_of(client):
    return f"{ACCOUNTS}{client.player.pk}/change/"


def follow_link(reply):
    """Sets a password through the link that the admin gave. Says who is then signed in."""
    visitor, link = Client(), re.search(r"<code>(.*?)</code>", reply.text)[1]
    visitor.post(visitor.get(link).url, NEW_PASSWORD)
    assert Client().get(link).context["token_fail"]
    return visitor.get("/accounts/everything.json").json()["account"]["name"]


@pytest.mark.parametrize("typed", ["жЕня", "Олег", "zh@example.org"])
def test_the_owner_finds_an_account_by_name_earlier_name_or_email(staff, sign_up, typed):
    client = sign_up("Олег")
    client.player.user.emailaddress_set.create(email="zh@example.org")
    client.post("/accounts/name/", {"name": "Женя"})
    assert list(staff.get(ACCOUNTS, {"q": typed}).context["cl"].result_list) == [client.player]


def test_the_owner_makes_and_unmakes_a_moderator(staff, ada):
    save(staff, page_of(ada), moderator="on")
    assert ada.get("/staff/reports/").status_code == 200
    save(staff, page_of(ada))
    assert ada.get("/staff/reports/").status_code == 403


def test_a_moderator_can_do_nothing_in_the_admin_whatever_permissions_they_hold(moderator, ada):
    moderator.player.user.user_permissions.set(Permission.objects.all())
    board, account = f"/admin/dice_path/board/{publish(ada, 'S . F').pk}/", f"{ACCOUNTS}{ada.player.pk}/"
    pages = [each + end for each in (board, account) for end in ("change/", "delete/", "history/")]
    pages += [ACCOUNTS, f"{ACCOUNTS}add/", "/admin/dice_path/board/", "/admin/", "/admin/login/"]
    assert {ask(page, follow=True).status_code for page in pages for ask in (moderator.get, moderator.post)} == {403}


def test_a_reset_link_needs_no_mail_and_works_once(staff, ada, mailoutbox):
    assert follow_link(save(staff, page_of(ada), _reset_link="")) == "Ada"
    assert not mailoutbox


def test_the_owner_adds_an_account_while_sign_ups_are_closed(staff, ada, settings):
    settings.SIGNUPS = "closed"
    assert "Someone has that name" in staff.post(f"{ACCOUNTS}add/", {"name": "ADA"}).text
    assert follow_link(staff.post(f"{ACCOUNTS}add/", {"name": "O’Brien"}, follow=True)) == "O’Brien"


def test_the_owner_deletes_an_account_by_the_usual_erasure_but_not_an_owner(staff, sign_up):
    publish(zelda := sign_up("Zelda"), "S . F", title="Zelda’s")
    save(staff, page_of(zelda), is_suspended="on", reason="Zelda, no")
    assert "required" in staff.post(f"{ACCOUNTS}{zelda.player.pk}/delete/").text
    staff.post(f"{ACCOUNTS}{zelda.player.pk}/delete/", {"boards": "withdraw"})
    assert "zelda" not in whole_database()
    assert staff.post(f"{ACCOUNTS}{staff.player.pk}/delete/").status_code == 403


def test_the_owner_suspends_without_a_report_and_the_log_can_undo_it(staff, ada, guest):
    assert "Tick this" in save(staff, page_of(ada), reason="Spam").text
    save(staff, page_of(ada), is_suspended="on", reason="Spam")
    assert Player.objects.get(name="Ada").suspended == "Spam"
    undo(staff, "suspend")
    assert guest.get("/players/Ada/").status_code == 200


def test_saving_an_old_page_ends_no_suspension_made_since(staff, moderator, ada, bob):
    old = opened(staff, page_of(ada))
    report(bob, ada.player)
    settle(moderator, ada.player, "suspend")
    staff.post(page_of(ada), old | {"barred": "on"})
    ada.player.refresh_from_db()
    assert (ada.player.barred, bool(ada.player.suspended)) == (True, True)
    save(staff, page_of(ada))
    ada.player.refresh_from_db()
    assert (ada.player.barred, bool(ada.player.suspended)) == (False, False)


def test_a_boards_page_hides_and_restores_it_and_shows_its_history(staff, ada, guest):
    board = publish(ada, "S . F")
    page = f"/admin/dice_path/board/{board.pk}/change/"
    save(staff, page, is_hidden="on", reason="Spam")
    assert guest.get(board.get_absolute_url()).status_code == 404
    assert "Spam" in ada.get(board.get_absolute_url()).text
    save(staff, page, reason="Spam")
    assert guest.get(board.get_absolute_url()).status_code == 200
    assert "<bdi>Spam</bdi> (undone)" in staff.get(page).text
    assert staff.get(page.replace("change", "history")).text.count("Changed Hide") == 2
    assert Action.objects.get().by == staff.player


def test_the_owner_removes_a_name_without_a_report_and_the_log_can_undo_it(staff, ada, guest):
    save(staff, page_of(ada), rename="on")
    assert guest.get("/players/Ada/").status_code == 404
    undo(staff, "rename")
    assert guest.get("/players/Ada/").status_code == 200


def test_the_owner_lists_the_suspended(staff, ada, bob):
    save(staff, page_of(ada), is_suspended="on")
    assert list(staff.get(f"{ACCOUNTS}?suspension=yes").context["cl"].result_list) == [ada.player]


def test_the_owners_password_changes_only_on_the_page_that_limits_guesses(staff):
    assert staff.post("/admin/password_change/").url == "/accounts/password/change/"


def test_a_sets_page_hides_and_restores_it_without_a_report(staff, ada, guest):
    made = make_set(ada, [publish(ada, "S . F")], "Rude words", link_only="no")
    assert "Rude words" in staff.get("/admin/sets/boardset/", {"q": "rude"}).text
    page = f"/admin/sets/boardset/{made.pk}/change/"
    save(staff, page, is_hidden="on", reason="Mind your words")
    assert guest.get(made.get_absolute_url()).status_code == 404
    assert "Mind your words" in ada.get(made.get_absolute_url()).text
    save(staff, page)
    assert guest.get(made.get_absolute_url()).status_code == 200


def test_the_admin_keeps_no_title_of_a_deleted_set(staff, ada):
    made = make_set(ada, [publish(ada, "S . F")], "Rude words")
    save(staff, f"/admin/sets/boardset/{made.pk}/change/", is_hidden="on")
    ada.post(f"{made.get_absolute_url()}delete/")
    assert "Rude words" not in str(whole_database())
