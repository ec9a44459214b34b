"""Each lane has threads of its own, so slow work waits only behind its own kind. A view says which it needs."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from django.http import HttpRequest

View = TypeVar("View", bound=Callable[..., Any])


class Lane(Enum):
    PAGES = "pages"
    PASSWORDS = "passwords"
    HINTS = "hints"
    SLOW = "slow"
    HEALTH = "health"


class Stream(NamedTuple):
    """An event stream to keep open: its game, how far that is, whose it is, and how many they may have."""

    game: int
    at: int
    who: str
    most: int


@dataclass
class Handover:
    """Between the ASGI front and one request's view, which can ask for another lane or for a stream."""

    lane: Lane
    arrived: float
    wanted_lane: Lane | None = None
    stream: Stream | None = None


class WrongLane(Exception):
    pass


def lane(chosen: Lane, *methods: str) -> Callable[[View], View]:
    """For a view that is not a quick page, or for just these of its methods."""

    def declare(view: View) -> View:
        vars(view)["lanes"] = dict.fromkeys(methods or ("GET", "HEAD", "POST"), chosen)
        return view

    return declare


def handover_of(request: HttpRequest) -> Handover | None:
    """None under a plain WSGI server, which has no lanes."""
    handover: Handover | None = request.META.get("asgi.scope", {}).get("handover")
    return handover


def move_to(request: HttpRequest, wanted: Lane) -> None:
    """For a view that is only sometimes slow. The request starts again there, so call this before changing anything."""
    handover = handover_of(request)
    if handover and handover.lane != wanted:
        handover.wanted_lane = wanted
        raise WrongLane
