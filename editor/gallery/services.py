"""Likes, and the table of authors that follows from them."""

from django.db.models import Count, F, Max

from editor.models import Like
from games.dice_path.models import Board
from games.players.models import Player, Standing
from games.web.errors import Problem

AUTHORS = "authors"


def set_like(player: Player, board: Board, liked: bool) -> None:
    if board.author_id == player.pk:
        raise Problem("You cannot like your own board.", 403)
    if not player.progress.filter(board=board, stars__gt=0).exists():
        raise Problem("Finish the board first, and then you can like it.", 403)
    with player.locked_with(board.author):
        if liked:
            change = int(Like.objects.get_or_create(player=player, board=board)[1])
        else:
            change = -Like.objects.filter(player=player, board=board).delete()[0]
        Board.objects.filter(pk=board.pk).update(likes=F("likes") + change)
        if board.author:
            post_author(board.author)
    board.refresh_from_db(fields=["likes"])


def post_author(author: Player) -> None:
    """Likes on a withdrawn board still count, and those on a hidden one do not."""
    likes = Like.objects.filter(board__author=author, board__hidden=False)
    sums = likes.aggregate(likes=Count("pk"), boards=Count("board", distinct=True), at=Max("at"))
    if at := sums.pop("at"):
        Standing.objects.post(author, AUTHORS, -sums["likes"], at, **sums)
    else:
        author.standings.filter(table=AUTHORS).withdraw()
