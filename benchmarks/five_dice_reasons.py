"""Times reasons and chances to win from cold, in CPU time on one thread. Exits 1 on a missed target."""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement
from statistics import median

from threadpoolctl import threadpool_limits

from games.engines.five_dice import CLASSIC, Box, Card, Level, Position, Table, advise, endgame, solve, solve_bonus
from games.engines.five_dice.computers import play_solo
from games.engines.five_dice.reasons import Reasons
from games.engines.five_dice.review import choices_made
from games.engines.five_dice.study import options

REASON_MS, WIN_MS = 20, 200
# Boxes with the most different scores, and number boxes on which the bonus hangs.
HARD_PAIRS = [
    (Box.THREE_ALIKE, Box.ANY),
    (Box.FIVES, Box.SIXES),
    (Box.SIXES, Box.ANY),
    (Box.FOUR_ALIKE, Box.FIVE_ALIKE),
]


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def answer(table: Table, bonus_table: Table, position: Position) -> None:
    """The ranking, with the reasons for its best choice and its worst."""
    reasons, ranking = Reasons(table, bonus_table, position), options(table, position)
    for option in (ranking[0], ranking[-1]):
        reasons.of(option.choice)


def card_without(open_boxes: tuple[Box, ...]) -> Card:
    scores = (3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 50, 20)
    return Card.of({box.key: scores[box] for box in CLASSIC.boxes if box not in open_boxes})


def chance_to_win(table: Table, mine: tuple[Box, ...], theirs: tuple[Box, ...]) -> None:
    endgame.chances_after_filling.cache_clear()
    endgame._turn.cache_clear()
    options(table, Position(card_without(mine), (1, 2, 4, 6, 6), 2, card_without(theirs)))


def main() -> int:
    with threadpool_limits(1):
        table, began = solve(), time.process_time()
        bonus_table = solve_bonus()
        print(f"The bonus table: {time.process_time() - began:.1f} s")
        logs = [play_solo(Level.EXPERT, str(number), None) for number in range(20)]
        positions = [position for log in logs for position, _ in choices_made(1, log, 0)]
        answer(table, bonus_table, positions[0])
        plain = [milliseconds(partial(advise, table, *position[:3])) for position in positions]
        reasons = [milliseconds(partial(answer, table, bonus_table, position)) for position in positions]
        chance = random.Random(1)
        games = [*combinations_with_replacement(HARD_PAIRS, 2)]
        games += [(tuple(chance.sample(CLASSIC.boxes, 2)), tuple(chance.sample(CLASSIC.boxes, 2))) for _ in range(40)]
        wins = [milliseconds(partial(chance_to_win, table, *game)) for game in games]
    print(f"Baseline, a ranking alone: median {median(plain):.2f} ms")
    print(f"With two reasons: median {median(reasons):.1f} ms, slowest {max(reasons):.1f} ms (target {REASON_MS})")
    print(f"Chance to win: median {median(wins):.0f} ms, slowest {max(wins):.0f} ms (target {WIN_MS})")
    return 0 if max(reasons) < REASON_MS and max(wins) < WIN_MS else 1


if __name__ == "__main__":
    sys.exit(main())
