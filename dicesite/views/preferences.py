"""The settings page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from dicesite.forms import PreferencesForm, language_of_browser, preferences_of
from games.players.models import Player
from games.players.visitors import name_on_pages, names_answered_to, player_of
from games.web.errors import cleaned
from games.web.redirects import onward


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    account = player if player and player.has_account else None
    if request.method != "POST":
        language = (account and account.language) or language_of_browser(request)
        form = PreferencesForm(initial=preferences_of(request) | {"language": language})
        return render(request, "dicesite/preferences.html", {"form": form})
    chosen = cleaned(PreferencesForm(request.POST))
    if "language" not in request.POST:
        del chosen["language"]
    elif account:
        # A page that was opened before this sign-in is not the account's to speak for.
        if request.POST.get("page_owner", name_on_pages(account)) in names_answered_to(request):
            Player.objects.filter(pk=account.pk).update(language=chosen["language"])
            chosen["language"] = ""  # so that it does not stay behind for the next person
    elif player and chosen["language"]:
        request.LANGUAGE_CODE = chosen["language"]  # which is noted for their alerts
    reply = redirect(onward(request) or "home")
    for name, value in chosen.items():
        reply.set_cookie(
            name, value, settings.SESSION_COOKIE_AGE, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax"
        )
    return reply
