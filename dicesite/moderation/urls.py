"""The addresses for reporting a player, and of the staff pages."""

from django.urls import include, path

from . import views

_STAFF = [
    path("", views.overview, name="overview"),
    path("reports/", views.queue, name="queue"),
    path("reports/board/<slug:slug>/", views.settle_board, name="settle_board"),
    path("reports/set/<slug:slug>/", views.settle_set, name="settle_set"),
    path("reports/group/<slug:slug>/", views.settle_group, name="settle_group"),
    path("reports/player/<int:number>/", views.settle_player, name="settle_player"),
    path("log/", views.log, name="log"),
    path("log/<int:number>/undo/", views.undo, name="undo"),
]

urlpatterns = [
    path("report/<path:name>/", views.report, name="report_player"),
    path("staff/", include((_STAFF, "staff"))),
]
