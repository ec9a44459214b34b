"""The addresses of the tables."""

from django.urls import path

from . import views

app_name = "scores"
urlpatterns = [
    path("", views.overall, name="overall"),
    path("board/<slug:slug>/", views.board, name="board"),
]
