"""Answers GET and POST for any page that holds the Dice Path player."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django_htmx.http import trigger_client_event

from games.dice_path.forms import Move, read_move
from games.dice_path.hints import hint_for
from games.dice_path.models import Progress
from games.dice_path.presenters.play import Scene
from games.dice_path.stage import Stage
from games.engines import dice_path
from games.engines.dice_path import words
from games.players.limits import MINUTE, Limit, address
from games.players.visitors import player_of
from games.web.htmx import wants_partial

HINTS = Limit("hints", 120, MINUTE)
# Without JavaScript a move redirects, and what the next page should say waits in the session.
LAST_MOVE = "last_move"


def respond(request: HttpRequest, stage: Stage, template: str, **context: Any) -> HttpResponse:
    if request.method == "POST":
        return _move(request, stage)
    result = stage.result(request)
    reply = render(request, template, {**result, "scene": _scene(request, stage, result.get("progress")), **context})
    add_never_cache_headers(reply)
    return reply


def _move(request: HttpRequest, stage: Stage) -> HttpResponse:
    move = read_move(stage.puzzle, request.POST, stage.address)
    stage.save(request, move.attempt, move.sending)
    hint = _hint(request, stage, move) if move.wants_hint else None
    # A closing page sends its last route as a beacon, which has a page id but cannot carry htmx's header.
    if not (wants_partial(request) or move.sending.page):
        said = _in_words(hint, move) if hint else {"message": move.refusal, "tone": "refusal" if move.refusal else ""}
        last = {"route": move.attempt.route, "undone": move.undone, **said}
        request.session[LAST_MOVE] = [stage.address, last]
        return redirect(stage.address)
    if move.attempt.won and stage.keeps_progress:
        return render(request, "dice_path/saved_win.html", {**stage.result(request), "here": stage.address})
    reply = HttpResponse(status=204)
    if hint:
        trigger_client_event(
            reply, "hint", {"route": move.attempt.route, "undo": hint.undo or 0, **_in_words(hint, move)}
        )
    return reply


def _hint(request: HttpRequest, stage: Stage, move: Move) -> dice_path.Hint:
    player = player_of(request)
    HINTS.spend(player.pk if player else address(request))
    hint = hint_for(move.attempt)
    if any(hint):
        stage.count_hint(request, move.attempt)
    return hint


def _in_words(hint: dice_path.Hint, move: Move) -> dict[str, str]:
    hinted = hint.roll or ("undo" if hint.undo else "")
    return {"message": words.advice(hint, move.attempt), "tone": "hint", "hinted": hinted}


def _scene(request: HttpRequest, stage: Stage, progress: Progress | None) -> Scene:
    last: dict[str, Any] = {"route": ""}
    if progress:
        # `?result` brings back the win card of someone who left it to sign up or to report.
        reopens = stage.reopens_on_best or "result" in request.GET
        last["route"] = progress.route or (progress.best_route if reopens else "")
    if request.session.get(LAST_MOVE, [None])[0] == stage.address:
        last = request.session.pop(LAST_MOVE)[1]
    try:
        return Scene(stage, progress, dice_path.play(stage.puzzle, last.pop("route")), **last)
    except dice_path.Refused:  # a draft was redrawn between the move and this page
        return Scene(stage, progress, dice_path.play(stage.puzzle, ""))
