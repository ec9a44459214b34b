"""Reads the checked endgames."""

from games.engines.five_dice import Card, Position


def position_of(case):
    return Position(Card.of(case["card"]), tuple(case["dice"]), case["rolls_left"], Card.of(case["against"]))
