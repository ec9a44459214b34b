"""What the site says of itself, to people and to search engines."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dicesite.privacy import STORED


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "dicesite/about.html", {"contact": settings.CONTACT_EMAIL})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "dicesite/privacy.html", {"contact": settings.CONTACT_EMAIL, "stored": STORED})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "dicesite/robots.txt", content_type="text/plain")
