"""What the site asks of the generator, for the daily and for practice."""

from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.pieces import Piece
from games.engines.dice_path.sketching import Wish


def _wish(side: int, difficulty: Difficulty, *pieces: Piece) -> Wish:
    return Wish(side, side, frozenset({Piece.ROCKS, *pieces}), difficulty)


# From Monday to Sunday.
WEEK = (
    _wish(5, Difficulty.EASY, Piece.FACE),
    _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.STAMPS),
    _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.GEMS),
    _wish(6, Difficulty.TRICKY, Piece.STAMPS, Piece.TOTAL),
    _wish(7, Difficulty.HARD, Piece.FACE, Piece.STAMPS, Piece.GEMS),
    _wish(7, Difficulty.HARD, Piece.FACE, Piece.GEMS, Piece.TOTAL),
    _wish(7, Difficulty.FIENDISH, Piece.FACE, Piece.STAMPS, Piece.GEMS, Piece.TOTAL),
)

# Easiest first. Each piece has a wish in which it is the only one, for its lesson.
PRACTICE = sorted(
    [
        _wish(4, Difficulty.EASY, Piece.FACE),
        _wish(4, Difficulty.EASY, Piece.STAMPS),
        _wish(5, Difficulty.EASY, Piece.STAMPS),
        _wish(4, Difficulty.EASY, Piece.GEMS),
        _wish(4, Difficulty.MEDIUM, Piece.TOTAL),
        _wish(5, Difficulty.MEDIUM, Piece.FACE),
        _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.GEMS),
        _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.STAMPS),
        _wish(6, Difficulty.HARD, Piece.FACE, Piece.STAMPS, Piece.GEMS),
        _wish(7, Difficulty.FIENDISH, Piece.FACE, Piece.STAMPS, Piece.GEMS),
        *WEEK,
    ],
    key=lambda wish: wish.difficulty,
)
