"""Board files of the largest size, made to be slow to read."""

import random
from itertools import product

from games.engines.dice_path.limits import FILE_BYTES

PIECES = [
    *' \t\n\r,;|":=->`._*#SFx160…é：，Ｓ\xa0\u0301\u0316\u200b',
    *("title", "flag", "total", "any", '""', '"",', "```", "--", "|--", "sep=", "S . F\n", "top: 1\n", "a b"),
]


def stretched(start, middle, end=""):
    room = FILE_BYTES - len((start + end).encode())
    return (start + middle * (room // len(middle.encode())) + end).encode()


HARD = {
    "spaces in a row": stretched("S", " ", "F"),
    "spaces after a key": stretched("flag", " ", "6\ntop: 1\nS F"),
    "empty cells": stretched("", '"",', "x\ntop: 1"),
    "one long row over many short": stretched("S\n" * 47, "S"),
    "accents out of order": stretched("title: a" + "\u0301" * 16000, "\u0316", "\nS F"),
    "blank lines": stretched("", "\n"),
    "empty rows among squares": stretched("S\n", "\n", "F"),
    "long bad rows": stretched("", "x," * 32 + "\n"),
    "bad lines": stretched("", "x\n"),
    "bad cells": stretched("", ",x\n"),
    "quoted cells": stretched("", '"x\n'),
    "unknown keys": stretched("", "x:\n"),
    "every line different": b"\n".join(map(bytes, product(range(0x21, 0xFF), repeat=2)))[:FILE_BYTES],
}


def fuzzed(seed):
    """A few pieces repeated to the size limit, between a few others. Slow patterns show on such runs."""
    chance = random.Random(seed)
    start, middle, end = ("".join(chance.choices(PIECES, k=chance.randint(least, 3))) for least in (0, 1, 0))
    return stretched(start, middle, end + chance.choice(["", "\ntop: 1\nS F"]))
