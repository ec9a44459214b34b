"""The addresses of the editor."""

from django.urls import path

from .views import drafts, index

app_name = "editor"
urlpatterns = [
    path("", index.index, name="desk"),
    path("blank/", index.blank, name="blank"),
    path("surprise/", index.surprise, name="surprise"),
    path("<slug:slug>/", drafts.draft, name="draft"),
    path("<slug:slug>/solver/", drafts.solver, name="solver"),
    path("<slug:slug>/save/", drafts.save, name="save"),
    path("<slug:slug>/retry/", drafts.retry, name="retry"),
    path("<slug:slug>/rename/", drafts.rename, name="rename"),
    path("<slug:slug>/duplicate/", drafts.duplicate, name="duplicate"),
    path("<slug:slug>/delete/", drafts.delete, name="delete"),
    path("<slug:slug>/board.txt", drafts.download, name="download"),
    path("<slug:slug>/test/", drafts.TestPlayView.as_view(), name="test"),
    path("<slug:slug>/publish/", drafts.publish, name="publish"),
]
