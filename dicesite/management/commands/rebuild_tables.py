"""`dicesite rebuild_tables`."""

from typing import Any

from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from tqdm import tqdm

from dicesite.accounts import account_data
from editor.models import Like
from games.command import SiteCommand
from games.dice_path.models import Board, Progress
from games.players.models import Player, Standing, lock_in_order


class Command(SiteCommand):
    help = "Works out every ranked figure again, from the stored routes and logs. The site can stay running."

    def handle(self, **_: Any) -> None:
        for number in tqdm(list(Player.objects.values_list("pk", flat=True)), unit="player", disable=None, leave=False):
            if player := Player.objects.filter(pk=number).first():
                account_data.rebuild(player)
        with transaction.atomic():
            lock_in_order([], Board.objects.all())
            plays, likes = _count_on_board(Progress.objects.all()), _count_on_board(Like.objects.all())
            Board.objects.update(plays=plays, likes=likes)
        Standing.objects.recount()
        count = Standing.objects.count()
        self.report({"standings": count}, f"Rebuilt {count:,} table rows.")


def _count_on_board(rows: QuerySet[Any]) -> Coalesce:
    counts = rows.filter(board=OuterRef("pk")).values("board").annotate(count=Count("pk"))
    return Coalesce(Subquery(counts.values("count")), 0)
