"""What the site as a whole stores."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

KEY_MISMATCH = (
    "This process has a different SECRET_KEY from the one that this database is used with, so players would be signed "
    "out at random. Give every process the same key. To change it on purpose, run: dicesite adopt_key"
)


def _own_fingerprint() -> str:
    return salted_hmac("dicesite key", "fingerprint", algorithm="sha256").hexdigest()


class KeyFingerprint(models.Model):
    """One row, by which processes that share the database find out whether they share the secret key."""

    value = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.value

    @classmethod
    def matches(cls) -> bool:
        """The first process to ask sets it."""
        return cls.objects.get_or_create({"value": _own_fingerprint()}, pk=1)[0].value == _own_fingerprint()

    @classmethod
    def adopt(cls) -> None:
        cls.objects.update_or_create({"value": _own_fingerprint()}, pk=1)


class Press(models.Model):
    """One submission of a form, and the reply that a repeat of it gets. `reply` is null while it is under way.

    A sign-in leaves a second row, with no reply, under a key made from the cookies that it replaced.
    """

    KEPT = timedelta(minutes=10)

    key = models.CharField(primary_key=True, max_length=64)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    reply = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"Press at {self.at}"
