"""The addresses of accounts and profiles."""

from allauth.account.views import PasswordSetView, ReauthenticateView
from django.urls import include, path, re_path

from games.web.lanes import Lane, lane

from . import address_views, entrance, views

checks_a_password = lane(Lane.PASSWORDS, "POST")

urlpatterns = [
    path("players/<path:name>/", views.profile, name="profile"),
    path("accounts/", views.overview, name="account"),
    path("accounts/name/", views.change_name, name="account_name"),
    path("accounts/everything.json", views.everything, name="account_everything"),
    path("accounts/results.csv", views.results, name="account_results"),
    path("accounts/delete/", views.delete, name="account_delete"),
    path("accounts/signup/", checks_a_password(entrance.SignUpView.as_view()), name="account_signup"),
    path("accounts/login/", checks_a_password(entrance.SignInView.as_view()), name="account_login"),
    path("accounts/password/change/", checks_a_password(entrance.change_password), name="account_change_password"),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        checks_a_password(entrance.NewPasswordView.as_view()),
        name="account_reset_password_from_key",
    ),
    path("accounts/email/", checks_a_password(address_views.AddressesView.as_view()), name="account_email"),
    re_path(
        r"^accounts/confirm-email/(?P<key>[-:\w]+)/$",
        checks_a_password(address_views.ConfirmAddressView.as_view()),
        name="account_confirm_email",
    ),
    path("accounts/password/set/", checks_a_password(PasswordSetView.as_view()), name="account_set_password"),
    path("accounts/reauthenticate/", checks_a_password(ReauthenticateView.as_view()), name="account_reauthenticate"),
    path("accounts/", include("allauth.account.urls")),
]
