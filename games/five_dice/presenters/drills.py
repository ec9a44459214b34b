"""Where a player's latest games lost points, and how their drills are going."""

from typing import NamedTuple

from games.engines.five_dice.lessons import Kind
from games.five_dice.mistakes import Played
from games.five_dice.words import lesson_name
from games.players.models import Player

LATELY = 20


class Loss(NamedTuple):
    kind: Kind
    label: str
    points_a_game: float


class DrillsPresenter:
    def __init__(self, player: Player | None, games: list[Played]) -> None:
        lost = dict.fromkeys(Kind, 0.0)
        for game in games:
            for mistake in game.mistakes:
                lost[mistake.kind] += mistake.cost / len(games)
        self.games = len(games)
        losses = [Loss(kind, lesson_name(kind), lost[kind]) for kind in Kind]
        self.losses = sorted(losses, key=lambda loss: -loss.points_a_game)
        lately = list(player.drills.order_by("-answered_at")[:LATELY]) if player else []
        self.answered, self.right = len(lately), sum(drill.streak > 0 for drill in lately)
