"""What happens around every view."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.players.problems import Problem

from .errors import explain

View = Callable[[HttpRequest], HttpResponse]


def forwarded_address(view: View) -> View:
    """Takes the visitor's address from as many proxies back as TRUSTED_PROXIES says, and no further."""

    def middleware(request: HttpRequest) -> HttpResponse:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
        if 0 < settings.TRUSTED_PROXIES <= len(hops):
            request.META["REMOTE_ADDR"] = hops[-settings.TRUSTED_PROXIES]
        return view(request)

    return middleware


class ExplainProblems(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return explain(request, exception) if isinstance(exception, Problem) else None
