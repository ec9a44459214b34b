"""The addresses of Dice Path."""

from django.urls import path

from . import views

app_name = "dice_path"
urlpatterns = [
    path("path/", views.chapters, name="chapters"),
    path("path/<int:number>/", views.board, name="board"),
]
