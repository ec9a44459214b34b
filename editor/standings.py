"""How authors rank."""

from django.db.models import Count, Max

from games.players.models import Player, Standing

from .models import Like

AUTHORS = "authors"


def post_author(author: Player) -> None:
    """Likes on a withdrawn board still count, and those on a hidden one do not."""
    likes = Like.objects.filter(board__author=author, board__hidden=False)
    sums = likes.aggregate(likes=Count("pk"), boards=Count("board", distinct=True), at=Max("at"))
    if at := sums.pop("at"):
        Standing.objects.post(author, AUTHORS, -sums["likes"], at, **sums)
    else:
        author.standings.filter(table=AUTHORS).withdraw()
