"""The pages that anyone can open and that are worth finding."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from editor.sets.models import BoardSet
from games.dice_path.models import Board

# Of each kind, newest first. One sitemap may hold 50,000 addresses.
MOST_BOARDS = 10_000
_PAGES = [
    "home",
    "dice_path:chapters",
    "dice_path:today",
    "dice_path:archive",
    "five_dice:lobby",
    "five_dice:today",
    "boards:gallery",
    "sets:index",
    "editor:desk",
    "scores:overall",
    "about",
    "privacy",
]


class PublicPages(Sitemap[str]):
    def items(self) -> list[str]:
        kinds = [Board.objects.twelve().filter(number=1), Board.objects.public().dailies(), Board.objects.in_gallery()]
        newest = [boards.only("kind", "slug", "number", "date").order_by("-pk")[:MOST_BOARDS] for boards in kinds]
        boards = [board.get_absolute_url() for kind in newest for board in kind]
        sets = BoardSet.objects.listed().only("slug").order_by("-pk")[:MOST_BOARDS]
        return [*map(reverse, _PAGES), *boards, *(each.get_absolute_url() for each in sets)]

    def location(self, item: str) -> str:
        return item

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.SITE_URL).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.SITE_URL).netloc or super().get_domain(site)
