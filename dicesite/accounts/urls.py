"""The addresses of accounts and profiles."""

from django.urls import include, path, re_path

from . import address_views, entrance, views

urlpatterns = [
    path("players/<path:name>/", views.profile, name="profile"),
    path("accounts/", views.overview, name="account"),
    path("accounts/name/", views.change_name, name="account_name"),
    path("accounts/everything.json", views.everything, name="account_everything"),
    path("accounts/results.csv", views.results, name="account_results"),
    path("accounts/delete/", views.delete, name="account_delete"),
    path("accounts/signup/", entrance.SignUpView.as_view(), name="account_signup"),
    path("accounts/login/", entrance.SignInView.as_view(), name="account_login"),
    path("accounts/password/change/", entrance.change_password, name="account_change_password"),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        entrance.NewPasswordView.as_view(),
        name="account_reset_password_from_key",
    ),
    path("accounts/email/", address_views.AddressesView.as_view(), name="account_email"),
    re_path(
        r"^accounts/confirm-email/(?P<key>[-:\w]+)/$",
        address_views.ConfirmAddressView.as_view(),
        name="account_confirm_email",
    ),
    path("accounts/", include("allauth.account.urls")),
]
