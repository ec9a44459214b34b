"""Dice that a secret fixes beforehand, so that anyone can check them once it is shown."""

import hashlib
import hmac

from .game import DiceSource

# The largest multiple of six that fits a byte. Skipping the bytes above it leaves no bias.
_FAIR_BYTES = 252


def fingerprint(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def source(secret: str, dice_seat: int = 0) -> DiceSource:
    """A game's first seat gets the dice of `dice_seat`, counted from 0."""

    def face(seat: int, turn: int, roll: int, die: int) -> int:
        digest = hmac.digest(secret.encode(), f"{dice_seat + seat} {turn} {roll} {die}".encode(), "sha256")
        return next(byte for byte in digest if byte < _FAIR_BYTES) % 6 + 1

    return face
