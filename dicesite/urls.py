"""Every address of the site."""

from django.conf import settings
from django.contrib import admin
from django.urls import include, path

from editor.groups.views.codes import join

from .home.views import home
from .sitemaps import sitemap
from .views import about, health, manifest, preferences

admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} staff"

urlpatterns = [
    path("", home, name="home"),
    path("", include("games.dice_path.urls")),
    path("five-dice/", include("games.five_dice.urls")),
    path("editor/", include("editor.urls")),
    path("boards/", include("editor.gallery.urls")),
    path("sets/", include("editor.sets.urls")),
    path("groups/", include("editor.groups.urls")),
    path("join/", join, name="join"),
    path("inbox/", include("dicesite.inbox.urls")),
    path("scores/", include("dicesite.highscores.urls")),
    path("", include("dicesite.accounts.urls")),
    path("", include("dicesite.moderation.urls")),
    path("", include("dicesite.offline.urls")),
    path("admin/", admin.site.urls),
    path("settings/", preferences.preferences, name="preferences"),
    path("about/", about.about, name="about"),
    path("privacy/", about.privacy, name="privacy"),
    path("robots.txt", about.robots, name="robots"),
    path("sitemap.xml", sitemap, name="sitemap"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("favicon.ico", manifest.favicon, name="favicon"),
    path("healthz", health.healthz, name="healthz"),
]

handler400 = "dicesite.views.errors.bad_request"
handler403 = "dicesite.views.errors.forbidden"
handler404 = "dicesite.views.errors.not_found"
handler500 = "dicesite.views.errors.server_error"
handler429 = "dicesite.views.errors.too_many"  # read by allauth
