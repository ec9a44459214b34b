"""The addresses of accounts and profiles."""

from django.urls import include, path

from . import entrance, views

urlpatterns = [
    path("players/<path:name>/", views.profile, name="profile"),
    path("accounts/", views.overview, name="account"),
    path("accounts/name/", views.change_name, name="account_name"),
    path("accounts/everything.json", views.everything, name="account_everything"),
    path("accounts/results.csv", views.results, name="account_results"),
    path("accounts/delete/", views.delete, name="account_delete"),
    path("accounts/signup/", entrance.SignUpView.as_view(), name="account_signup"),
    path("accounts/login/", entrance.SignInView.as_view(), name="account_login"),
    path("accounts/", include("allauth.account.urls")),
]
