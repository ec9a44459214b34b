"""Why staff did something. What they type is stored as typed, and the site's own reasons as codes."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Reason(models.TextChoices):
    HARMLESS = "#harmless", _("Nothing needed doing.")
    WORK = "#work", _("It is not suitable for this site.")
    NAME = "#name", _("The name is not suitable for this site.")
    CONDUCT = "#conduct", _("The account was used in a way that is not suitable for this site.")
    UNKNOWN = "#unknown", _("No reason is on record.")


def in_words(reason: str) -> str:
    return str(Reason(reason).label) if reason in Reason.values else reason


def as_typed(reason: str) -> str:
    return "" if reason in Reason.values else reason
