"""The twelve boards, as one player sees them."""

from typing import NamedTuple

from games.dice_path.chapters import LAST
from games.dice_path.models import Board
from games.players.models import Player


class BoardCard(NamedTuple):
    board: Board
    stars: int
    unlocked: bool


class ChaptersPresenter:
    most_stars = 3 * LAST

    def __init__(self, player: Player | None) -> None:
        boards = Board.objects.twelve_for(player)
        self.cards = [BoardCard(board, board.my_stars or 0, bool(board.unlocked)) for board in boards]
        self.stars = sum(card.stars for card in self.cards)
        self.unfinished = [card for card in self.cards if not card.stars]

    @property
    def next(self) -> BoardCard | None:
        """The first board not finished, or else the first with a star still to win."""
        left = [card for card in self.cards if card.unlocked and card.stars < 3]
        return min(left, key=lambda card: card.stars > 0, default=None)
