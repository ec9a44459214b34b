"""How authors rank."""

from collections.abc import Iterator

from django.db.models import Count, Max

from games.players.models import Player, Standing

from .models import Like

AUTHORS = "authors"


def post_author(author: Player) -> None:
    author.standings.filter(table=AUTHORS).replace_with(earned_by([author]))


def earned_by(players: list[Player]) -> Iterator[Standing]:
    """Likes on a withdrawn board still count, and those on a hidden or link-only one do not."""
    by_number = {player.pk: player for player in players}
    counted = Like.objects.filter(board__author__in=players, board__hidden=False, board__link_only=False)
    likes = counted.values_list("board__author")
    for author, count, boards, at in likes.annotate(Count("pk"), Count("board", distinct=True), Max("at")):
        yield Standing.earned(by_number[author], AUTHORS, -count, at, likes=count, boards=boards)
