"""The addresses of the tables."""

from django.urls import path

from . import views

app_name = "scores"
urlpatterns = [
    path("", views.named, name="index"),
    path("daily/", views.daily, name="daily"),
    path("path/<int:number>/", views.chapter_board, name="chapter_board"),
    path("board/<slug:slug>/", views.board, name="board"),
    path("<slug:name>/", views.named, name="named"),
]
