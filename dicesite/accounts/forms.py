"""The forms for signing up, signing in and deleting an account."""

from typing import Any

from allauth.account.forms import LoginForm, SignupForm
from django import forms
from django.http import QueryDict

from games.players.models import Player
from games.web.text import tidy

from . import names
from .models import User


class SignUp(SignupForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].label = "Name"
        self.fields["username"].help_text = "Shown on the high-score tables."
        self.fields["username"].widget.attrs["maxlength"] = names.LONGEST
        self.fields["email"].help_text = "Only for resetting your password."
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


class DeletionForm(forms.Form):
    boards = forms.ChoiceField(
        choices=[("keep", "Keep them listed, without my name"), ("withdraw", "Withdraw them, and erase their words")],
        widget=forms.RadioSelect,
        error_messages={"required": "Choose what becomes of your boards."},
    )
    password = forms.CharField(label="Your password", strip=False, widget=forms.PasswordInput)

    def __init__(self, player: Player, posted: QueryDict | None) -> None:
        super().__init__(posted)
        self.player = player
        if not player.boards.exists():
            del self.fields["boards"]

    def clean_password(self) -> None:
        if not (self.player.user and self.player.user.check_password(self.cleaned_data["password"])):
            raise forms.ValidationError("That is not your password.")
