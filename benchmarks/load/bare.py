"""The baseline: the site's own database and sessions, one middleware, and a view that updates one row."""

from django.http import HttpResponse
from django.urls import path

from dicesite.settings import *  # noqa: F403

MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware"]
INSTALLED_APPS = ["dicesite", "dicesite.accounts", "games.players", "games.dice_path", "editor"]
INSTALLED_APPS += ["django.contrib.auth", "django.contrib.contenttypes"]
ROOT_URLCONF = __name__


def move(request):
    from games.dice_path.models import Progress

    assert Progress.objects.filter(player=request.session["player"]).update(route=request.POST["route"]) == 1
    return HttpResponse(status=204)


urlpatterns = [path("path/1/", move), path("healthz", lambda request: HttpResponse())]
