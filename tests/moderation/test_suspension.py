import html
import random
import re
from urllib.parse import quote, urlsplit

import pytest
from django.urls import resolve

from dicesite.accounts import account_data
from dicesite.highscores.tables import named_tables
from editor.models import Draft
from games.dice_path.models import Board
from games.dice_path.services.daily import todays_board
from games.engines.five_dice import CLASSIC
from games.players.models import Standing
from tests.accounts.test_account_data import whole_database
from tests.community import finish_board, play_five_dice
from tests.five_dice.logs import with_log
from tests.moderation.pressing import report, settle, undo, waiting
from tests.moves import act, finish, publish, send, start_game, win, work
from tests.site.addresses import RULES, furnish
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")


@pytest.fixture
def zelda(sign_up, bob):
    """Reported, with a board that Bob has finished and liked."""
    client = sign_up("Zelda")
    client.board = publish(client, "S . * . F", "Zelda’s board", "By Zelda")
    win(bob, client.board)
    bob.post(f"{client.board.get_absolute_url()}like/", {"liked": "yes"})
    report(bob, client.player, "Zelda is rude")
    return client


def standings():
    return set(Standing.objects.values_list("player", "table", "key", "ranked"))


def leave_her_name_everywhere(zelda, bob):
    """Gives the addresses that only a link from her would lead to."""
    finish(zelda, 1)
    finish_board(zelda.player, todays_board())
    solo = play_five_dice(zelda.player, random.Random(1))
    turns = [
        line
        for box in CLASSIC.boxes
        for dice in ("23456", "12346")
        for line in (f"roll {dice} -----", f"fill {box.key}")
    ]
    act(
        zelda,
        shared := with_log(start_game(zelda, "people", person1="Zelda", person2="Zelda’s son"), *turns[:-1]),
        "any",
    )
    for layout in ("S . * . . F", "S * * . . F"):
        copy = bob.post(f"{zelda.board.get_absolute_url()}copy/").url
        bob.post(f"{copy}save/", {"title": "Mine", "layout": layout, "version": 1})
    work()
    bob.post(f"{copy}publish/", {"layout": Draft.objects.latest("pk").layout, "title": "Mine"})
    win(zelda, bob.player.boards.get())
    send(bob, zelda.board.get_absolute_url(), "E")
    games = [game.get_absolute_url() + end for game in (solo, shared) for end in ("", "review/", "game.json")]
    games.append(live := zelda.post("/five-dice/", {"kind": "friends"}).url)
    bob.post(live, {"do": "join"})
    zelda.post(live, {"do": "start"})
    board = [zelda.board.get_absolute_url() + end for end in ("", "board.txt", "preview.png", "details/")]
    return [*games, *board, f"/scores/board/{zelda.board.slug}/", "/report/Zelda/", "/players/Zelda/", "/boards/?q=zel"]


def pages_naming_her(client, addresses):
    """Opens these addresses and all that they link to. Gives the name of each view whose reply holds hers."""
    to_open, opened, found = set(addresses), set(), set()
    while to_open:
        opened.add(address := to_open.pop())
        reply = client.get(address)
        text = html.unescape(reply.content.decode(errors="replace"))
        # A page repeats its own address, for signing in to return to.
        said = f"{text} {reply.headers}".replace(f"next={quote(address)}", "")
        if "zelda" in said.lower():
            found.add(resolve(urlsplit(address).path).view_name)
        links = re.findall(r'(?:href="|content="http://testserver|<loc>http://testserver)(/[^"<#]*)', text)
        to_open |= {link for link in links if not re.search(r"^/static/|next=|everything|results", link)} - opened
    return found


