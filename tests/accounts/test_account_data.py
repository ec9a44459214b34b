import csv
import io
import random

import pytest
from django.apps import apps
from django.test import Client

from games.dice_path.models import Board
from games.engines.five_dice import Level
from games.players.models import Player, Session, Standing
from games.web.spreadsheets import as_text
from tests.community import play_five_dice
from tests.groups.classroom import join, open_group
from tests.moves import act, finish, make_set, new_draft, publish, send, start_game, win
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")


@pytest.fixture
def zelda(db, bob):
    """An account that has done a little of everything, each time leaving her name in it."""
    client = Client()
    client.post("/accounts/signup/", {"username": "Zelda", "password1": PASSWORD, "email": "zelda@example.org"})
    client.player = Player.objects.get(name="Zelda")
    finish(client, 1)
    play_five_dice(client.player, random.Random(1), [Level.MASTER, Level.RELAXED])
    act(client, start_game(client, "people", person1="Zelda", person2="Zelda’s son"), "roll")
    new_draft(client, "title: Zelda’s draft\nS #")
    hers, his = publish(client, "S . F", "=Zelda()", "Zelda’s note"), publish(bob, "S . . F")
    for player, board in [(client, his), (bob, hers), (client, hers)]:
        win(player, board)
        player.post(f"{board.get_absolute_url()}like/", {"liked": "yes"})
    client.post(f"{his.get_absolute_url()}report/", {"reason": "Zelda says so"})
    join(open_group(bob, board_set := make_set(bob, [his])), "Zelda B", client)
    join(open_group(client, board_set, "Zelda’s class"), "Zelda’s pupil", bob)
    client.post("/report/Bob/", {"reason": "Zelda says so"})
    return client


def whole_database():
    return str([list(model._base_manager.values_list()) for model in apps.get_models()]).lower()


def test_the_profile_is_public_and_sums_up_both_games(zelda, guest):
    page = guest.get("/players/ZELDA/")
    career, seat = page.context["career"], zelda.player.seats.finished().get()
    assert (page.context["journey"].stars, career.best.figures["score"], career.average) == (3, seat.total, seat.total)
    assert [tuple(record) for record in career.against_computers][1:] == [
        ("Sharp", 0, 0, 0),
        ("Expert", 0, 0, 0),
        ("Master", 0, 0, 1),
    ]
    assert ("=Zelda()" in page.text, "example.org" in page.text, "Sign out" in page.text) == (True, False, False)
    play_five_dice(zelda.player, random.Random(2))
    assert guest.get("/players/zelda/").text.count('class="chart') == 2


def test_everything_downloads_but_the_secret_of_an_open_game(zelda):
    reply = zelda.get("/accounts/everything.json")
    sizes = {name: len(rows) for name, rows in reply.json().items() if name not in ("account", "standings")}
    assert sizes == {
        "sets": 0,
        "set_likes": 0,
        "set_reports": 0,
        "groups": 1,
        "group_reports": 0,
        "memberships": 1,
        "dice_path": 3,
        "practice": 0,
        "five_dice": 2,
        "five_dice_with_friends": 0,
        "five_dice_duels": 0,
        "five_dice_removed_from": 0,
        "five_dice_drills": 0,
        "drafts": 1,
        "boards": 1,
        "likes": 1,
        "reports": 1,
        "player_reports": 1,
        "staff_actions": 0,
        "actions_as_staff": 0,
        "news": 1,
        "blocked": 0,
        "alerts": 0,
        "alert_browsers": 0,
    }
    assert reply.json()["account"]["email"] == ["zelda@example.org"]
    assert [seat.game.secret in reply.text for seat in zelda.player.seats.filter(game__kind="shared")] == [False]


def test_results_download_as_csv_with_titles_as_text(zelda):
    rows = list(csv.DictReader(io.StringIO(zelda.get("/accounts/results.csv").content.decode("utf-8-sig"))))
    assert [row["title"] for row in rows] == ["Sidestep", "Against Master, Relaxed", "A board", "'=Zelda()"]


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2", "1e5", "March 5", "TRUE", "＝1", "$5"])
def test_a_title_that_a_spreadsheet_would_convert_is_marked_as_text(title):
    assert (as_text(title), as_text(f"Émile {title}")) == (f"'{title}", f"Émile {title}")


def test_deleting_leaves_nothing_of_the_person_and_all_of_everyone_else(zelda, bob, staff):
    number, board = zelda.player.pk, zelda.player.boards.get()
    Client().post("/accounts/login/", {"login": "zelda", "password": PASSWORD})
    staff.post(f"/admin/players/player/{number}/change/", {})
    assert "zelda" in whole_database()
    zelda.post("/accounts/delete/", {"password": PASSWORD, "boards": "withdraw"})
    assert "zelda" not in whole_database()
    assert not Session.objects.filter(player=number).exists()
    assert zelda.get("/accounts/").status_code == 302
    assert list(Board.objects.exclude(kind="chapter").order_by("pk").values_list("listed", "plays", "likes")) == [
        (False, 1, 1),
        (True, 0, 0),
    ]
    assert Standing.objects.on(board.table).get().player == bob.player
    assert not Standing.objects.on("authors").exists()
    assert bob.get(board.get_absolute_url()).status_code == 200


def test_boards_can_stay_listed_unnamed(zelda, guest):
    zelda.post("/accounts/delete/", {"password": PASSWORD, "boards": "keep"})
    page = guest.get("/boards/").text
    assert ("=Zelda()" in page, "Unnamed author" in page) == (True, True)


@pytest.mark.parametrize(
    ("posted", "cause"),
    [({"password": "wrong", "boards": "keep"}, "not your password"), ({"password": PASSWORD}, "Choose")],
)
def test_deleting_needs_the_password_and_a_choice(zelda, posted, cause):
    assert cause in zelda.post("/accounts/delete/", posted).text
    assert Player.objects.filter(name="Zelda").exists()


def test_home_leads_back_to_where_a_player_stopped(zelda):
    send(zelda, "/path/2/", "")
    send(zelda, "/path/1/", "N")
    titles = [each.title for each in zelda.get("/").context["home"].stopped]
    assert titles == ["Sidestep", "Zelda’s draft", "Zelda, Zelda’s son"]
