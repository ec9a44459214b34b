"""Where a form leads afterwards."""

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def onward(request: HttpRequest) -> str:
    """The address's `next`, if that is on this site."""
    back = request.GET.get("next", "")
    return back if back.startswith("/") and back.isprintable() and url_has_allowed_host_and_scheme(back, None) else ""
