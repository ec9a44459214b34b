"""What static/worker/offline.js stores, and what static/dicesite/offline.js asks."""

import json
from threading import Lock

from cachetools import LRUCache, cached
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.dice_path.models import Board
from games.dice_path.services.daily import seconds_to_midnight
from games.players.models import today
from games.players.visitors import name_on_pages, player_of
from games.web.lanes import Lane, lane

from . import pages
from .shelves import Shelf, shelves, version_of


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It is served from the root, since a worker reaches only the addresses below its own."""
    return HttpResponse(render_to_string("offline/service-worker.txt"), "text/javascript")


@lane(Lane.SLOW)
@require_safe
def site(request: HttpRequest) -> HttpResponse:
    """In one reply, so that all of it is of one version."""
    return HttpResponse(_bundle(shelves()), "application/json")


@cached(LRUCache(len(settings.LANGUAGES)), key=version_of, lock=Lock())
def _bundle(offered: list[Shelf]) -> bytes:
    drawn = pages.of_the_site(offered)
    return json.dumps({"version": version_of(offered), "pages": drawn, "files": pages.static_files(drawn)}).encode()


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    board = get_object_or_404(Board.objects.public(), date=today())
    return JsonResponse({"version": version_of(shelves()), "pages": pages.of_the_day(board)})


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    """Whoever is asking's, on the boards that are stored. Each board goes by its slug."""
    player, offered, todays = player_of(request), shelves(), Board.objects.public().filter(date=today()).first()
    boards = [stop.board for shelf in offered for stop in shelf.stops] + ([todays] if todays else [])
    rows = player.progress.filter(board__in=boards).values_list("board__slug", "stars", "route") if player else []
    facts = {
        "owner": name_on_pages(player),
        "language": get_language(),
        "stored": version_of(offered),
        "boards": {slug: {"stars": stars, "route": route} for slug, stars, route in rows},
        "offered": [board.slug for board in boards],
        # A finish on a board that has since been retired unlocks the next too.
        "unlocked": [board.slug for board in Board.objects.twelve_for(player) if board.unlocked],
        "daily": todays and {"address": todays.get_absolute_url(), "slug": todays.slug, "left": seconds_to_midnight()},
    }
    return JsonResponse(facts)
