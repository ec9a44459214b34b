"""The addresses of the editor and the gallery."""

from django.urls import include, path

from .gallery import views as boards
from .views import drafts
from .views import index as desk

_EDITOR = [
    path("", desk.desk, name="desk"),
    path("blank/", desk.blank, name="blank"),
    path("surprise/", desk.surprise, name="surprise"),
    path("<slug:slug>/", drafts.draft, name="draft"),
    path("<slug:slug>/solver/", drafts.solver, name="solver"),
    path("<slug:slug>/save/", drafts.save, name="save"),
    path("<slug:slug>/retry/", drafts.retry, name="retry"),
    path("<slug:slug>/rename/", drafts.rename, name="rename"),
    path("<slug:slug>/duplicate/", drafts.duplicate, name="duplicate"),
    path("<slug:slug>/delete/", drafts.delete, name="delete"),
    path("<slug:slug>/board.txt", drafts.download, name="download"),
    path("<slug:slug>/test/", drafts.test_play, name="test"),
    path("<slug:slug>/publish/", drafts.publish, name="publish"),
]
_BOARDS = [
    path("", boards.gallery, name="gallery"),
    path("<slug:slug>/", boards.play, name="play"),
    path("<slug:slug>/board.txt", boards.download, name="download"),
    path("<slug:slug>/preview.png", boards.image, name="image"),
    path("<slug:slug>/copy/", boards.copy, name="copy"),
    path("<slug:slug>/like/", boards.like, name="like"),
    path("<slug:slug>/report/", boards.report, name="report"),
    path("<slug:slug>/details/", boards.correct, name="correct"),
]
urlpatterns = [path("editor/", include((_EDITOR, "editor"))), path("boards/", include((_BOARDS, "boards")))]
