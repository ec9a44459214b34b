"""allauth's pages that replace the visitor token, for forms that are sent a second time or from a second tab."""

from typing import Any

from allauth.account import views
from allauth.account.utils import url_str_to_user_pk
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from games.players.visitors import player_of, session_of

from .adapter import NameTaken
from .forms import SignIn, SignUp
from .models import User


class SignInView(views.LoginView):
    def dispatch(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        _explain_if_signed_in(request, _("You are signed in as %(name)s already, so nothing changed."))
        return super().dispatch(request, *arguments, **options)


class SignUpView(views.SignupView):
    def dispatch(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        _explain_if_signed_in(request, _("You are signed in as %(name)s already, so no account was made."))
        return super().dispatch(request, *arguments, **options)

    def form_valid(self, form: SignUp) -> Any:
        try:
            return super().form_valid(form)
        except NameTaken as problem:
            form.add_error("username", str(problem))
            return self.form_invalid(form)

    def form_invalid(self, form: SignUp) -> Any:
        if form.has_error("username"):
            session_of(self.request).refresh()  # the first press may have ended since this one began
            if reply := _sign_in_again(self.request, form.data.get("username"), self.get_success_url()):  # type: ignore[no-untyped-call]
                return reply
        return super().form_invalid(form)


class NewPasswordView(views.PasswordResetFromKeyView):
    def dispatch(self, request: HttpRequest, uidb36: str, key: str, **options: Any) -> Any:
        if request.method == "POST" and session_of(request).is_replaced:
            try:
                user = User.objects.filter(pk=url_str_to_user_pk(uidb36)).first()
            except ValueError:
                user = None
            if user and (reply := _sign_in_again(request, user.username)):
                return reply
        return super().dispatch(request, uidb36, key, **options)

    def logout(self) -> None:
        """Opening someone else's link signs nobody out. Saving their password does."""

    def get_context_data(self, **context: Any) -> Any:
        return super().get_context_data(**context) | {"account": self.reset_user}


def change_password(request: HttpRequest) -> Any:
    player = session_of(request).replaced_player
    if request.method == "POST" and player and player.user:
        return _sign_in_again(request, player.user.username, reverse("account")) or views.password_change(request)
    return views.password_change(request)


def _sign_in_again(request: HttpRequest, name: str | None, onward: str | None = None) -> HttpResponse | None:
    """For a form that set a password, from a browser that never got the reply with its new token.

    Sign-in's rate limits apply. No other browser is let in, since two namesakes in a class may have one password.
    """
    if not session_of(request).is_replaced:
        return None
    form = SignIn({"login": name, "password": request.POST.get("password1")}, request=request)
    return form.login(request, onward) if form.is_valid() else None


def _explain_if_signed_in(request: HttpRequest, sentence: str) -> None:
    """allauth sends them on without a word."""
    if request.method == "POST" and request.user.is_authenticated:
        advice = _("To use another account, sign out first.")
        messages.error(request, f"{sentence % {'name': player_of(request)}} {advice}")
