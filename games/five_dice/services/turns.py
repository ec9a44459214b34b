"""Adds actions to a game in memory, the same way on one device and among friends."""

from games.engines import five_dice
from games.engines.five_dice import Level, computers
from games.five_dice.models import Game
from games.five_dice.table_file import TABLE


class Stale(Exception):
    """The game has moved on since the page was drawn."""


def roll(game: Game, held: list[int]) -> None:
    _check_a_person_is_to_move(game)
    game.append(game.now.roll(held, game.dice_source))


def fill(game: Game, box: five_dice.Box) -> None:
    _check_a_person_is_to_move(game)
    game.append(five_dice.Fill(box))
    play_computers(game)


def play_computers(game: Game) -> None:
    """Stops at a person's turn, or at Master's while its table is being built."""
    while level := game.computer_to_move:
        table = TABLE.if_ready() if level == Level.MASTER else None
        if level == Level.MASTER and not table:
            return
        for action in computers.play_turn(level, game.now, game.dice_source, game.fingerprint, table):
            game.append(action)


def check_playing(game: Game) -> None:
    if not game.playing:
        raise five_dice.Refused("The game has not begun." if game.gathering else "The game is over.")


def not_your_turn(game: Game) -> five_dice.Refused:
    return five_dice.Refused(f"It is {game.seats[game.now.seat].name}’s turn.")


def _check_a_person_is_to_move(game: Game) -> None:
    if game.computer_to_move:
        raise not_your_turn(game)
