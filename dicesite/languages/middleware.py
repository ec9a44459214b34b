"""Follows Django's LocaleMiddleware, which has chosen by the settings cookie or the browser."""

from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from games.players.models import Player
from games.players.visitors import player_of

from .catalogues import ENGLISH

STAFF_PAGES = {"admin", "staff"}
# Programs read these, by the keys and columns that the docs give.
DOWNLOADS = {"account_everything", "account_results", "five_dice:record", "groups:download"}
# These are kept by caches and shown to other people, so they are in the site's own language.
FOR_ANYONE = {"boards:image", "sets:image", "manifest"}
# These have no words, and must not start a session or wait for the database to learn whose they are.
WORDLESS = {"healthz", "favicon", "robots", "sitemap", "service_worker", "five_dice:events"}


def follow_account(request: HttpRequest) -> None:
    """An account's choice comes before the browser's."""
    with suppress(Error):  # the view meets the same failure, and explains it
        if (player := player_of(request)) and player.language:
            translation.activate(player.reading_language)


class ReadersLanguage(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> None:
        match = request.resolver_match
        assert match
        if match.namespace in STAFF_PAGES or match.view_name in DOWNLOADS:
            translation.activate(ENGLISH)
        elif match.view_name in FOR_ANYONE:
            translation.activate(settings.LANGUAGE_CODE)
        elif match.view_name not in WORDLESS:
            follow_account(request)

    def process_response(self, request: HttpRequest, reply: HttpResponse) -> HttpResponse:
        """Mail and alerts have no browser to ask, so a player's is noted when they do something."""
        is_their_own_post = request.method == "POST" and getattr(request, "csrf_processing_done", False)
        if is_their_own_post and reply.status_code < 400:
            with suppress(Error):  # what they did is saved, and matters more
                player, language = player_of(request), request.LANGUAGE_CODE
                if player and player.browser_language != language:
                    Player.objects.filter(pk=player.pk).update(browser_language=language)
        return reply
