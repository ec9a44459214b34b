"""Reads, and finds a route on, whatever Dice Path board a page shows."""

from itertools import product

from games.engines import dice_path


def puzzle_on(page):
    page.locator("#path[data-saving]").wait_for()
    board = page.evaluate("JSON.parse(document.getElementById('path-setup').textContent).board")
    return dice_path.Board(tuple(board["rows"]), dice_path.Die(*board["die"]), board["flagFace"], board["total"])


def wasteful_route(puzzle):
    """The shortest win over par that leaves a best route once. A roll back is not enough: par may need one."""
    solver = dice_path.Solver(puzzle)
    best, wins = solver.best_route(), []
    for at, roll in product(range(len(best)), "NESW"):
        if dice_path.play(puzzle, best[:at]).may_roll(roll):
            route = best[:at] + roll
            while more := solver.hint(dice_path.play(puzzle, route)).roll:
                route += more
            if len(route) > len(best) and dice_path.play(puzzle, route).won:
                wins.append(route)
    return min(wins, key=len)
