"""The user model."""

from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction

from games.players.models import Player
from games.web.text import folded


class User(AbstractUser):
    """`username` is the folded name, to sign in with. The player holds the name as it was typed."""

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
        return folded(username) if isinstance(username, str) else username

    def get_full_name(self) -> str:
        return self.player.name

    def get_short_name(self) -> str:
        return self.player.name
