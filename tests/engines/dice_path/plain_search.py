"""The solver's plain twin: a search over positions that uses only the rules of play."""

import random
from collections import Counter, defaultdict

from games.engines.dice_path import DICE, ROLLS, Board, Position, Square
from games.engines.dice_path.play import refusal, rolled, wins


def legal(board, position):
    afters = {roll: rolled(board, position, roll) for roll in ROLLS}
    return {roll: after for roll, after in afters.items() if not refusal(board, position, after)}


def rolls_left(board):
    """Rolls left from every reachable position that can still win."""
    sources, queue = defaultdict(list), [Position(board.start, board.die)]
    seen = set(queue)
    for position in queue:
        for after in legal(board, position).values():
            sources[after].append(position)
            if after not in seen:
                seen.add(after)
                queue.append(after)
    queue = [position for position in queue if wins(board, position)]
    left = dict.fromkeys(queue, 0)
    for position in queue:
        for source in sources[position]:
            if source not in left:
                left[source] = left[position] + 1
                queue.append(source)
    return left


def count_best_routes(board, left):
    start = Position(board.start, board.die)
    ways = Counter({start: 1} if start in left else {})
    for _ in range(left.get(start, 0)):
        onward = Counter()
        for position, count in ways.items():
            for after in legal(board, position).values():
                if left.get(after) == left[position] - 1:
                    onward[after] += count
        ways = onward
    return ways.total()


def random_board(seed):
    chance = random.Random(seed)
    height, width = chance.choice([1, 1, 2, 3, 4, 5]), chance.randint(2, 5)
    rows = tuple("".join(chance.choices(".#123456", [30, 5, *[1] * 6], k=width)) for _ in range(height))
    squares = [Square(*divmod(number, width)) for number in range(height * width)]
    start, flag, *rest = chance.sample(squares, len(squares))
    flag_face = chance.choice([None, chance.randint(1, 6)])
    total = chance.choice([None, None, chance.randint(1, 32)])
    board = Board(rows, chance.choice(DICE), flag_face, total)
    return board.painted("S", start).painted("F", flag).painted("*", *rest[: chance.randint(0, 3)])
