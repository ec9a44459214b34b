"""The user, and the names that it had before."""

from typing import Any, ClassVar, NamedTuple

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models, transaction

from games.players.models import Player
from games.web.text import folded, name_key, tidy


class Lookup(NamedTuple):
    """Whose a name is or was, and the key that it is stored under, or would be."""

    holder: "User | None"
    key: str


class Users(UserManager["User"]):
    """Lets `createsuperuser` take a name as it is typed."""

    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "User":
        return super().get_by_natural_key(User.normalize_username(username))

    def create_superuser(self, username: str, *arguments: Any, **options: Any) -> "User":
        with transaction.atomic():
            user = super().create_superuser(username, *arguments, **options)
            user.player.name = tidy(username)
            user.player.save(update_fields=["name"])
        return user


class User(AbstractUser):
    """`username` is the name's key, to sign in with. The player holds the name as it was typed."""

    username = models.CharField("name", max_length=150, unique=True)
    first_name = last_name = None  # type: ignore[assignment]
    renamed_at = models.DateTimeField("when they last changed their name", null=True, blank=True)

    objects: ClassVar[Users] = Users()

    typed_name = ""

    def save(self, *arguments: Any, **options: Any) -> None:
        adding = self._state.adding
        with transaction.atomic():
            super().save(*arguments, **options)
            if adding:
                Player.objects.create(user=self, name=self.typed_name or self.username)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """The username that a typed name stands for. A former name stands for its account's present one."""
        if not isinstance(username, str):
            return username
        holder, key = cls.look_up(username)
        return holder.username if holder else key

    @classmethod
    def look_up(cls, name: str) -> Lookup:
        """Release 1 let two accounts differ only by their apostrophes. One of those keeps its own spelling as a key."""
        users = cls.objects.select_related("player")
        for key in dict.fromkeys([folded(name), name_key(name)]):
            holder = users.filter(username=key).first() or users.filter(former_names__username=key).first()
            if holder:
                return Lookup(holder, key)
        return Lookup(None, name_key(name))

    def get_full_name(self) -> str:
        return self.player.name

    def get_short_name(self) -> str:
        return self.player.name


class FormerName(models.Model):
    """It stays its account's, so old links follow, nobody can pose under it, and it still signs in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="former_names")
    username = models.CharField(max_length=150, unique=True)
    name = models.CharField("as it was typed", max_length=150)
    banned = models.BooleanField(default=False, help_text="Staff removed it. Links to it lead nowhere.")

    def __str__(self) -> str:
        return self.name
