"""A request that cannot be met, with its cause in words for the person who made it."""

from typing import TYPE_CHECKING, Any

from django.forms import BaseForm

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Problem(Exception):
    def __init__(self, cause: "StrOrPromise", status: int = 400, *, back: str = "", retry_after: int = 0) -> None:
        super().__init__(str(cause))
        self.status, self.back, self.retry_after = status, back, retry_after


def cleaned(form: BaseForm) -> dict[str, Any]:
    """The data of a form that people do not fill in by hand, so that any fault in it is a Problem."""
    if not form.is_valid():
        causes = (
            f"{form[name].label}: {error}" if name in form.fields else str(error)
            for name, errors in form.errors.items()
            for error in errors
        )
        raise Problem(" ".join(causes))
    return form.cleaned_data
