"""A player's Dice Path rows."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import F, Min, QuerySet

from games.engines import dice_path
from games.players.account_data import Result
from games.players.models import Player, Standing

from . import standings
from .models import Board, Deal, Progress
from .services.practice import rate_afresh
from .streak import count_days, store_streaks


def merge(guest: Player, player: Player) -> None:
    _bring(guest.progress.all(), player)
    if guest.deals.exists():
        _merge_deals(guest, player)


def hand_over(guest: Player, player: Player, boards: list[Board], copied: set[int]) -> None:
    """Moves a guest's progress on some boards. They keep a copy on those numbered in `copied`, as any daily must be."""
    theirs = guest.progress.filter(board__in=boards)
    copies = list(theirs.filter(board__in=copied))
    _bring(theirs, player)
    for progress in copies:
        progress.pk = None
    Progress.objects.bulk_create(copies)
    Board.objects.filter(pk__in=[progress.board_id for progress in copies]).update(plays=F("plays") + 1)
    standings.withdraw_from(guest, [board for board in boards if board.pk not in copied])


def export(player: Player) -> dict[str, Any]:
    own = ["began_at", "route", "route_at", "best_route", "best_rolls", "best_hints", "best_at", "stars", "star_times"]
    own += ["last_finish", "route_began_at", "best_began_at"]
    return {
        "dice_path": [
            {"board": progress.board.public_title, "address": progress.board.get_absolute_url()}
            | {"hints": len(progress.hinted)}
            | {name: getattr(progress, name) for name in own}
            for progress in player.progress.select_related("board").order_by("began_at", "pk")
        ],
        "practice": [
            {"board": deal.board.public_title, "address": deal.board.get_absolute_url()}
            | {name: getattr(deal, name) for name in ("rated_at", "outcome", "route", "hints", "change")}
            | {"rating": round(deal.rating) if deal.rated_at else None}
            for deal in player.deals.select_related("board").order_by("pk")
        ],
    }


def results(player: Player) -> Iterator[Result]:
    for progress in player.progress.select_related("board"):
        if at := progress.best_at:
            board, figures = progress.board, (progress.stars, progress.best_rolls, progress.best_hints)
            yield Result(at, "Dice Path", board.public_title, *figures, address=board.get_absolute_url())


def erase(player: Player) -> None:
    Board.objects.filter(pk__in=player.progress.values("board")).update(plays=F("plays") - 1)
    player.progress.all().delete()
    player.deals.all().delete()


def rebuild(players: list[Player]) -> Iterator[Standing]:
    finishes = defaultdict(list)
    for progress in Progress.objects.finished().filter(player__in=players).select_related("board"):
        board, attempt = progress.board, dice_path.play(progress.board.puzzle, progress.best_route)
        if not attempt.won:
            raise ValueError(f"The best route of {progress} does not win.")
        stars = dice_path.stars(attempt.rolls, board.par, board.two_star)
        if (progress.best_rolls, progress.stars) != (attempt.rolls, stars):
            progress.best_rolls, progress.stars = attempt.rolls, stars
            progress.save(update_fields=["best_rolls", "stars"])
        finishes[progress.player_id].append(progress)
    for player in players:
        store_streaks(finishes[player.pk])
        yield from standings.earned_by(player, finishes[player.pk])
    yield from standings.stars_earned_by(players)
    yield from _rebuild_ratings(players)


def _bring(rows: QuerySet[Progress], player: Player) -> None:
    brought = list(rows.select_for_update())
    on_those_boards = player.progress.filter(board__in=[progress.board_id for progress in brought])
    mine = {progress.board_id: progress for progress in on_those_boards.select_for_update()}
    for theirs in brought:
        if both := mine.get(theirs.board_id):
            both.absorb(theirs)
            both.save()
            theirs.delete()
            Board.objects.filter(pk=both.board_id).update(plays=F("plays") - 1)
    rows.update(player=player)
    standings.post_finishes(player, list(on_those_boards.finished().select_related("board")))
    if first_day := on_those_boards.aggregate(first=Min("board__date"))["first"]:
        count_days(player, since=first_day)


def _merge_deals(guest: Player, player: Player) -> None:
    """Where both were dealt one board, the first result stands."""
    mine = {deal.board_id: deal for deal in player.deals.filter(board__in=guest.deals.values("board"))}
    for theirs in guest.deals.filter(board__in=list(mine)):
        own = mine[theirs.board_id]
        theirs_came_first = theirs.rated_at and (not own.rated_at or theirs.rated_at < own.rated_at)
        (own if theirs_came_first else theirs).delete()
    guest.deals.update(player=player)
    rate_afresh(player.deals.rated().select_related("board"))
    standings.post_rating(player)


def _rebuild_ratings(players: list[Player]) -> Iterator[Standing]:
    rated = defaultdict(list)
    for deal in Deal.objects.rated().filter(player__in=players).select_related("board"):
        rated[deal.player_id].append(deal)
    for player in players:
        if deals := rated[player.pk]:
            rate_afresh(deals)
            yield from standings.of_rating(player, deals[-1], len(deals))
