"""The addresses of Five Dice."""

from django.urls import path

from .views import lobby as views
from .views.game import game_page

app_name = "five_dice"
urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("<slug:slug>/", game_page, name="game"),
    path("<slug:slug>/review/", views.review, name="review"),
    path("<slug:slug>/game.json", views.record, name="record"),
]
