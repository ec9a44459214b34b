"""Sets as one player sees them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from editor.sets.models import BoardSet, Entry
from games.dice_path.models import Board
from games.dice_path.words.names import span
from games.players.models import Player
from games.web.charts import Chart
from games.web.words import listed

ON_A_COVER = 4


class SetBoard(NamedTuple):
    board: Board
    number: int
    stars: int
    unlocked: bool


class SetPresenter:
    def __init__(self, board_set: BoardSet, player: Player | None) -> None:
        self.cards: list[SetBoard] = []
        all_open = not board_set.in_order or bool(player and player.pk == board_set.author_id)
        earned = True
        for number, board in enumerate(board_set.boards().with_stars_of(player), 1):
            # What a player has begun stays open, wherever that was and however the set is rearranged.
            unlocked = all_open or earned or board.my_stars is not None
            self.cards.append(SetBoard(board, number, board.my_stars or 0, unlocked))
            earned = bool(board.my_stars)
        self.stars, self.most_stars = sum(card.stars for card in self.cards), 3 * len(self.cards)
        self.unfinished = [card for card in self.cards if not card.stars]

    @property
    def next(self) -> SetBoard | None:
        """The first board not finished, or else the first with a star still to win."""
        return next(iter(self.unfinished or [card for card in self.cards if card.stars < 3]), None)

    def card_of(self, slug: str) -> SetBoard | None:
        return next((card for card in self.cards if card.board.slug == slug), None)

    def after(self, card: SetBoard) -> SetBoard | None:
        return self.cards[card.number] if card.number < len(self.cards) else None

    @property
    def ramp(self) -> list[tuple[str, str, Chart]]:
        """Par and difficulty along the set: a heading, the values in words, and their chart."""
        series = {
            _("Par"): [card.board.par for card in self.cards],
            _("Difficulty"): [card.board.difficulty_score for card in self.cards],
        }
        in_words = _("%(figure)s, board by board: %(values)s")
        return [
            (name, in_words % {"figure": name, "values": listed(values)}, Chart(values, range(len(values)), 1))
            for name, values in series.items()
            if len(values) > 1
        ]


class Cover(NamedTuple):
    board_set: BoardSet
    shown: Sequence[Board]
    boards: int
    stars: int
    span: str

    @property
    def most_stars(self) -> int:
        return 3 * self.boards


def covers(sets: Iterable[BoardSet], player: Player | None) -> list[Cover]:
    """Takes the same few queries for any number of sets."""
    sets = list(sets)
    entries = Entry.objects.playable().filter(board_set__in=sets)
    found = Board.objects.filter(pk__in=entries.values("board")).with_stars_of(player).in_bulk()
    boards = defaultdict(list)
    for number, board in entries.filter(board__in=list(found)).values_list("board_set", "board"):
        boards[number].append(found[board])
    return [_cover(each, boards[each.pk]) for each in sets]


def span_of(boards: Sequence[Board]) -> str:
    """Such as "Easy to tricky"."""
    levels = sorted({board.difficulty for board in boards})
    return span(levels[0], levels[-1]) if levels else ""


def _cover(board_set: BoardSet, boards: list[Board]) -> Cover:
    stars = sum(board.my_stars or 0 for board in boards)
    return Cover(board_set, boards[:ON_A_COVER], len(boards), stars, span_of(boards))


def placed_in(board_set: BoardSet) -> str:
    if board_set.link_only:
        return _("The board is in “%(set)s”, a set that is by link only.") % {"set": board_set}
    return _("The board is in “%(set)s”, a set that everyone can find.") % {"set": board_set}
