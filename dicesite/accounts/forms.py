"""The forms for signing up, signing in, and changing or deleting an account."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import AddEmailForm, LoginForm, ResetPasswordKeyForm, SignupForm
from allauth.core import context, ratelimit
from django import forms
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import QueryDict

from games.players.models import Player
from games.web.text import tidy

from . import addresses, names
from .models import User


class SignUp(SignupForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].label = "Name"
        self.fields["username"].help_text = "Shown on the high-score tables."
        self.fields["username"].widget.attrs["maxlength"] = names.LONGEST
        self.fields["email"].help_text = "Without one, you cannot reset a forgotten or mistyped password."
        self.fields["password1"].help_text = "At least 8 characters."
        self.order_fields(["username", "password1", "email"])

    def clean_username(self) -> str:
        self.typed_name = tidy(self.cleaned_data["username"])
        names.validate(self.typed_name)
        self.cleaned_data["username"] = User.normalize_username(self.typed_name)
        return str(super().clean_username())


class SignIn(LoginForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["login"].label = "Name or email"
        self.fields["password"].help_text = ""

    def clean_login(self) -> str:
        login = str(super().clean_login())
        return login if "@" in login else str(User.normalize_username(login))


class NewPassword(ResetPasswordKeyForm):
    def save(self) -> None:
        """Also lifts the lockout for wrong passwords, but not from an address that another account can sign in with."""
        super().save()
        claimed = self.user.emailaddress_set.values_list("email", flat=True)
        own = [address for address in claimed if addresses.accounts_at(address) == [self.user]]
        for login in (self.user.username.lower(), *own):
            ratelimit.clear(context.request, action="login_failed", key=login)


class OwnPassword(forms.CharField):
    """For a step that someone at a borrowed device must not take."""

    def __init__(self, user: AbstractBaseUser | None) -> None:
        self.user = user
        widget = forms.PasswordInput({"autocomplete": "current-password"})
        super().__init__(label="Your password", strip=False, widget=widget)

    def validate(self, value: str) -> None:
        super().validate(value)
        if not (self.user and self.user.check_password(value)):
            raise forms.ValidationError("That is not your password.")


class AddEmail(AddEmailForm):
    """An address can reset the password, so adding one takes the password."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["password"] = OwnPassword(self.user)

    def clean_email(self) -> str:
        return str(get_adapter().validate_unique_email(super().clean_email()))


class DeletionForm(forms.Form):
    boards = forms.ChoiceField(
        choices=[("keep", "Keep them listed, without my name"), ("withdraw", "Withdraw them, and erase their words")],
        widget=forms.RadioSelect,
        error_messages={"required": "Choose what becomes of your boards."},
    )

    def __init__(self, player: Player, posted: QueryDict | None) -> None:
        super().__init__(posted)
        self.fields["password"] = OwnPassword(player.user)
        if not player.boards.exists() and not player.sets.exists():
            del self.fields["boards"]
