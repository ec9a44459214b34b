"""The forms for signing up, signing in, and changing or deleting an account."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import (
    AddEmailForm,
    ChangePasswordForm,
    LoginForm,
    ResetPasswordForm,
    ResetPasswordKeyForm,
    SignupForm,
)
from allauth.core import context, ratelimit
from django import forms
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor import naming
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.players.visitors import player_of
from games.web.text import tidy

from . import account_data, addresses, guests, names
from .models import User

RESETS = Limit(
    "reset_emails_to_an_address", 5, HOUR, gettext_lazy("The limit is %(most)d reset emails to an address an hour.")
)


class SigningIn(forms.Form):
    """A form that ends signed in. It asks whose the browser's play is, where that is in doubt."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if question := guests.whose_play(context.request):
            self.fields["play"] = question

    def full_clean(self) -> None:
        super().full_clean()
        user = getattr(self, "user", None)
        if user and guests.is_in_a_group_of(player_of(context.request), user.player):
            self.errors.pop("play", None)


class AskForReset(ResetPasswordForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["email"].label = _("Email")

    def clean_email(self) -> str:
        address = str(super().clean_email())
        self.users = [user for user in self.users if address in addresses.confirmed_by(user)]
        return address

    def save(self, request: HttpRequest, **options: Any) -> str:
        RESETS.spend(self.cleaned_data["email"])
        return super().save(request, **options)


class SignUp(SigningIn, SignupForm):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].label = _("Name")
        self.fields["username"].help_text = _("Shown on the high-score tables.")
        self.fields["username"].widget.attrs["maxlength"] = names.LONGEST
        self.fields["email"].label = _("Email (optional)")
        self.fields["email"].help_text = _("Until you confirm one, you cannot reset a forgotten password.")
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.order_fields(["username", "password1", "email"])

    def clean_username(self) -> str:
        self.typed_name = tidy(self.cleaned_data["username"])
        names.validate(self.typed_name)
        self.cleaned_data["username"] = User.normalize_username(self.typed_name)
        return str(super().clean_username())


class SignIn(SigningIn, LoginForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["login"].label = _("Name or email")
        self.fields["password"].help_text = ""

    def clean(self) -> Any:
        """allauth checks no password beside another error, and the question's answer depends on the account."""
        unanswered = self.errors.pop("play", None)
        cleaned = super().clean()  # type: ignore[no-untyped-call]
        if unanswered:
            self.errors["play"] = unanswered
        return cleaned

    def clean_login(self) -> str:
        login = str(super().clean_login())
        return login if "@" in login else str(User.normalize_username(login))


class NamingNewPassword(forms.Form):
    """allauth's own labels capitalise each word in English."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["password1"].label = _("New password")
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].label = _("New password (again)")


class ChangePassword(NamingNewPassword, ChangePasswordForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["oldpassword"].label = _("Current password")


class NewPassword(NamingNewPassword, SigningIn, ResetPasswordKeyForm):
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
        super().__init__(label=_("Your password"), strip=False, widget=widget)

    def validate(self, value: str) -> None:
        super().validate(value)
        if not (self.user and self.user.check_password(value)):
            raise forms.ValidationError(_("That is not your password."))


class AddEmail(AddEmailForm):
    """An address can reset the password, so adding one takes the password."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["password"] = OwnPassword(self.user)

    def clean_email(self) -> str:
        return str(get_adapter().validate_unique_email(super().clean_email()))


class RemoveAddress(forms.Form):
    """Only a confirmed address is worth a password."""

    def __init__(self, user: Any, posted: QueryDict | None, **options: Any) -> None:
        super().__init__(posted, **options)
        if not posted or posted.get("email", "").lower() in addresses.confirmed_by(user):
            self.fields["password"] = OwnPassword(user)


class ConfirmAddress(forms.Form):
    """For a browser that is not signed in to that account. Sign-in's limit on wrong passwords applies."""

    password = forms.CharField(strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"}))

    def __init__(self, account: User, request: HttpRequest, posted: QueryDict | None) -> None:
        super().__init__(posted)
        self.account, self.request = account, request
        self.fields["password"].label = _("That account’s password")

    def clean_password(self) -> None:
        credentials = {"username": self.account.username, "password": self.cleaned_data["password"]}
        if get_adapter().authenticate(self.request, **credentials) != self.account:
            raise forms.ValidationError(_("That is not its password."))


class DeletionForm(forms.Form):
    boards = forms.ChoiceField(
        choices=[
            ("keep", gettext_lazy("Keep them listed, without my name")),
            ("withdraw", gettext_lazy("Withdraw them, and erase their words")),
        ],
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose what becomes of your boards.")},
    )

    def __init__(self, player: Player, posted: QueryDict | None) -> None:
        super().__init__(posted)
        if player.has_account:
            self.fields["password"] = OwnPassword(player.user)
        if not player.boards.exists() and not player.sets.exists():
            del self.fields["boards"]
        self.naming = {work.slug: work for work in naming.works_naming(player, account_data.names_of(player))}
        if self.naming:
            choices = [(slug, " — ".join(filter(None, [work.title, work.note]))) for slug, work in self.naming.items()]
            self.fields["clear"] = forms.MultipleChoiceField(
                choices=choices, initial=list(self.naming), required=False, widget=forms.CheckboxSelectMultiple
            )

    @property
    def to_clear(self) -> list[naming.Work]:
        return [self.naming[slug] for slug in self.cleaned_data.get("clear", [])]
