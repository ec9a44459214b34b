"""The sitemap: the pages that anyone can open and that are worth finding."""

from collections.abc import Iterator
from xml.sax.saxutils import escape

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.web.lanes import Lane, lane

# Of each kind, newest first. One sitemap may hold 50,000 addresses.
MOST_BOARDS = 10_000
_PAGES = [
    "home",
    "dice_path:chapters",
    "dice_path:rules",
    "dice_path:today",
    "dice_path:archive",
    "five_dice:lobby",
    "five_dice:rules",
    "five_dice:today",
    "boards:gallery",
    "sets:index",
    "editor:desk",
    "scores:index",
    "about",
    "privacy",
]


@lane(Lane.SLOW)
@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    """Django's own makes a model of every row, and a cached one would go on listing what has been hidden."""
    site = escape(settings.SITE_URL or request.build_absolute_uri("/").rstrip("/"))
    urls = "".join(f"<url><loc>{site}{path}</loc></url>\n" for path in _paths())
    opening = '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
    return HttpResponse(f"{opening}\n{urls}</urlset>\n", "application/xml")


def _paths() -> Iterator[str]:
    yield from map(reverse, _PAGES)
    yield reverse("dice_path:board", args=[1])
    for day in Board.objects.public().dailies().order_by("-pk").values_list("date", flat=True)[:MOST_BOARDS]:
        yield reverse("dice_path:daily", args=[day])
    yield from _by_slug("boards:play", Board.objects.in_gallery())
    yield from _by_slug("sets:set", BoardSet.objects.listed())


def _by_slug(view: str, rows: QuerySet[Board] | QuerySet[BoardSet]) -> Iterator[str]:
    pattern = reverse(view, args=["SLUG"])
    return (pattern.replace("SLUG", slug) for slug in rows.order_by("-pk").values_list("slug", flat=True)[:MOST_BOARDS])
