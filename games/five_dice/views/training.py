"""Any position, and the drills."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import replace_url

from games.engines.five_dice import RULES, Refused
from games.engines.five_dice.boxes import DICE
from games.engines.five_dice.lessons import Kind
from games.five_dice import words
from games.five_dice.forms.training import AnswerForm, KindForm, PositionForm, QuestionForm
from games.five_dice.mistakes import Played, latest_games
from games.five_dice.presenters.drills import DrillsPresenter
from games.five_dice.presenters.position import PositionPresenter, address_of, cells_of
from games.five_dice.services import drills as services
from games.players.limits import MINUTE, Limit, address
from games.players.visitors import player_for, player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.lanes import Lane, lane

from .preparing import needs_tables

# Visitors with no player share their address's limit, which leaves room for a class.
POSITIONS = Limit("positions", 120, MINUTE, gettext_lazy("The limit is %(most)d positions a minute."))
POSITIONS_FROM_AN_ADDRESS = Limit(
    "positions_from_one_address",
    300,
    MINUTE,
    gettext_lazy("The limit is %(most)d positions from one address a minute."),
)


@lane(Lane.SLOW)
@require_safe
@needs_tables
def position(request: HttpRequest) -> HttpResponse:
    form = PositionForm(request.GET)
    valid, asked = form.is_valid(), form.cleaned_data
    written = {name: str(asked[name]) for name in form.fields if asked.get(name) not in (None, "")}
    rules = form.filled.rules
    short = address_of(written, rules)
    if valid and "ones" in request.GET and not wants_partial(request):
        return redirect(short)
    if form.position:
        _count_position(request)
    context = {
        "form": form,
        "asked": asked,
        "cards": RULES.values(),
        "new_card": address_of({}, rules),
        "dice_wanted": DICE - len(asked["dice"]),
        "card": form.filled,
        "cells": cells_of(form.filled, {}),
        "wild_bonuses": range(0, form.filled.most_wild_bonus + 1, rules.wild_bonus or 1),
        "view": form.position and PositionPresenter(form.position),
        "shows_others": "others" in request.GET,
        "others_address": address_of(written | {"others": "yes"}, rules),
    }
    if wants_partial(request):
        return replace_url(render(request, "five_dice/any_position.html", context), short)
    return render(request, "five_dice/any_position.html", context, status=200 if valid else 400)


@lane(Lane.SLOW)
@require_http_methods(["GET", "HEAD", "POST"])
@needs_tables
def drills(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _answer(request)
    player, kind = player_of(request), cleaned(KindForm(request.GET))["kind"]
    _count_position(request)
    games = latest_games(player)
    return _ask(request, services.next_question(player, games, kind), games, kind)


def _answer(request: HttpRequest) -> HttpResponse:
    form = QuestionForm(request.POST)
    question, kind = services.Question(form.position(), form.cleaned_data["times"]), form.cleaned_data["kind"]
    try:
        choice = AnswerForm(request.POST).choice_in(question.position)
    except Refused as refused:
        return _ask(request, question, latest_games(player_of(request)), kind, words.refusal(refused))
    answered = services.answer(player_for(request), question, choice, form.zone())
    return redirect(answered.get_absolute_url() + (f"?kind={kind}" if kind else ""))


def _ask(
    request: HttpRequest, question: services.Question, games: list[Played], kind: Kind | None, refusal: str = ""
) -> HttpResponse:
    context = {"question": question, "view": PositionPresenter(question.position), "refusal": refusal}
    return render(
        request, "five_dice/drill.html", context | _beside(request, games, kind), status=422 if refusal else 200
    )


@lane(Lane.SLOW)
@require_safe
@needs_tables
def drill(request: HttpRequest, number: int) -> HttpResponse:
    player, kind = player_of(request), cleaned(KindForm(request.GET))["kind"]
    answered = player.drills.filter(pk=number).first() if player else None
    if not answered:
        raise Problem(_("That drill is not one of yours."), 404, back=reverse("five_dice:drills"))
    view = PositionPresenter(answered.position)
    context = {
        "drill": answered,
        "view": view,
        "comparison": view.compare(answered.choice),
        "lesson": words.lesson_name(answered.kind),
    }
    return render(request, "five_dice/drill.html", context | _beside(request, latest_games(player), kind))


def _count_position(request: HttpRequest) -> None:
    if player := player_of(request):
        POSITIONS.spend(player.pk)
    else:
        POSITIONS_FROM_AN_ADDRESS.spend(address(request))


def _beside(request: HttpRequest, games: list[Played], kind: Kind | None) -> dict[str, object]:
    label = words.lesson_name(kind) if kind else ""
    return {"kind": kind, "kind_label": label, "training": DrillsPresenter(player_of(request), games)}
