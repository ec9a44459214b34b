"""The solver's plain twin: a search over positions that uses only the rules of play."""

import random
from collections import Counter, defaultdict

from games.engines.dice_path import DICE, ROLLS, Board, Position, Square
from games.engines.dice_path.play import step, wins
from games.engines.dice_path.squares import SHIFTING_PIECES, marks_of


def legal(board, position):
    steps = {roll: step(board, position, roll) for roll in ROLLS}
    return {roll: taken.position for roll, taken in steps.items() if not taken.refusal}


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


def shifting_board(seed):
    """A random board with some of every kind of square, and at times more bits than one machine word covers."""
    chance, board = random.Random(seed), random_board(seed)
    marks = "".join(map(marks_of, SHIFTING_PIECES)) + "////" + chance.choice(["", "%%%%%%%%"])
    for square in board.find("."):
        changed = board.painted(chance.choice(marks), square)
        # More would take the plain search seconds.
        if chance.random() < 0.6 and len(changed.find("%*!")) <= (3 if board.total else 7):
            board = changed
    return board
