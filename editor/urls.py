"""The addresses of the editor and the gallery."""

from django.urls import include, path

from . import views

_EDITOR = [
    path("", views.desk, name="desk"),
    path("<slug:slug>/", views.draft, name="draft"),
    path("<slug:slug>/publish/", views.publish, name="publish"),
]
_BOARDS = [
    path("", views.gallery, name="gallery"),
    path("<slug:slug>/", views.play, name="play"),
]
urlpatterns = [path("editor/", include((_EDITOR, "editor"))), path("boards/", include((_BOARDS, "boards")))]
