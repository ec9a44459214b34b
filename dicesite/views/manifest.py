"""What a browser asks for to show the site on a tab or a home screen."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

DAY = 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=DAY)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"dicesite/icon-{side}.png"), "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in (192, 512)
    ]
    look = {"display": "standalone", "background_color": "#f6efe0", "theme_color": "#14523a", "icons": icons}
    facts = {"name": settings.SITE_NAME, "description": _("Dice games to play, design and master."), "start_url": "/"}
    return JsonResponse(facts | look, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("dicesite/icon-192.png"))
