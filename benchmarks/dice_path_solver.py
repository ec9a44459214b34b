"""Times the Dice Path solver beside searches in C, on open 12×12 boards at both limits. Exits 1 on a miss."""

import multiprocessing
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from games.engines.dice_path import Board, Solver, Square, solve

REPEATS = 7
SEEDS = range(3)


def open_board(gems: int, total: int | None, seed: int, side: int = 12) -> Board:
    numbers = random.Random(seed).sample(range(1, side * side - 1), gems)
    floor = Board(("." * side,) * side, flag_face=6, total=total)
    ends = floor.painted("S", Square(0, 0)).painted("F", Square(side - 1, side - 1))
    return ends.painted("*", *(Square(*divmod(number, side)) for number in numbers))


def shifting_board(gems: int, cracks: int, total: int | None, seed: int) -> Board:
    """With its switches, it is at the limit."""
    board = open_board(gems, total, seed)
    marks = "%" * cracks + "!![[]]))((" + "/" * 14
    for mark, square in zip(marks, random.Random(seed).sample(board.find("."), len(marks)), strict=True):
        board = board.painted(mark, square)
    return board


def baseline(program: Path, board: Board) -> tuple[int, float]:
    arguments = [*board.die, board.flag_face or 0, board.total or 0, *board.rows]
    par, seconds = subprocess.check_output([program, *map(str, arguments)]).split()
    return int(par), float(seconds)


def cpu_seconds(work, board: Board) -> float:
    began = time.process_time()
    work(board)
    return time.process_time() - began


def peak_megabytes(board: Board) -> float:
    solve(board)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(program: Path, name: str, board: Board) -> tuple[float, float, float]:
    """Par and the whole solve as shares of the baseline's time, and megabytes."""
    assert baseline(program, board)[0] == Solver(board).par, "the two programs disagree on par"
    runs = [
        (baseline(program, board)[1], cpu_seconds(Solver, board), cpu_seconds(solve, board)) for _ in range(REPEATS)
    ]
    c, par, whole = map(median, zip(*runs, strict=True))
    with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
        megabytes = fresh_process.apply(peak_megabytes, [board])
    print(
        f"{name:44} {program.name}.c {c * 1e3:4.0f} ms   par {par * 1e3:3.0f} ms ({par / c:.2f} of it)   "
        f"everything {whole * 1e3:3.0f} ms ({whole / c:.2f})   process peak {megabytes:.0f} MB"
    )
    return par / c, whole / c, megabytes


def main() -> int:
    met = []
    with tempfile.TemporaryDirectory() as folder:
        plain, shifting = Path(folder, "bfs"), Path(folder, "bfs_squares")
        for program in (plain, shifting):
            subprocess.check_call(["cc", "-O2", "-o", program, Path(__file__).with_name(f"{program.name}.c")])
        for seed, (gems, total) in product(SEEDS, [(12, None), (5, 250)]):
            par, whole, megabytes = measure(plain, f"{gems} gems, total {total}", open_board(gems, total, seed))
            met.append(par <= 1 / 3 and whole <= 1 and megabytes < 200)
        for seed, (gems, cracks, total) in product(SEEDS, [(6, 5, None), (2, 2, 250)]):
            name = f"all kinds, {gems} gems, {cracks} cracks, total {total}"
            _, whole, megabytes = measure(shifting, name, shifting_board(gems, cracks, total, seed))
            met.append(whole <= 1 / 2 and megabytes < 300)
    print("Targets: par 0.33, everything 1.00, 200 MB. With all kinds: everything 0.50, 300 MB.")
    print("All met." if all(met) else "MISSED.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
