"""The WSGI application."""

import gc
import sys
from collections.abc import Iterable
from contextlib import closing
from importlib import import_module
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

_django = get_wsgi_application()


def application(environment: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    """Gives a page as a list, which a server sends in one piece."""
    reply = _django(environment, start_response)
    if not isinstance(reply, HttpResponse):
        return reply
    with closing(reply):
        return [reply.content]


# All that is loaded by now lives for ever, and a full collection that walked it would stall a request.
import_module("dicesite.urls")
gc.freeze()
gc.set_threshold(20_000)
# A move gives up the interpreter at every query, and beside a slow page waits this long to get it back.
sys.setswitchinterval(0.001)
