"""The addresses of Five Dice."""

from django.urls import path

from .views import duel, game, live, lobby, pad, review, same_dice, training

app_name = "five_dice"
urlpatterns = [
    path("", lobby.index, name="lobby"),
    path("rules/", lobby.rules, name="rules"),
    path("position/", training.position, name="position"),
    path("drills/", training.drills, name="drills"),
    path("drills/<int:number>/", training.drill, name="drill"),
    path("today/", same_dice.todays, name="today"),
    path("pad/", pad.pad, name="pad"),
    path("duel/", duel.index, name="duel"),
    path("<slug:slug>/", game.play, name="game"),
    path("<slug:slug>/events", live.events, name="events"),
    path("<slug:slug>/review/", review.review, name="review"),
    path("<slug:slug>/retry/", review.retry, name="retry"),
    path("<slug:slug>/dice/", same_dice.invitation, name="invitation"),
    path("<slug:slug>/result/", same_dice.result, name="result"),
    path("<slug:slug>/fair/", review.fair, name="fair"),
    path("<slug:slug>/game.json", review.record, name="record"),
]
