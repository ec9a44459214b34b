"""The baseline: the site's own server, database and sessions, one middleware, and a view that updates one row."""

from importlib import import_module

import django
from django.apps import apps
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse
from django.urls import path


def move(request):
    row = apps.get_model("dice_path.Progress").objects.filter(player=request.session.player)
    assert row.update(route=request.POST["route"]) == 1
    return HttpResponse(status=204)


urlpatterns = [path("path/1/", move), path("healthz", lambda request: HttpResponse())]

django.setup()
settings.MIDDLEWARE = ["games.players.sessions.SessionMiddleware"]
settings.ROOT_URLCONF = __name__
application = import_module("dicesite.serving.front").Front(WSGIHandler())
