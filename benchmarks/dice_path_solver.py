"""Times the Dice Path solver beside bfs.c, on open 12×12 boards at both limits. Exits 1 on a missed target."""

import multiprocessing
import random
import resource
import subprocess
import sys
import tempfile
import time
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


def measure(program: Path, name: str, board: Board) -> bool:
    assert baseline(program, board)[0] == Solver(board).par, "the two programs disagree on par"
    runs = [
        (baseline(program, board)[1], cpu_seconds(Solver, board), cpu_seconds(solve, board)) for _ in range(REPEATS)
    ]
    c, par, whole = map(median, zip(*runs, strict=True))
    with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
        megabytes = fresh_process.apply(peak_megabytes, [board])
    print(
        f"{name:26} bfs.c {c * 1e3:4.0f} ms   par {par * 1e3:3.0f} ms ({par / c:.2f} of it)   "
        f"everything {whole * 1e3:3.0f} ms ({whole / c:.2f})   process peak {megabytes:.0f} MB"
    )
    return par <= c / 3 and whole <= c and megabytes < 200


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "bfs")
        subprocess.check_call(["cc", "-O2", "-o", program, Path(__file__).with_name("bfs.c")])
        met = [
            measure(program, f"{name}, seed {seed}", open_board(gems, total, seed))
            for name, gems, total in [("12 gems", 12, None), ("5 gems, total 250", 5, 250)]
            for seed in SEEDS
        ]
    print("Targets: par 0.33, everything 1.00, 200 MB.", "All met." if all(met) else "MISSED.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
