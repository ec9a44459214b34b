"""`dicesite rebuild_tables`."""

import time
from typing import Any

from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from tqdm import tqdm

from dicesite.accounts import account_data
from dicesite.serving.preparation import refuse_a_later_database
from editor.models import Like
from editor.sets.models import BoardSet
from games.command import SiteCommand
from games.dice_path.models import Board, Progress
from games.players.models import Player, Standing, lock_in_order

# On SQLite every move waits while a batch is rebuilt, and looks for its turn about ten times a second.
BATCH, PAUSE_SECONDS = 100, 0.11


class Command(SiteCommand):
    help = "Works out every ranked figure again, from the stored routes and logs. The site can stay running."

    def handle(self, **_: Any) -> None:
        refuse_a_later_database()
        numbers = list(Player.objects.order_by("pk").values_list("pk", flat=True))
        with tqdm(total=len(numbers), unit="player", disable=None, leave=False) as bar:
            for start in range(0, len(numbers), BATCH):
                account_data.rebuild(batch := numbers[start : start + BATCH])
                bar.update(len(batch))
                time.sleep(PAUSE_SECONDS)
        with transaction.atomic():
            lock_in_order([], Board.objects.all())
            plays, likes = _count_on("board", Progress.objects.all()), _count_on("board", Like.objects.all())
            Board.objects.update(plays=plays, likes=likes)
            BoardSet.objects.update(likes=_count_on("board_set", Like.objects.all()))
        Standing.objects.recount()
        count = Standing.objects.count()
        self.report({"standings": count}, f"Rebuilt {count:,} table rows.")


def _count_on(field: str, rows: QuerySet[Any]) -> Coalesce:
    counts = rows.filter(**{field: OuterRef("pk")}).values(field).annotate(count=Count("pk"))
    return Coalesce(Subquery(counts.values("count")), 0)
