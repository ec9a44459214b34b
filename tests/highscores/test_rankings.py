"""Every table, against a plain sort of the stored results."""

import random
from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from dicesite.highscores import presenters
from editor.models import Like
from games.dice_path.models import Board, Kind, Progress
from games.engines.five_dice.review import review
from games.five_dice.models import Game, Seat
from games.players.models import Headcount, Player, Standing
from tests.community import account, finish_board, play_five_dice, populate

pytestmark = pytest.mark.usefixtures("twelve", "table")
# The random play makes at most thirteen decisions a game, a third of what people do.
FEW_DECISIONS = 100


def overall(player):
    rows = [row for row in player.progress.all() if row.board.number and row.best_route]
    sums = [sum(figures) for figures in zip(*((-r.stars, len(r.best_route), r.best_hints) for r in rows), strict=True)]
    return rows and (sums, max(row.best_at for row in rows))


def on_board(board):
    def result(player):
        row = player.progress.filter(board=board).exclude(best_route="").first()
        return row and board.author != player and ((len(row.best_route), row.best_hints), row.best_at)

    return result


def stars_since(since):
    def result(player):
        rows = [row for row in player.progress.all() if not row.board.number and row.board.author != player]
        times = [at for row in rows for at in row.star_times if at >= since]
        return times and (-len(times), max(times))

    return result


def best_game_since(since):
    def result(player):
        games = [game for game in Game.objects.played_by(player) if game.now.over and not game.coached]
        return min(((-game.now.cards[0].total, game.updated) for game in games if game.updated >= since), default=None)

    return result


def accuracy(table):
    def result(player):
        closed = player.seats.closed().order_by("closed_at", "pk")
        judged = [
            (seat, review(table, len(seat.game.seats), seat.game.actions[: seat.own_until], 0)) for seat in closed
        ]
        counted = [(seat, found) for seat, found in judged if found.decisions]
        for games in range(10, len(counted) + 1):
            latest = [found for _, found in counted[-games:]]
            if (decisions := sum(found.decisions for found in latest)) >= FEW_DECISIONS:
                return round(sum(found.mistakes for found in latest) / decisions, 3), counted[-1][0].closed_at
        return None

    return result


def likes(player):
    times = [like.at for like in Like.objects.all() if like.board.author == player]
    return times and (-len(times), max(times))


def plain_table(result):
    found = sorted((*mine, player.pk) for player in Player.objects.exclude(user=None) if (mine := result(player)))
    return [(1 + sum(other[0] < key for other in found), number) for key, _, number in found]


def shown_table(client, address):
    rows, number, address = [], 1, client.get(address).get("Location", address)
    while (page := client.get(address, {"page": number}).context["page"]).rows:
        rows, number = rows + page.rows, number + 1
    return [(row.rank, row.standing.player_id) for row in rows]


def stored_figures():
    return [
        sorted(Standing.objects.values_list("table", "player", "key", "at", "ranked", "figures"), key=lambda r: r[:2]),
        sorted(Headcount.objects.values_list("table", "key", "players")),
        list(Board.objects.order_by("pk").values_list("plays", "likes")),
        list(Progress.objects.order_by("pk").values_list("stars", "best_rolls")),
        list(Seat.objects.order_by("pk").values_list("total", "decisions", "points_lost")),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_table_is_a_plain_sort_and_rebuilds_the_same(client, table, time_machine, monkeypatch, seed):
    monkeypatch.setattr(presenters, "PAGE_SIZE", 2)
    monkeypatch.setattr("games.five_dice.standings.ACCURACY_DECISIONS", FEW_DECISIONS)
    time_machine.move_to(datetime(2030, 12, 5, tzinfo=UTC), tick=False)
    populate(seed, time_machine)
    now, ever = timezone.now(), datetime(2000, 1, 1, tzinfo=UTC)
    month = datetime(now.year, now.month, 1, tzinfo=UTC)
    week = datetime.fromisocalendar(*now.isocalendar()[:2], 1).replace(tzinfo=UTC)
    rules = {
        "": stars_since(week),
        "overall/": overall,
        "stars/": stars_since(ever),
        "stars-month/": stars_since(month),
        "five-dice/": best_game_since(ever),
        "five-dice-month/": best_game_since(month),
        "five-dice-week/": best_game_since(week),
        "accuracy/": accuracy(table),
        "authors/": likes,
    }
    expected = {name: plain_table(rule) for name, rule in rules.items()}
    assert all(expected.values()), "the random play must reach every table"
    for board in Board.objects.filter(plays__gt=0):
        expected[f"board/{board.slug}/"] = plain_table(on_board(board))
    assert any(len(dict(rows)) < len(rows) for rows in expected.values()), "and make ties"
    assert {name: shown_table(client, f"/scores/{name}") for name in expected} == expected
    scattered = Headcount.objects.count()
    Headcount.objects.fold()
    assert Headcount.objects.count() < scattered
    assert {name: shown_table(client, f"/scores/{name}") for name in expected} == expected

    before = stored_figures()
    Standing.objects.update(key=0)
    Board.objects.update(plays=99, likes=99)
    Progress.objects.exclude(best_route="").update(stars=1, best_rolls=99)
    Seat.objects.closed().update(total=1, points_lost=0)
    call_command("rebuild_tables")
    assert stored_figures() == before


def test_of_games_that_close_in_one_instant_the_later_ten_count_for_accuracy(ada, time_machine, monkeypatch):
    monkeypatch.setattr("games.five_dice.standings.ACCURACY_DECISIONS", 10)
    time_machine.move_to(ada.player.created, tick=False)
    for turns in [2, *[1] * 10, 0]:  # each start gives up the game before
        play_five_dice(ada.player, random.Random(0), turns=turns)
    assert ada.player.standings.get(table="five:accuracy").figures["decisions"] == 10


def test_your_own_row_shows_from_far_down_and_queries_do_not_grow_with_the_site(ada, time_machine):
    board = Board.objects.get(number=1)
    addresses = ["/scores/overall/", "/scores/overall/?page=2", "/scores/path/1/", "/boards/", "/players/ada/"]

    def queries():
        counts = []
        for address in addresses:
            ada.get(address)
            with CaptureQueriesContext(connection) as captured:
                ada.get(address)
            counts.append(len(captured))
        return counts

    def grow(numbers):
        for number in numbers:
            finish_board(account(f"Rival {number}"), board)
            Board.objects.add_solved_here(board.puzzle, kind=Kind.PUBLISHED, author=ada.player)

    finish_board(ada.player, board, extra=2)
    grow(range(51))
    few = queries()
    grow(range(51, 70))
    assert queries() == few
    assert max(few) <= 13 + 1  # the bell
    assert ada.get("/scores/overall/").context["page"].own_row.rank == 71


def test_staff_can_take_a_player_off_the_tables_and_put_them_back(ada, staff):
    def act(action):
        staff.post("/admin/players/player/", {"action": action, "_selected_action": ada.player.pk})

    finish_board(ada.player, Board.objects.get(number=1))
    act("take_off")
    finish_board(ada.player, Board.objects.get(number=2))
    assert not Standing.objects.filter(ranked=True).exists()
    assert "taken you off" in ada.get("/scores/overall/").text
    act("put_back")
    assert Standing.objects.filter(ranked=True).count() == Headcount.objects.aggregate(n=Sum("players"))["n"] == 3
    staff.post(f"/admin/players/player/{ada.player.pk}/change/", {"barred": "on"})
    assert not Standing.objects.filter(ranked=True).exists()
