"""The addresses of accounts."""

from django.urls import include, path

from . import views

urlpatterns = [
    path("accounts/", views.overview, name="account"),
    path("accounts/", include("allauth.account.urls")),
]
