"""Reads, and finds a route on, whatever Dice Path board a page shows."""

from games.engines import dice_path


def puzzle_on(page):
    page.locator("#path[data-saving]").wait_for()
    board = page.evaluate("JSON.parse(document.getElementById('path-setup').textContent).board")
    return dice_path.Board(tuple(board["rows"]), dice_path.Die(*board["die"]), board["flagFace"], board["total"])


def wasteful_route(puzzle):
    """A win that goes back a square somewhere, and then on by a best route."""
    solver, back = dice_path.Solver(puzzle), dict(zip("NESW", "SWNE", strict=True))
    best = solver.best_route()
    at = next(at for at in range(1, len(best)) if dice_path.play(puzzle, best[:at]).may_roll(back[best[at - 1]]))
    route = best[:at] + back[best[at - 1]]
    while more := solver.hint(dice_path.play(puzzle, route)).roll:
        route += more
    return route
