"""What pages say of a player's practice."""

from django.utils.translation import gettext as _

from games.dice_path.models import Board, Deal
from games.dice_path.rating import SETTLED_AFTER, Rating
from games.dice_path.words.names import DIFFICULTIES
from games.dice_path.words.play import goal
from games.dice_path.words.squares import PIECES
from games.engines.dice_path.squares import Piece
from games.players.models import Player
from games.web.charts import Chart
from games.web.words import sentences

CHARTED = 200


def introduction(board: Board, deal: Deal | None) -> str:
    if deal and deal.lesson:
        return str(PIECES[Piece(deal.lesson)].rule)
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
        a_board = _("Board %(number)d")
        self.charted_from = _("Start") if self.boards < CHARTED else a_board % {"number": self.boards - CHARTED + 1}
        self.charted_to = a_board % {"number": self.boards}
