"""Generates the week's seven wishes with 20 seeds each, on one thread. Exits 1 on a missed target.

With a file name, it also draws the twelve and 40 generated boards on one sheet, to be judged by eye.
"""

import sys
import time
from io import BytesIO
from statistics import median

from PIL import Image
from threadpoolctl import threadpool_limits

from editor.gallery.previews import HEIGHT, preview
from games.dice_path.chapters import read_board
from games.dice_path.wishes import WEEK
from games.engines.dice_path import Board
from games.engines.dice_path.generator import generate

SEEDS = 20
TILE, ACROSS = 190, 8


def draw_sheet(path: str, rows: list[list[Board]]) -> None:
    sheet = Image.new("RGB", (ACROSS * TILE, len(rows) * TILE), "white")
    for row, boards in enumerate(rows):
        for column, board in enumerate(boards):
            picture = Image.open(BytesIO(preview(board, ""))).crop((0, 0, HEIGHT, HEIGHT))
            sheet.paste(picture.resize((TILE - 4, TILE - 4)), (column * TILE, row * TILE))
    sheet.save(path)


def main() -> int:
    seconds, met, boards = [], 0, []
    for wish in WEEK:
        runs = []
        for seed in range(SEEDS):
            began = time.process_time()
            runs.append((generate(wish, str(seed)), time.process_time() - began))
        boards.append([candidate.board for candidate, _ in runs])
        times, good = [took for _, took in runs], sum(not candidate.missed for candidate, _ in runs)
        seconds, met = seconds + times, met + good
        name = f"{wish.width}×{wish.height} {wish.difficulty.name.title()}, {' '.join(sorted(wish.pieces))}"
        print(f"{name:50} {good:2} of {SEEDS} met, median {median(times):.2f} s, longest {max(times):.2f} s")
    print(f"{met / len(seconds):.1%} met, median {median(seconds):.2f} s. Targets: 95%, 1 s.")
    if sys.argv[1:]:
        twelve = [read_board(number) for number in range(1, 13)]
        forty = [board for column in zip(*boards, strict=True) for board in column][:40]
        draw_sheet(sys.argv[1], [twelve[:6], twelve[6:], *(forty[at : at + ACROSS] for at in range(0, 40, ACROSS))])
    return 0 if met >= 0.95 * len(seconds) and median(seconds) < 1 else 1


if __name__ == "__main__":
    with threadpool_limits(1):
        sys.exit(main())
