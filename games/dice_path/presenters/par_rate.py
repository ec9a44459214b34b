"""How many of a board's players have made par, which says more than any estimate of its difficulty."""

from django.core.cache import cache
from django.db.models import Count, Q
from django.utils.translation import ngettext

from games.dice_path.models import Board, Progress
from games.web.words import grouped

FEWEST_PLAYERS = 20
# Counting reads a row for each player, so a board with many is counted only now and then.
_MANY_PLAYERS, _KEPT_SECONDS = 1000, 600


def par_rate(board: Board) -> str:
    """Empty until enough players have begun it. Its author is left out."""
    if board.plays < FEWEST_PLAYERS:
        return ""

    def count() -> dict[str, int]:
        return Progress.objects.of_others_on(board).aggregate(began=Count("pk"), par=Count("pk", filter=Q(stars=3)))

    counts = cache.get_or_set(f"par rate {board.pk}", count, _KEPT_SECONDS) if board.plays > _MANY_PLAYERS else count()
    if not counts or counts["began"] < FEWEST_PLAYERS:
        return ""
    sentence = ngettext(
        "%(par)s of the %(began)s players who began this board has made par.",
        "%(par)s of the %(began)s players who began this board have made par.",
        counts["par"],
    )
    return sentence % {name: grouped(number) for name, number in counts.items()}
