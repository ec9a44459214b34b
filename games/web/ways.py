"""A way to play, as the home page and each game's front page offer it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.engines.dice_path import Board


class Button(NamedTuple):
    """It posts to its way's address. `spoken` is its `label` in full, for someone who meets it alone."""

    label: str
    spoken: str
    posts: Mapping[str, str]


class Way(NamedTuple):
    """It shows a `puzzle` in miniature, or else a `picture` from pictures.svg.

    `action` is what its button says when it leads a page. With `posts`, pressing it sends that form.
    Any `buttons` stand under its words.
    """

    title: str
    says: str
    address: str
    picture: str = ""
    puzzle: Board | None = None
    action: str = ""
    posts: Mapping[str, str] = {}
    buttons: Sequence[Button] = ()
    is_link: bool = True
    is_waiting: bool = False
    is_done: bool = False
    streak: int = 0
