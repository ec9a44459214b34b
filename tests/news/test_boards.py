import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from dicesite.accounts import account_data
from dicesite.tasks import prune
from games.dice_path.models import Board
from tests.moves import publish, win
from tests.news.alerting import bell, lines, news

pytestmark = pytest.mark.usefixtures("twelve")


@pytest.fixture
def board(ada, wait):
    return publish(ada, "S . F", title="Stroll")


def like(client, board, liked="yes"):
    assert client.post(f"{board.get_absolute_url()}like/", {"liked": liked}).status_code == 302


def test_a_days_plays_and_likes_make_one_line(board, ada, bob):
    for client in (ada, bob, bob, Client()):
        win(client, board)
    like(bob, board)
    assert bell(ada) == 1
    assert lines(ada) == [("Your board “Stroll”: 2 new plays. 1 new like.", f"{board.get_absolute_url()}figures/")]


def test_several_boards_share_the_line_and_the_next_day_has_its_own(board, ada, bob, wait):
    win(bob, board)
    win(bob, publish(ada, "S . . F"))
    wait(days=1)
    win(Client(), board)
    assert news(ada) == ["Your board “Stroll”: 1 new play.", "2 of your boards: 2 new plays."]


@pytest.mark.parametrize("end", ["taken back", "deleted"])
def test_a_like_that_is_gone_is_not_counted(board, ada, bob, end):
    win(bob, board)
    like(bob, board)
    if end == "deleted":
        account_data.erase(bob.player)
    else:
        like(bob, board, "no")
    assert news(ada) == ["Your board “Stroll”: 1 new play."]


@pytest.mark.parametrize("change", [{"listed": False}, {"hidden": True}])
def test_the_line_goes_with_its_board(board, ada, bob, change):
    win(bob, board)
    Board.objects.filter(pk=board.pk).update(**change)
    assert (bell(ada), news(ada)) == (0, [])


def test_news_is_kept_for_30_days(board, ada, bob, wait):
    win(bob, board)
    assert ada.get("/accounts/everything.json").json()["news"][0]["says"] == "1 new play."
    wait(days=31)
    prune()
    assert news(ada) == []


def test_the_bell_takes_one_query_and_the_inbox_no_more_for_more_lines(board, ada, wait):
    def queries(address):
        with CaptureQueriesContext(connection) as captured:
            ada.get(address)
        return [query["sql"] for query in captured if "news_notice" in query["sql"]]

    win(Client(), board)
    assert len(queries("/path/1/")) == 1
    few = len(queries("/inbox/"))
    for _ in range(3):
        wait(days=1)
        win(Client(), board)
    assert len(queries("/inbox/")) == few
