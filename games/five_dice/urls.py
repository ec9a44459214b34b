"""The addresses of Five Dice."""

from django.urls import path

from .views import game, live, lobby, review

app_name = "five_dice"
urlpatterns = [
    path("", lobby.index, name="lobby"),
    path("<slug:slug>/", game.play, name="game"),
    path("<slug:slug>/events", live.events, name="events"),
    path("<slug:slug>/review/", review.review, name="review"),
    path("<slug:slug>/game.json", review.record, name="record"),
]
