"""Times the reading of the slowest known board files, and of seeded random ones. Exits 1 on a missed target."""

import sys
import time
from statistics import median

from games.engines.dice_path import read
from tests.engines.dice_path.hard_files import HARD, fuzzed

TARGET = 0.2
SEEDS = range(1000)


def cpu_seconds(data: bytes) -> float:
    began = time.process_time()
    read(data)
    return time.process_time() - began


def main() -> int:
    slowest = max(SEEDS, key=lambda seed: cpu_seconds(fuzzed(seed)))
    files = HARD | {f"slowest random (seed {slowest})": fuzzed(slowest)}
    times = {name: median(cpu_seconds(data) for _ in range(7)) for name, data in files.items()}
    for name, seconds in times.items():
        print(f"{name:32} {seconds * 1e3:4.0f} ms")
    return int(max(times.values()) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
