"""Makes a form do its work once, however often it is sent."""

import hashlib
import json
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from .models import Press
from .visitors import session_of

P = ParamSpec("P")


def once(
    work: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """For a view, or the part of one that writes. A repeat is led to where the first press was.

    The press is stored in the same transaction as the work, which on SQLite holds up every other writer. So read
    files and check passwords first.
    """

    @wraps(work)
    def guarded(request: HttpRequest, /, *arguments: P.args, **options: P.kwargs) -> HttpResponse:
        if not request.POST.get("press"):
            return work(request, *arguments, **options)
        key = _key(request)
        try:
            with transaction.atomic():
                press, is_first = Press.objects.get_or_create(key=key)
                if not is_first:
                    return HttpResponseRedirect(press.location, status=press.status)
                reply = work(request, *arguments, **options)
                if "Location" in reply:
                    press.status, press.location = reply.status_code, reply["Location"]
                    press.save()
                else:
                    press.delete()  # it was refused, and may be tried again
                return reply
        except Exception:
            session_of(request).refresh()
            raise

    return guarded


def _key(request: HttpRequest) -> str:
    """Covers who sent it and all that they sent, since a form that was changed and sent again is no repeat."""
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    digest = hashlib.sha256(json.dumps([session_of(request).token, request.get_full_path(), fields]).encode())
    for name in sorted(request.FILES):
        for upload in request.FILES.getlist(name):
            for chunk in upload.chunks():
                digest.update(chunk)
    return digest.hexdigest()
