"""What follows from a game's log. It is worked out when asked, and the latest answers are kept."""

from functools import lru_cache, reduce

from games.engines.five_dice import Action, Game, Rules, Table
from games.engines.five_dice.game import read_action
from games.engines.five_dice.review import Review, review

_CHECKPOINT = 8


def actions_in(log: str) -> list[Action]:
    return [read_action(line) for line in log.splitlines()]


def up_to(log: str, version: int | None = None) -> str:
    """Its first actions, or all of them, as the one text by which the caches know them."""
    return "\n".join(log.splitlines()[:version])


@lru_cache(maxsize=1024)
def replayed(rules: Rules, seats: int, log: str) -> Game:
    """Goes on from the last checkpoint, which an earlier move has usually replayed already."""
    lines = log.splitlines()
    checkpoint = max(0, (len(lines) - 1) // _CHECKPOINT * _CHECKPOINT)
    game = replayed(rules, seats, up_to(log, checkpoint)) if checkpoint else Game.of(seats, rules=rules)
    return reduce(Game.after, map(read_action, lines[checkpoint:]), game)


@lru_cache(maxsize=256)
def reviewed(table: Table, seats: int, log: str, seat: int) -> Review:
    """At the end of a live game, every screen asks for every seat's at the same moment."""
    return review(table, seats, actions_in(log), seat)
