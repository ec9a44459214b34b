"""What pages say of a player's practice."""

from django.utils.translation import gettext as _

from games.dice_path.models import Board, Deal
from games.dice_path.rating import SETTLED_AFTER, Rating
from games.dice_path.words.names import DIFFICULTIES
from games.dice_path.words.play import goal
from games.engines.dice_path.pieces import Piece
from games.players.models import Player
from games.web.charts import Chart
from games.web.words import sentences

CHARTED = 200
LESSONS: dict[str, str] = {
    Piece.FACE: "Roll the die onto the flag so that it lands with the flag’s face on top.",
    Piece.STAMPS: "You can roll onto a stamp only if its face lands on top.",
    Piece.GEMS: "Roll over every gem to pick it up: until then, the flag is just floor.",
    Piece.TOTAL: "Each roll adds the new top face to your total: land on the flag with exactly the target.",
}


def introduction(board: Board, deal: Deal | None) -> str:
    if deal and deal.lesson:
        return LESSONS[deal.lesson]
    return sentences(_("%(difficulty)s.") % {"difficulty": DIFFICULTIES[board.difficulty]}, goal(board.puzzle))


class RatingPresenter:
    def __init__(self, player: Player | None) -> None:
        rated = (player.deals if player else Deal.objects.none()).rated()
        latest = list(rated.reverse().values_list("rating", flat=True)[:CHARTED])
        values = [Rating().value, *reversed(latest)]
        self.rating = round(values[-1])
        self.boards = len(latest) if len(latest) < CHARTED else rated.count()
        self.to_settle = max(0, SETTLED_AFTER - self.boards)
        self.chart = Chart(values[-CHARTED:], least_step=10) if self.boards else None
        self.charted_from = "Start" if self.boards < CHARTED else f"Board {self.boards - CHARTED + 1}"
