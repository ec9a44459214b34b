"""Times building the whole-game table beside yatzy-solver, on one thread each. Exits 1 on a missed target."""

import os
import subprocess
import sys
from statistics import median

REPEATS = 3
ONE_THREAD = {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
MEASURED = """
import resource, time
{}
began = time.process_time()
{}
print(time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""
OURS = ("from games.engines import five_dice", "assert abs(five_dice.solve().expected_score - 254.5891) < 0.001")
THEIRS = ("import yatzy_solver", "yatzy_solver.Solver.build(yatzy_solver.Variant('american'))")


def measure(program: tuple[str, str]) -> list[float]:
    printed = subprocess.check_output([sys.executable, "-c", MEASURED.format(*program)], env=os.environ | ONE_THREAD)
    return [float(figure) for figure in printed.split()]


def main() -> int:
    runs = [measure(THEIRS) + measure(OURS) for _ in range(REPEATS)]
    theirs, _, ours, megabytes = map(median, zip(*runs, strict=True))
    print(
        f"yatzy-solver {theirs:.2f} s   dicesite {ours:.2f} s ({theirs / ours:.1f} times as fast), {megabytes:.0f} MB"
    )
    met = theirs / ours >= 4 and megabytes < 300
    print("Targets: 4 times, 300 MB.", "All met." if met else "MISSED.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
