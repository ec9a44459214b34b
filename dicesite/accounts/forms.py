"""The sign-up and sign-in forms."""

from typing import Any

from allauth.account.forms import LoginForm, SignupForm

from games.players.folding import folded, tidy

from . import names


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
        self.cleaned_data["username"] = folded(self.typed_name)
        return str(super().clean_username())


class SignIn(LoginForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["login"].label = "Name or email"
        self.fields["password"].help_text = ""

    def clean_login(self) -> str:
        login = str(super().clean_login())
        return login if "@" in login else folded(login)
