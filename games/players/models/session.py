"""What the site keeps for one browser, under the hash of its visitor token."""

import hashlib
import secrets
from datetime import timedelta

from django.db import models
from django.utils import timezone

from .player import Player


def hash_of_token(token: str) -> str:
    """It takes no key, so that guests outlast a new SECRET_KEY. A token is too long to guess."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_installation_name() -> str:
    return secrets.token_hex(4)


class Installation(models.Model):
    """One row, which names this site's cookies. Browsers share cookies between all the ports of a host."""

    name = models.CharField(max_length=8, default=new_installation_name)

    def __str__(self) -> str:
        return self.name


class Session(models.Model):
    """A replaced one is kept until it expires, so that its token is never taken for a newcomer's."""

    session_key = models.CharField("hash of the token", primary_key=True, max_length=64)
    session_data = models.TextField()
    expire_date = models.DateTimeField(db_index=True)
    replaced_at = models.DateTimeField(null=True)
    # No constraint: deleting a player must not wait for a sign-in that holds this row and wants that one.
    player = models.ForeignKey(Player, models.DO_NOTHING, null=True, db_constraint=False, related_name="sessions")
    # A guest who was kept apart at a sign-in, and has this browser again whenever nobody is signed in.
    set_aside = models.ForeignKey(Player, models.DO_NOTHING, null=True, db_constraint=False, related_name="+")

    def __str__(self) -> str:
        return f"Session until {self.expire_date}"


class Press(models.Model):
    """A form that has done its work, and where it led."""

    KEPT = timedelta(days=1)

    key = models.CharField(primary_key=True, max_length=64)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    status = models.PositiveSmallIntegerField(default=302)
    location = models.TextField()

    def __str__(self) -> str:
        return f"Press at {self.at}"
