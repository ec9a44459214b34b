"""Finds the game, and the seat, that an address names."""

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from games.five_dice.forms.training import ReviewForm
from games.five_dice.models import Game
from games.web.errors import Problem, cleaned


def game_at(slug: str) -> Game:
    if not (game := Game.at(slug)):
        raise Http404
    return game


def asked_seat(request: HttpRequest, slug: str) -> tuple[Game, int, int | None]:
    """A finished game, with the seat, from 0, and the decision that the address names."""
    game = game_at(slug)
    if not game.finished:
        raise Http404
    asked = cleaned(ReviewForm(request.GET))
    seat = (asked["seat"] or 1) - 1
    if seat >= len(game.seats):
        raise Problem(_("This game has no such seat."), 404)
    return game, seat, asked["at"]
