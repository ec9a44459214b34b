"""What the site asks of the generator, for the daily and for practice."""

from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.sketching import Wish
from games.engines.dice_path.squares import Piece


def _wish(side: int, difficulty: Difficulty, *pieces: Piece) -> Wish:
    return Wish(side, side, frozenset({Piece.ROCKS, *pieces}), difficulty)


# From Monday to Sunday.
WEEK = (
    _wish(5, Difficulty.EASY, Piece.FACE, Piece.ICE),
    _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.TURNTABLES),
    _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.GEMS, Piece.CRACKS),
    _wish(6, Difficulty.TRICKY, Piece.STAMPS, Piece.TOTAL),
    _wish(6, Difficulty.HARD, Piece.FACE, Piece.GEMS, Piece.GATES),
    _wish(7, Difficulty.HARD, Piece.FACE, Piece.GEMS, Piece.ICE, Piece.CRACKS),
    _wish(7, Difficulty.FIENDISH, Piece.FACE, Piece.STAMPS, Piece.GEMS, Piece.TURNTABLES, Piece.GATES),
)

# Easiest first. Each piece has a small wish for its lesson, alone or with the one piece that makes it matter.
PRACTICE = sorted(
    [
        _wish(4, Difficulty.EASY, Piece.FACE),
        _wish(4, Difficulty.EASY, Piece.STAMPS),
        _wish(5, Difficulty.EASY, Piece.STAMPS),
        _wish(4, Difficulty.EASY, Piece.GEMS),
        _wish(4, Difficulty.MEDIUM, Piece.TOTAL),
        _wish(5, Difficulty.EASY, Piece.ICE),
        _wish(4, Difficulty.EASY, Piece.FACE, Piece.TURNTABLES),
        _wish(5, Difficulty.EASY, Piece.GEMS, Piece.CRACKS),
        _wish(5, Difficulty.EASY, Piece.GATES),
        _wish(5, Difficulty.MEDIUM, Piece.FACE),
        _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.GEMS),
        _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.STAMPS),
        _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.ICE),
        _wish(5, Difficulty.MEDIUM, Piece.GEMS, Piece.CRACKS),
        _wish(5, Difficulty.MEDIUM, Piece.FACE, Piece.GATES),
        _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.GEMS, Piece.GATES),
        _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.STAMPS, Piece.TURNTABLES),
        _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.STAMPS),
        _wish(6, Difficulty.TRICKY, Piece.FACE, Piece.GEMS, Piece.ICE),
        _wish(6, Difficulty.HARD, Piece.FACE, Piece.STAMPS, Piece.GEMS),
        _wish(7, Difficulty.HARD, Piece.FACE, Piece.GEMS, Piece.TOTAL),
        _wish(7, Difficulty.FIENDISH, Piece.FACE, Piece.STAMPS, Piece.GEMS, Piece.TOTAL),
        *WEEK,
    ],
    key=lambda wish: wish.difficulty,
)
