"""The addresses of the inbox and its alerts."""

from django.urls import path

from dicesite.alerts import views as alerts

from . import views

app_name = "inbox"
urlpatterns = [
    path("", views.inbox, name="inbox"),
    path("blocked/", views.blocked, name="blocked"),
    path("challenge/<path:name>/", views.challenge, name="challenge"),
    path("alerts/", alerts.choose, name="alerts"),
    path("alerts/stop/<slug:token>/", alerts.unsubscribe, name="unsubscribe"),
]
