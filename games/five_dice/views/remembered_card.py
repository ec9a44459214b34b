"""The card that a browser chose last, in a cookie."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.engines.five_dice import CLASSIC, RULES, Rules

COOKIE = "card"


def chosen(request: HttpRequest) -> Rules:
    return _named(request) or RULES.get(request.COOKIES.get(COOKIE, ""), CLASSIC)


def remember(request: HttpRequest, reply: HttpResponse) -> HttpResponse:
    if rules := _named(request):
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        reply.set_cookie(COOKIE, rules.name, age, secure=secure, samesite="Lax")
    return reply


def _named(request: HttpRequest) -> Rules | None:
    return RULES.get((request.POST if request.method == "POST" else request.GET).get("rules", ""))
