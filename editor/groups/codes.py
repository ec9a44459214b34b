"""The codes that people type at /join/: a short one for a group, and a longer one for a member."""

import secrets

from games.web.text import tidy

# None can be taken for another letter or digit, in either case. With no vowels, they spell no words.
ALPHABET = "34679CDFHJKMNPRTWX"
GROUP_LENGTH, PERSONAL_LENGTH = 6, 10


def new_group_code() -> str:
    return _random(GROUP_LENGTH)


def new_personal_code() -> str:
    return _random(PERSONAL_LENGTH)


def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


def as_stored(typed: str) -> str:
    return "".join(char for char in tidy(typed).upper() if char.isalnum())


def _random(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
