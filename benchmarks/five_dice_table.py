"""Times building each card's whole-game table beside yatzy-solver, on one thread. Exits 1 on a missed target."""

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
# Each card's average, and yatzy-solver's name for it.
CARDS = {"classic": (254.5891, "american"), "nordic": (248.4400, "yatzy-scandinavian")}


def measure(program: tuple[str, str]) -> list[float]:
    printed = subprocess.check_output([sys.executable, "-c", MEASURED.format(*program)], env=os.environ | ONE_THREAD)
    return [float(figure) for figure in printed.split()]


def compare(card: str, average: float, variant: str) -> bool:
    solving = f"assert abs(five_dice.solve(five_dice.RULES['{card}']).expected_score - {average}) < 0.001"
    own = ("from games.engines import five_dice", solving)
    baseline = ("import yatzy_solver", f"yatzy_solver.Solver.build(yatzy_solver.Variant('{variant}'))")
    runs = [measure(baseline) + measure(own) for _ in range(REPEATS)]
    theirs, _, ours, megabytes = map(median, zip(*runs, strict=True))
    print(f"{card}: yatzy-solver {theirs:.2f} s, dicesite {ours:.2f} s ({theirs / ours:.1f} times), {megabytes:.0f} MB")
    return theirs / ours >= 4 and megabytes < 300


def main() -> int:
    outcomes = [compare(card, *facts) for card, facts in CARDS.items()]
    met = all(outcomes)
    print("Targets: 4 times, 300 MB.", "All met." if met else "MISSED.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
