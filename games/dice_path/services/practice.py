"""Deals a player practice boards at their level, and rates each once."""

from collections import Counter
from collections.abc import Iterable

from django.db.models import Count
from django.utils.translation import gettext_lazy

from games.dice_path import standings
from games.dice_path.models import Board, Deal, Progress
from games.dice_path.rating import Outcome, Rating
from games.dice_path.wishes import PRACTICE
from games.engines import dice_path
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.sketching import Wish
from games.engines.dice_path.squares import SHIFTING_PIECES, Piece
from games.players.limits import HOUR, Limit
from games.players.models import Player

from . import stock
from .progress import Advance, Origin, save_attempt

DEALS = Limit("practice_boards", 300, HOUR, gettext_lazy("The limit is %(most)d practice boards an hour."))
# A newcomer meets each piece after this many boards.
LESSONS = {Piece.FACE: 0, Piece.STAMPS: 2, Piece.GEMS: 4, Piece.TOTAL: 6}
LESSONS |= {piece: 9 + 3 * number for number, piece in enumerate(SHIFTING_PIECES)}
# In difficulty score: the most for a first board, how fast that ceiling rises, and what easier or harder adds.
_EASY, _RISE, _NUDGE = Difficulty.EASY.scores[-1], 3, 7


def deal(player: Player, piece: Piece | None = None, nudge: int = 0) -> Deal:
    """The open deal, or else a new one. `nudge` is -1 for easier and 1 for harder."""
    if current := player.deals.open().first():
        return current
    DEALS.spend(player.pk)
    aim, lesson = _aim(player, piece, nudge)
    # Finding a board may mean making one, which no lock should wait for.
    board = stock.board_for(player, aim)
    with player.locked():
        return player.deals.open().first() or player.deals.get_or_create(board=board, defaults={"lesson": lesson})[0]


def save_win(player: Player, board: Board, attempt: dice_path.Attempt, origin: Origin) -> Advance | None:
    with player.locked():
        if current := player.deals.open().filter(board=board).first():
            progress = Progress.of(player, board)
            hints = len(progress.hinted) if progress else 0
            stars = dice_path.stars(attempt.rolls, board.par, board.two_star)
            current.close(Outcome.of(stars, hints), attempt.route, hints)
            _rate(player, current)
        return save_attempt(player, board, attempt, origin)


def skip(player: Player, slug: str) -> Deal | None:
    """Gives the deal, if this closed it."""
    with player.locked():
        if current := player.deals.open().filter(board__slug=slug).first():
            current.close(Outcome.LOSS)
            _rate(player, current)
            player.progress.filter(board=current.board).update(route="")
        return current


def rate_afresh(rated: Iterable[Deal]) -> None:
    """Replays all of one player's rated deals, and stores those that differ."""
    rating, changed = Rating(), []
    for each in rated:
        stored = (each.rating, each.deviation, each.change)
        rating = each.rate(rating)
        if stored != (each.rating, each.deviation, each.change):
            changed.append(each)
    Deal.objects.bulk_update(changed, ["rating", "deviation", "change"], batch_size=200)


def _rate(player: Player, closed: Deal) -> None:
    closed.rate(player.deals.all().rating())
    closed.save()
    standings.post_rating(player)


def _aim(player: Player, piece: Piece | None, nudge: int) -> tuple[stock.Aim, str]:
    """Also gives the piece whose lesson is due, if any."""
    dealt, met = player.deals.count(), _pieces_met(player)
    score = min(player.deals.all().rating().fitting_score, _EASY + _RISE * dealt) + nudge * _NUDGE
    due = [piece] if piece else [each for each, after in LESSONS.items() if dealt >= after]
    if lesson := next((each for each in due if not met[each]), None):
        wishes = [wish for wish in PRACTICE if lesson in wish.pieces]
        fewest = min(len(wish.pieces) for wish in wishes)
        simplest = [wish for wish in wishes if len(wish.pieces) == fewest]
        # One that needs another new piece waits for that one's lesson.
        if unmet := [each for each in simplest[0].pieces - {Piece.ROCKS, lesson} if not met[each]]:
            return _aim(player, unmet[0], nudge)
        return stock.Aim(_EASY, simplest), lesson
    # A piece that is too new for boards at their level comes first, so that it catches up.
    behind = [each for each in LESSONS if 0 < met[each] < Difficulty.of(max(score, 0))]
    wanted = piece or min(behind, key=met.__getitem__, default=Piece.ROCKS)
    wishes = [wish for wish in PRACTICE if wanted in wish.pieces]
    return stock.Aim(max(score, 0), [wish for wish in wishes if _is_ready_for(wish, met)] or wishes[:1]), ""


def _is_ready_for(wish: Wish, met: Counter[Piece]) -> bool:
    """Each board that a player has had with a piece lets it share a board with one more, and rise one level."""
    pieces = wish.pieces - {Piece.ROCKS}
    return all(met[piece] >= max(1, len(pieces) - 1, wish.difficulty) for piece in pieces)


def _pieces_met(player: Player) -> Counter[Piece]:
    """On how many boards."""
    finished = player.progress.finished().exclude(board__in=player.deals.values("board"))
    met: Counter[Piece] = Counter()
    for rows in (player.deals.all(), finished):
        for pieces, boards in rows.order_by().values_list("board__pieces").annotate(Count("pk")):
            met.update(dict.fromkeys(map(Piece, pieces.split()), boards))
    return met
