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


class Mail(models.Model):
    """A message that a worker has yet to send. It may hold a reset link, so it goes as soon as it is sent."""

    KEPT = timedelta(days=1)

    to = models.EmailField(db_index=True)
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(default=timezone.now, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    has_failed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.subject


class Incident(models.Model):
    """An error or a slow request, for the overview to count. The log has the rest."""

    KEPT = timedelta(days=1)

    class Kind(models.TextChoices):
        ERROR = "error"
        SLOW = "slow"

    kind = models.CharField(max_length=5, choices=Kind)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.kind} at {self.at}"
