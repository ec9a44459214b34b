"""allauth's pages for email addresses. An address can reset the password, so each change proves whose account it is."""

from typing import Any

from allauth.account import views
from django.http import Http404, HttpRequest

from . import addresses
from .forms import ConfirmAddress, RemoveAddress


class AddressesView(views.EmailView):
    removal: RemoveAddress | None = None

    def post(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        if "action_remove" in request.POST:
            self.removal = RemoveAddress(request.user, request.POST)
            if not self.removal.is_valid():
                return self.render_to_response(self.get_context_data(form=self.get_form_class()(user=request.user)))  # type: ignore[no-untyped-call]
        return super().post(request, *arguments, **options)

    def get_context_data(self, **context: Any) -> Any:
        user, refused = self.request.user, self.removal
        rows = []
        for number, address in enumerate(addresses.addresses_of(user)):
            is_refused = refused and refused.data.get("email") == address.email
            posted = self.request.POST if is_refused else None
            rows.append((address, RemoveAddress(user, posted, auto_id=f"remove_{number}_%s")))
        return super().get_context_data(**context) | {"rows": rows}  # type: ignore[no-untyped-call]


class ConfirmAddressView(views.ConfirmEmailView):
    """Its link only shows that someone reads that mailbox, who may be a stranger with a similar address."""

    form: ConfirmAddress | None = None

    def logout_other_user(self, confirmation: Any) -> None:
        """A parent can confirm a child's address and stay signed in."""

    def post(self, *arguments: Any, **options: Any) -> Any:
        try:
            account = self.get_object().email_address.user  # type: ignore[no-untyped-call]
        except Http404:
            return self.get(*arguments, **options)
        if account != self.request.user:
            self.form = ConfirmAddress(account, self.request, self.request.POST)
            if not self.form.is_valid():
                return self.get(*arguments, **options)
        return super().post(*arguments, **options)

    def get_context_data(self, **context: Any) -> Any:
        account = self.object and self.object.email_address.user
        if account and account != self.request.user and not self.form:
            self.form = ConfirmAddress(account, self.request, None)
        return super().get_context_data(**context) | {"form": self.form}
