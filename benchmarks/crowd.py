"""Invents players and results for a scratch database.

Each has nine Dice Path finishes, one Five Dice game, a duel that waits, and a line of news.
"""

import random
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from dicesite.accounts.models import User
from dicesite.highscores.tables import named_tables
from games.dice_path.chapters import read_board
from games.dice_path.models import Board, Kind, Progress
from games.engines.dice_path import DICE
from games.engines.five_dice import Level
from games.engines.five_dice.computers import play_solo
from games.five_dice.models import Duel, Game, Seat
from games.news.models import Code, Notice
from games.players.models import Player, Standing

chance = random.Random(0)
# How many different results a table holds, where that is more than 400.
DIFFERENT_RESULTS = {"path": 10_000, "five:accuracy": 4_000}
DUELS_FROM = 1_000_000
LOG = "".join(f"{action}\n" for action in play_solo(Level.RELAXED, "crowd", None))


class Rows:
    """Inserts copies of one row with some columns changed, far faster than making a model of each."""

    def __init__(self) -> None:
        self.patterns, self.rows = {}, defaultdict(list)

    def add(self, model, **changes) -> None:
        if model not in self.patterns:
            fields = [field for field in model._meta.concrete_fields if field.column != "id" or "id" in changes]
            self.patterns[model] = {f.column: (f, f.get_db_prep_save(f.get_default(), connection)) for f in fields}
        row = [
            default if column not in changes else self._stored(field, changes[column])
            for column, (field, default) in self.patterns[model].items()
        ]
        self.rows[model].append(row)

    def _stored(self, field, value):
        return value if isinstance(value, int | str) else field.get_db_prep_save(value, connection)

    def store(self) -> None:
        with transaction.atomic(), connection.cursor() as cursor:
            for model, rows in self.rows.items():
                columns = ", ".join(map(connection.ops.quote_name, self.patterns[model]))
                places = ", ".join(["%s"] * len(self.patterns[model]))
                cursor.executemany(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})", rows)
        self.rows.clear()


def viewer() -> Player:
    """Last on every table, where finding a rank costs the most."""
    player, rows = User.objects.create_user("viewer").player, Rows()
    _results(rows, player.pk, list(Board.objects.twelve().values_list("pk", flat=True))[:9], worst=True)
    rows.store()
    return player


def fill_inbox(player: Player) -> None:
    """Fifty lines: a month of their boards' plays and likes, and twenty challenges."""
    for ago in range(30):
        day = {"code": Code.BOARDS, "topic": f"boards {ago}", "at": timezone.now() - timedelta(days=ago)}
        for board in player.boards.all()[:5]:
            player.notices.create(board=board, plays=3, **day)
            player.notices.create(board=board, sender_id=2 + ago, **day)
    for sender in range(2, 22):
        player.notices.create(code=Code.CHALLENGE, topic=f"challenge {sender}", sender_id=sender, game_id=sender)


def grow(players: int, boards: int) -> None:
    rows, first = Rows(), Player.objects.count() + 1
    for number in range(first, players + 1):
        rows.add(User, id=number, username=f"player {number}")
        rows.add(Player, id=number, user_id=number, name=f"Player {number}")
    rows.store()
    _publish(rows, boards, players)
    twelve = list(Board.objects.twelve().values_list("pk", flat=True))
    published = list(Board.objects.in_gallery().values_list("pk", flat=True))
    for number in range(first, players + 1):
        _results(rows, number, twelve[:6] + chance.sample(published, 3))
        if number % 5000 == 0:
            rows.store()
    rows.store()
    Standing.objects.recount()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)")


def _publish(rows: Rows, boards: int, players: int) -> None:
    twelve = list(Board.objects.twelve())
    layouts = [(board, replace(read_board(board.number), die=die).layout) for board in twelve for die in DICE]
    for number in range(Board.objects.in_gallery().count(), boards):
        like, layout = chance.choice(layouts)
        facts = {name: getattr(like, name) for name in ("par", "two_star", "size", "pieces", "difficulty_score")}
        names = {"slug": f"b{number}", "title": f"Board {number}", "search_text": f"board {number} player"}
        counts = {"likes": chance.randrange(50), "plays": chance.randrange(500)}
        author = 1 if number < 20 else chance.randint(2, players)
        rows.add(Board, kind=Kind.PUBLISHED.value, layout=layout, author_id=author, **facts, **names, **counts)
    rows.store()


def _results(rows: Rows, player: int, boards: list[int], worst: bool = False) -> None:
    at, score = timezone.now() - timedelta(seconds=chance.randrange(3600)), 5 if worst else chance.randint(100, 400)
    figures = {
        "stars": 2,
        "rolls": 20,
        "hints": 0,
        "score": score,
        "lost": 1.5,
        "decisions": 380,
        "likes": 2,
        "boards": 1,
        "rating": 1500,
        "duels": 10,
        "wins": 2,
    }
    for board in boards:
        finish = {"best_route": "NEEES" * 4, "best_rolls": 20, "best_at": at, "stars": 2, "first_finish_at": at}
        rows.add(Progress, player_id=player, board_id=board, **finish)
    judged = {"total": score, "decisions": 38, "points_lost": 50, "closed_at": at}
    rows.add(Seat, game_id=player, player_id=player, number=0, **judged)
    rows.add(Game, id=player, slug=f"g{player}", kind="own", log=LOG, state="finished")
    duel, week = DUELS_FROM + player, timezone.now() + Duel.WAITS
    rows.add(Game, id=duel, slug=f"d{player}", kind="duel", log=LOG, state="finished")
    rows.add(Seat, game_id=duel, player_id=player, number=0, **judged | {"decisions": 0, "points_lost": 0})
    waiting = {"state": "waiting", "waits_until": week, "level": round(chance.gauss(1500, 100))}
    rows.add(Duel, game_id=duel, player_id=player, by_account=True, **waiting)
    rows.add(Notice, player_id=player, code=Code.DUEL.value, topic="duel", game_id=duel, alert_due=None)
    for table in [*(f"board:{board}" for board in boards), *NAMED]:
        shown = figures | {"game": f"g{player}"} if table.startswith("five") and "accuracy" not in table else figures
        key = 10**6 if worst else chance.randrange(DIFFERENT_RESULTS.get(table, 400))
        rows.add(Standing, table=table, player_id=player, key=key, at=at, figures=shown, ranked=True)


NAMED = [table.key for table in named_tables().values()]
