"""The user model."""

from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction

from games.players.models import Player
from games.web.text import folded, name_key


class User(AbstractUser):
    """`username` is the name's key, to sign in with. The player holds the name as it was typed."""

    username = models.CharField("name", max_length=150, unique=True)
    first_name = last_name = None  # type: ignore[assignment]

    typed_name = ""

    def save(self, *arguments: Any, **options: Any) -> None:
        adding = self._state.adding
        with transaction.atomic():
            super().save(*arguments, **options)
            if adding:
                Player.objects.create(user=self, name=self.typed_name or self.username)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """The username that a typed name stands for.

        Release 1 let two accounts differ only by their apostrophes. One of those keeps its own spelling as a username.
        """
        if not isinstance(username, str):
            return username
        spelling, key = folded(username), name_key(username)
        if spelling != key and cls.objects.filter(username=spelling).exists():
            return spelling
        return key

    def get_full_name(self) -> str:
        return self.player.name

    def get_short_name(self) -> str:
        return self.player.name
