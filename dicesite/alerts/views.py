"""The page on which alerts are chosen, and the link that stops their mail."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.players.visitors import player_for, player_of
from games.web.errors import cleaned
from games.web.redirects import onward

from . import browsers, choices
from .forms import ChoicesForm
from .models import Choices, Kind

# Ticked beforehand for someone who has taken up a slow game's offer.
_FOR_A_SLOW_GAME = [Kind.TURN, Kind.NUDGE, Kind.END]


@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _show(request)
    if "stop_here" in request.POST:
        browsers.subscriptions_of(request).delete()
        messages.info(request, _("This browser gets no more alerts."))
        return redirect("inbox:alerts")
    asked, player = cleaned(ChoicesForm(request.POST)), player_for(request)
    chosen = {name: asked[name] for name in ("hour", "time_zone")}
    # A column that the page did not have stays as it was.
    if choices.can_push(request):
        chosen["push"] = asked["push"]
    if choices.mail_address(player):
        chosen["mail"] = asked["mail"]
    with player.locked():
        choices.save(player, origin=request.build_absolute_uri("/").rstrip("/"), **chosen)
        if asked["endpoint"] and chosen.get("push"):
            choices.public_key()
            browsers.subscribe(request, player, asked["endpoint"], asked["p256dh"], asked["auth"])
    if chosen.get("push") and not browsers.subscriptions_of(request).exists():
        messages.error(request, _("Your choices are saved, but this browser gets no alerts."))
    else:
        messages.info(request, _("Your alerts are saved."))
    return redirect(onward(request) or "inbox:alerts")


def _show(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    stored = Choices.objects.filter(player=player).first() if player else None
    can_push, address = choices.can_push(request), choices.mail_address(player)
    shown = stored or Choices()
    if not stored and onward(request):
        shown.push, shown.mail = (_FOR_A_SLOW_GAME, []) if can_push else ([], _FOR_A_SLOW_GAME)
    context = {
        "choices": shown,
        "kinds": Kind.choices,
        "form": ChoicesForm(initial={"hour": shown.hour}),
        "public_key": choices.public_key() if can_push else "",
        "subscription": browsers.subscriptions_of(request).filter(player=player).first()
        if player and shown.push
        else None,
        "address": address,
        "could_mail": settings.EMAIL_IS_SENT and not address,
    }
    return render(request, "alerts/choose.html", context)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A mail program posts here by itself (RFC 8058). Opening the link changes nothing, since scanners do that."""
    stored = get_object_or_404(Choices.objects.select_related("player"), token=token)
    if request.method == "POST":
        choices.stop_mail(stored)
    return render(request, "alerts/unsubscribe.html", {"is_done": request.method == "POST" or not stored.mail})
