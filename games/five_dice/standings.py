"""How Five Dice games rank: by best score, and by accuracy."""

from datetime import datetime

from games.engines.five_dice import Table
from games.engines.five_dice.review import review
from games.players import periods
from games.players.models import Player, Standing

from .models import Game

BEST, ACCURACY = "five:all", "five:accuracy"
ACCURACY_GAMES, ACCURACY_DECISIONS = 10, 300


def best_tables(at: datetime) -> dict[str, str]:
    return {"all": BEST, "month": f"five:{periods.month(at)}", "week": f"five:{periods.week(at)}"}


def judge(game: Game, table: Table | None) -> None:
    """Notes what the first seat's own decisions cost. Without the table, a scheduled task does so later."""
    if table and game.decisions is None:
        found = review(table, len(game.seating), [] if game.shared else game.actions[: game.coached_at], seat=0)
        game.decisions, game.points_lost = len(found.decisions), found.mistakes


def post_game(player: Player, game: Game) -> None:
    if game.score and not game.shared and not game.coached:
        held = dict(player.standings.in_family("five").values_list("table", "key"))
        for table in best_tables(game.updated).values():
            if -game.score < held.get(table, 0):
                _post_best(player, table, game)
    post_accuracy(player)


def post_all(player: Player) -> None:
    """Rewrites all of one player's Five Dice standings from their games."""
    player.standings.in_family("five").withdraw()
    best: dict[str, Game] = {}
    for game in player.games.counting().defer("log").order_by("-score", "updated", "pk"):
        for table in best_tables(game.updated).values():
            best.setdefault(table, game)
    for table, game in best.items():
        _post_best(player, table, game)
    post_accuracy(player)


def post_accuracy(player: Player) -> None:
    """Over as many of the latest games as it takes to make both enough games and enough decisions."""
    judged = player.games.filter(decisions__gt=0).order_by("-closed_at", "-pk")
    latest = list(judged.values_list("closed_at", "decisions", "points_lost")[:ACCURACY_DECISIONS])
    decisions, lost = 0, 0.0
    for games, (_, made, cost) in enumerate(latest, 1):
        decisions, lost = decisions + (made or 0), lost + (cost or 0)
        if games >= ACCURACY_GAMES and decisions >= ACCURACY_DECISIONS and (at := latest[0][0]):
            # Ranked to the thousandth that the table shows, so that what looks equal is equal.
            thousandths = round(1000 * lost / decisions)
            Standing.objects.post(player, ACCURACY, thousandths, at, lost=thousandths / 1000, decisions=decisions)
            return


def _post_best(player: Player, table: str, game: Game) -> None:
    Standing.objects.post(player, table, -(game.score or 0), game.updated, score=game.score, game=game.slug)
