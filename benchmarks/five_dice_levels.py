"""Plays 2,000 seeded games at each level, and times its decisions. Exits 1 on a missed target."""

import sys
import time
from statistics import fmean, quantiles

from threadpoolctl import threadpool_limits

from games.engines.five_dice import NORDIC, Game, Level, Roll, Table, solve
from games.engines.five_dice.computers import choose, play_solo, solo_score

GAMES, TIMED_GAMES = 2000, 200
RANGES = {Level.RELAXED: (170, 205), Level.SHARP: (215, 232), Level.EXPERT: (236, 248), Level.MASTER: (250, 259)}


def measure(level: Level, table: Table) -> bool:
    logs = [play_solo(level, f"0 {number}", table) for number in range(GAMES)]
    mean = fmean(Game.of(1, log).card.total for log in logs)
    milliseconds = []
    for log in logs[:TIMED_GAMES]:
        game = Game.of(1)
        for action in log:
            game = game.after(action)
            if isinstance(action, Roll):
                began = time.perf_counter()
                choose(level, game.card, game.dice, game.rolls_left, "seed", table)
                milliseconds.append((time.perf_counter() - began) * 1000)
    (low, high), slow = RANGES[level], quantiles(milliseconds, n=100)[-1]
    print(f"{level:8} mean {mean:.1f} ({low} to {high})   decision {fmean(milliseconds):.2f} ms, 99% in {slow:.2f} ms")
    return low <= mean <= high and slow < 2


def main() -> int:
    with threadpool_limits(1):
        table = solve()
        met = [measure(level, table) for level in Level]
        nordic = solve(NORDIC)
        means = [fmean(solo_score(level, f"0 {number}", nordic, NORDIC) for number in range(GAMES)) for level in Level]
        print("Nordic means:", ", ".join(f"{mean:.1f}" for mean in means))
        met.append(means == sorted(means))
    print("Targets: each range, 2 ms, and the same order on the Nordic card.", "All met." if all(met) else "MISSED.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
