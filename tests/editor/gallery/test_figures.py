import re
from collections import Counter

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from editor.gallery.figures import Figures, Stop
from games.dice_path.models import Board, Progress
from games.engines.dice_path import Square, play
from games.players.models import Player
from tests.moves import publish, send, win

LAYOUT = ". . . .\n. S . F\n. . . ."


@pytest.fixture
def board(ada):
    return publish(ada, LAYOUT, "<b>Mine")


def address(board):
    return f"{board.get_absolute_url()}figures/"


def read(client, at):
    return " ".join(re.sub("<[^>]*>", " ", client.get(at).text).split())


def crowd(board, rows):
    players = Player.objects.bulk_create(Player() for _ in rows)
    Progress.objects.bulk_create(Progress(player=p, board=board, **row) for p, row in zip(players, rows, strict=True))


def test_guests_count_and_the_author_does_not(ada, bob, guest, board):
    send(ada, board.get_absolute_url(), "", button="hint")
    win(ada, board)
    win(guest, board)
    send(bob, board.get_absolute_url(), "", button="hint")
    send(bob, board.get_absolute_url(), "NEES")
    send(Client(), board.get_absolute_url(), "N")
    page = read(ada, address(board))
    assert "Began 3 Finished 2 67% Made par 1 33% Took hints 1 33%" in page
    assert "Row 1, column 2 (floor): 1 player" in page
    assert "&lt;b&gt;Mine" in page


def test_a_board_that_only_its_author_played_says_so(ada, board):
    win(ada, board)
    assert "Nobody else has begun" in read(ada, address(board))


def test_a_finisher_who_plays_again_has_not_stopped(ada, bob, board):
    win(bob, board)
    send(bob, board.get_absolute_url(), "N")
    assert "Everyone who began has finished." in read(ada, address(board))


def test_the_author_keeps_the_figures_of_a_hidden_board(ada, bob, board):
    send(bob, board.get_absolute_url(), "N")
    Board.objects.update(hidden=True, listed=False)
    assert "Nobody has finished yet." in read(ada, address(board))


def test_a_board_without_an_author_shows_a_stranger_no_figures(guest, board):
    Board.objects.update(author=None)
    assert guest.get(address(board)).status_code == 404


def test_stops_are_where_the_engine_leaves_each_die(board):
    routes = ["", "NS", "N", "NW", "WN", "WNESWN", "SEE", "SW", "E"]
    crowd(board, [{"route": route} for route in routes])
    stops = Figures(board).stops()
    assert {stop.square: stop.players for stop in stops} == Counter(
        play(board.puzzle, r).position.square for r in routes
    )
    assert [stop.shade for stop in stops] == [5, 4, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("line", "bands"),
    [
        (3, [(2, 2, 3, 1), (4, 4, 1, 1), (6, 6, 1, 1), (8, None, 1, 17)]),
        (7, [(2, 2, 3, 1), (4, 4, 2, 1), (6, 6, 2, 1), (8, 8, 1, 1), (10, 10, 1, 1), (12, None, 1, 15)]),
        (
            12,
            [
                (2, 2, 3, 1),
                (4, 6, 2, 2),
                (8, 10, 2, 2),
                (12, 12, 2, 1),
                (14, 16, 1, 2),
                (18, 20, 1, 2),
                (22, None, 1, 10),
            ],
        ),
    ],
)
def test_every_finish_is_in_one_band_with_its_stars(board, line, bands):
    board.two_star = line
    crowd(board, [{"best_rolls": rolls, "stars": 1} for rolls in range(2, 42, 2)])
    assert Figures(board).spread() == bands


@pytest.mark.parametrize(("players", "label"), [(999, "999"), (1000, "1k"), (99_700, "100k")])
def test_a_large_count_fits_its_square(players, label):
    assert Stop(Square(0, 0), "floor", "", players, 1).label == label


def test_a_crowd_is_counted_in_two_queries(ada, board):
    crowd(board, [{"route": "N"}, {"best_rolls": 2, "stars": 3}] * 100)
    with CaptureQueriesContext(connection) as queries:
        ada.get(address(board))
    counting = [query["sql"] for query in queries if "dice_path_progress" in query["sql"]]
    assert ["GROUP BY" in sql for sql in counting] == [True, True]


def test_only_the_author_is_shown_the_way(ada, bob, board):
    for page in (board.get_absolute_url(), "/editor/"):
        assert address(board) in ada.get(page).text
        assert address(board) not in bob.get(page).text


def test_the_table_tells_the_author_of_a_guests_finish(ada, guest, board):
    table = reverse("scores:board", args=[board.slug])
    win(ada, board)
    assert "Nobody else has finished" in read(ada, table)
    win(guest, board)
    assert "Nobody else has finished" not in read(ada, table)
    assert "1 player has finished your board" in read(ada, table)