@pytest.mark.slow
def test_no_public_address_names_a_suspended_player_until_that_is_undone(zelda, ada, bob, guest, moderator):
    addresses = leave_her_name_everywhere(zelda, bob)
    every_address = furnish(ada, bob)
    # Bob's own downloads rightly keep the title that he played, and the name that he reported.
    addresses += [every_address(name) for name in RULES if name not in ("account_everything", "account_results")]
    addresses += [f"/scores/{name}/" for name in named_tables()]
    before = pages_naming_her(guest, addresses)
    assert before >= {
        *("profile", "boards:gallery", "boards:play", "boards:download", "five_dice:review", "five_dice:record"),
        *("five_dice:game", "scores:index", "scores:named", "scores:daily", "scores:chapter_board", "scores:board"),
    }
    settle(moderator, zelda.player, "suspend")
    assert [pages_naming_her(client, addresses) for client in (guest, bob)] == [set(), set()]
    assert zelda.board.slug not in guest.get("/sitemap.xml").text
    undo(moderator, "suspend")
    assert pages_naming_her(guest, addresses) == before


def test_a_suspended_player_is_told_why_and_cannot_publish_like_report_or_rename(zelda, bob, moderator):
    win(zelda, his := publish(bob, "S . F"))
    settle(moderator, zelda.player, "suspend", reason="Abuse")
    like = zelda.post(f"{his.get_absolute_url()}like/", {"liked": "yes"})
    rename = zelda.post("/accounts/name/", {"name": "Link"})
    for reply in (publish(zelda, "S . . F"), like, rename, report(zelda, his), report(zelda, bob.player)):
        assert (reply.status_code, "The reason: Abuse" in reply.text) == (403, True)
    for address in ("/", "/players/Zelda/", zelda.board.get_absolute_url()):
        assert "Abuse" in zelda.get(address).text


def test_others_keep_their_results_and_play_while_suspended_counts_afterwards(zelda, bob, moderator):
    his = set(bob.player.standings.values_list("table", "key", "ranked"))
    settle(moderator, zelda.player, "suspend")
    finish(zelda, 1)
    during = standings()
    account_data.rebuild([zelda.player.pk, bob.player.pk])
    assert standings() == during
    assert set(bob.player.standings.values_list("table", "key", "ranked")) == his
    assert not zelda.player.standings.filter(ranked=True).exists()
    undo(moderator, "suspend")
    assert [Standing.objects.on(table).get().player for table in ("path", "authors")] == [zelda.player] * 2


def test_ending_a_suspension_ends_nothing_else(zelda, bob, moderator):
    finish(zelda, 1)
    zelda.player.set_barred(True)
    report(bob, zelda.board)
    settle(moderator, zelda.board, "hide")
    settle(moderator, zelda.player, "suspend")
    undo(moderator, "suspend")
    assert not Board.objects.in_gallery().exists()
    assert not Standing.objects.on("path").exists()


def test_a_suspension_settles_the_reports_of_their_boards_too(zelda, bob, moderator):
    report(bob, zelda.board)
    settle(moderator, zelda.player, "suspend")
    assert waiting(moderator) == []


def test_they_can_download_all_but_others_reports_and_deleting_clears_the_log(zelda, bob, moderator):
    for action in ("rename", "hide"):
        report(bob, zelda.board, "Zelda is rude")
        settle(moderator, zelda.board, action, reason="Zelda, no")
    settle(moderator, zelda.player, "suspend", reason="Zelda, no")
    everything = zelda.get("/accounts/everything.json")
    assert [each["kind"] for each in everything.json()["staff_actions"]] == ["rename", "hide", "suspend"]
    assert (everything.json()["account"]["former_names"], "is rude" in everything.text) == (["Zelda"], False)
    zelda.post("/accounts/delete/", {"password": PASSWORD, "boards": "withdraw"})
    assert "zelda" not in whole_database()


def test_deleting_a_suspended_account_does_not_bring_its_boards_back(zelda, moderator, guest):
    settle(moderator, zelda.player, "suspend")
    zelda.post("/accounts/delete/", {"password": PASSWORD, "boards": "keep"})
    assert guest.get(zelda.board.get_absolute_url()).status_code == 404


def test_what_a_deleted_moderator_did_stays_in_the_log_unnamed(zelda, moderator, staff):
    settle(moderator, zelda.player, "suspend")
    moderator.post("/accounts/delete/", {"password": PASSWORD})
    assert "a deleted account" in staff.get("/staff/log/").text
    assert undo(staff, "suspend").status_code == 302
