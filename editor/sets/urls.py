"""The addresses of sets."""

from django.urls import path

from .views import editing, playing, printing

app_name = "sets"
urlpatterns = [
    path("", playing.index, name="index"),
    path("new/", editing.new, name="new"),
    path("add/<slug:slug>/", editing.collect, name="collect"),
    path("<slug:slug>/", playing.board_set, name="set"),
    path("<slug:slug>/finale/", playing.finale, name="finale"),
    path("<slug:slug>/boards.zip", playing.download, name="download"),
    path("<slug:slug>/preview.png", playing.image, name="image"),
    path("<slug:slug>/print/", printing.worksheets, name="worksheets"),
    path("<slug:slug>/print/key/", printing.answer_key, name="answer_key"),
    path("<slug:slug>/like/", playing.like, name="like"),
    path("<slug:slug>/report/", playing.report, name="report"),
    path("<slug:slug>/edit/", editing.edit, name="edit"),
    path("<slug:slug>/arrange/", editing.arrange, name="arrange"),
    path("<slug:slug>/delete/", editing.delete, name="delete"),
    path("<slug:of_set>/<slug:slug>/", playing.SetBoardView.as_view(), name="board"),
]
