"""allauth's pages for signing up and in, for forms that are sent a second time or from a second tab."""

from typing import Any

from allauth.account import views
from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from dicesite.presses import has_retired_cookies
from games.players.visitors import player_of

from .forms import SignIn, SignUp


class SignInView(views.LoginView):
    def dispatch(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        _explain_if_signed_in(request, "nothing changed")
        return super().dispatch(request, *arguments, **options)


class SignUpView(views.SignupView):
    def dispatch(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        _explain_if_signed_in(request, "no account was made")
        return super().dispatch(request, *arguments, **options)

    def form_invalid(self, form: SignUp) -> HttpResponse:
        """Someone who never got the reply to their sign-up fills it in again. Sign-in's rate limits apply.

        Only that browser is signed in, since two namesakes in a class may have been given one password.
        """
        reply: HttpResponse
        credentials = {"login": form.data.get("username"), "password": form.data.get("password1")}
        sign_in = SignIn(credentials, request=self.request)
        if form.has_error("username", "username_taken") and has_retired_cookies(self.request) and sign_in.is_valid():
            messages.info(self.request, "You have that account already, and are signed in to it.")
            reply = sign_in.login(self.request, self.get_success_url())  # type: ignore[no-untyped-call]
        else:
            reply = super().form_invalid(form)
        return reply


def _explain_if_signed_in(request: HttpRequest, outcome: str) -> None:
    """allauth sends them on without a word."""
    if request.method == "POST" and request.user.is_authenticated:
        advice = "To use another account, sign out first."
        messages.error(request, f"You are signed in as {player_of(request)} already, so {outcome}. {advice}")
