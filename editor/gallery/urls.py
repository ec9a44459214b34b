"""The addresses of the gallery."""

from django.urls import path

from editor.views.figures import figures

from . import views

app_name = "boards"
urlpatterns = [
    path("", views.index, name="gallery"),
    path("<slug:slug>/", views.PublishedBoardView.as_view(), name="play"),
    path("<slug:slug>/board.txt", views.download, name="download"),
    path("<slug:slug>/preview.png", views.image, name="image"),
    path("<slug:slug>/copy/", views.copy, name="copy"),
    path("<slug:slug>/like/", views.like, name="like"),
    path("<slug:slug>/report/", views.report, name="report"),
    path("<slug:slug>/details/", views.correct, name="correct"),
    path("<slug:slug>/figures/", figures, name="figures"),
]
