"""Gives a repeated submission of any form the reply of the first, cookies and all.

A browser drops the first reply when its button is pressed again. After a sign-up, that reply held the new session.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from .models import Press
from .views.errors import database_failed

View = Callable[[HttpRequest], HttpResponse]

# A first press that has not ended by now died with its process.
ABANDONED = timedelta(seconds=20)


def replay_repeats(view: View) -> View:
    """Middleware. It stands outside the session's, so that it sees the cookies."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or not request.POST.get("press") or not _browser(request):
            return view(request)
        key = _key(request)
        try:
            first = _claim_or_await(key)
        except Error as error:
            return database_failed(request, error)
        if first:
            # Otherwise another site could post a stranger's sign-in from this browser, past the CSRF check.
            return _thawed(first) if _browser(request) in first["browsers"] else view(request)
        reply = view(request)
        with suppress(Error):  # the reply matters more than its record
            _record(key, request, reply)
        return reply

    return middleware


def retire_cookies(request: HttpRequest) -> None:
    """Notes that a sign-in has replaced the cookies that it came with, for as long as its reply can be replayed."""
    # Without a session, only the CSRF cookie tells browsers apart, and scripts may all use the same one.
    if settings.SESSION_COOKIE_NAME in request.COOKIES or (request.POST.get("press") and _browser(request)):
        Press.objects.update_or_create({"at": timezone.now()}, key=_cookies_key(request))


def has_retired_cookies(request: HttpRequest) -> bool:
    return Press.objects.filter(key=_cookies_key(request)).exists()


def _cookies_key(request: HttpRequest) -> str:
    cookies = [_browser(request), request.COOKIES.get(settings.SESSION_COOKIE_NAME)]
    return salted_hmac("retired cookies", json.dumps(cookies), algorithm="sha256").hexdigest()


def _key(request: HttpRequest) -> str:
    """Covers all that was sent, since a form that was changed and sent again is no repeat."""
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    uploads = [upload for name in sorted(request.FILES) for upload in request.FILES.getlist(name)]
    digest = salted_hmac("press", json.dumps([request.get_full_path(), fields]), algorithm="sha256")
    for upload in uploads:
        digest.update(upload.read())
        upload.seek(0)
    return digest.hexdigest()


def _claim_or_await(key: str) -> dict[str, Any] | None:
    """The first press's reply, or None if this request is to do the work."""
    while True:
        press, created = Press.objects.get_or_create(key=key)
        if created:
            return None
        if press.reply:
            return dict(press.reply)
        now = timezone.now()
        if press.at < now - ABANDONED and Press.objects.filter(key=key, at=press.at).update(at=now):
            return None
        time.sleep(0.05)


def _record(key: str, request: HttpRequest, reply: HttpResponse) -> None:
    """A form that worked leads somewhere. One that did not has changed nothing, and may be tried again."""
    press = Press.objects.filter(key=key)
    if "Location" not in reply:
        press.delete()
        return
    browsers = [_browser(request)]
    if renewed := reply.cookies.get(settings.CSRF_COOKIE_NAME):
        browsers.append(renewed.value)
    cookies = [cookie.OutputString() for cookie in reply.cookies.values()]
    press.update(reply={"status": reply.status_code, "to": reply["Location"], "cookies": cookies, "browsers": browsers})


def _thawed(stored: dict[str, Any]) -> HttpResponse:
    reply = HttpResponse(status=stored["status"], headers={"Location": stored["to"]})
    for cookie in stored["cookies"]:
        reply.cookies.load(cookie)
    return reply


def _browser(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
