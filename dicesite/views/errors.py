"""Error replies that say what to do next: a page for a browser, and one sentence for htmx to show."""

from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.web.errors import Problem

HEADINGS = {
    403: "That is not allowed",
    404: "Nothing here",
    429: "Too fast",
    500: "Something went wrong",
    503: "Back in a moment",
}
_UNREADABLE: dict[type[Exception], str] = {
    DisallowedHost: "This site does not answer to that name. Whoever runs it can add it to ALLOWED_HOSTS.",
    TooManyFieldsSent: "That has too many fields. The limit is 1,000.",
}


def explain(request: HttpRequest, problem: Problem) -> HttpResponse:
    if "HX-Request" in request.headers:
        reply = HttpResponse(str(problem), "text/plain; charset=utf-8", problem.status)
    else:
        context = {"heading": HEADINGS.get(problem.status, "That did not work"), "problem": problem}
        # When the server is at fault, the page must not need the database to learn who is signed in.
        known = request if problem.status < 500 and hasattr(request, "user") else None
        reply = HttpResponse(render_to_string("problem.html", context, known), status=problem.status)
    if problem.retry_after:
        reply["Retry-After"] = problem.retry_after
    return reply


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(
        request, Problem(_UNREADABLE.get(type(exception), "The site could not read that request. Try again."))
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Problem("This belongs to someone else. If it is yours, sign in first.", 403))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "There is no such page, or it is private. Check the address, or sign in if it is yours."
    return explain(request, Problem(advice, 404))


def too_many(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return explain(request, Problem("There have been too many tries. Wait a few minutes, then try again.", 429))


def server_error(request: HttpRequest) -> HttpResponse:
    return explain(request, Problem("The fault is ours, and that was not saved. Try again in a moment.", 500))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "That page was out of date, so nothing changed. Reload it and try again, with cookies allowed."
    return explain(request, Problem(advice, 403))
