"""Lays out a miniature: the board, and under it a badge each for the flag's face and the total."""

from games.engines.dice_path import Board

from .ground import bounds

# In hundredths of the picture's side, so that a badge is as large on a big board as on a small one.
_STRIP, _GAP = 24, 2
_FLAG_BADGE, _TOTAL_BADGE, _DIGIT = 35, 42, 8


class Badges:
    """Lengths are in hundredths of the picture's side, which `transform` turns into the board's units."""

    def __init__(self, board: Board) -> None:
        self.flag_width = _FLAG_BADGE if board.flag_face else 0
        self.total_width = _TOTAL_BADGE + _DIGIT * len(str(board.total)) if board.total else 0
        self.total_x = self.flag_width + _GAP if board.flag_face else 0
        self.total_middle = self.total_x + self.total_width // 2
        across = self.total_x + self.total_width if board.total else self.flag_width

        x, y, width, height = bounds(board)
        side = max(width, height * 100 / (100 - _STRIP))
        scale = side / 100
        self.view_box = f"{x + (width - side) / 2:.0f} {y} {side:.0f} {height + _STRIP * scale:.0f}"
        self.transform = f"translate({x + (width - across * scale) / 2:.0f} {y + height}) scale({scale:.2f})"
