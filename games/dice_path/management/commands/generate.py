"""`dicesite generate`."""

import secrets
from typing import Any

from django.core.management import CommandParser

from games.command import BadInput, SiteCommand
from games.dice_path.words.misses import shortfall
from games.engines import dice_path
from games.engines.dice_path import limits
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.generator import generate
from games.engines.dice_path.sketching import Wish
from games.engines.dice_path.squares import Piece
from games.web.words import all_of

SMALLEST = 3


class Command(SiteCommand):
    help = "Invents a Dice Path board, and prints its file. If the wish cannot be met, it gives the nearest."

    def add_arguments(self, parser: CommandParser) -> None:
        levels = [each.name.lower() for each in Difficulty]
        parser.add_argument("--size", type=int, default=6, help=f"squares a side, {SMALLEST} to {limits.SIDE}")
        parser.add_argument("--difficulty", type=str.lower, choices=levels, default="tricky")
        parser.add_argument("--pieces", default="rocks,face,gems", help=f"any of {','.join(Piece)}")
        parser.add_argument("--seed", help="any text: the same seed gives the same board")

    def handle(self, *, size: int, difficulty: str, pieces: str, seed: str | None, **_: Any) -> None:
        if not SMALLEST <= size <= limits.SIDE:
            raise BadInput(f"The size must be from {SMALLEST} to {limits.SIDE}, not {size}.")
        wish = Wish(size, size, _read_pieces(pieces), Difficulty[difficulty.upper()])
        found = generate(wish, secrets.token_hex(8) if seed is None else ascii(seed))
        missed = [shortfall(miss) for miss in found.missed]
        for miss in missed:
            self.stderr.write(miss)
        text = dice_path.write(found.board)
        self.report({"board": text, "par": dice_path.Solver(found.board).par, "missed": missed}, text)


def _read_pieces(text: str) -> frozenset[Piece]:
    names = text.lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in list(Piece)]:
        raise BadInput(f"There is no piece called {unknown[0]!r}. The pieces are {all_of(Piece)}.")
    return frozenset(map(Piece, names))
