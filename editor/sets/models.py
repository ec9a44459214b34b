"""A set of published boards, and each board's place in it."""

from typing import Any, Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.dice_path.models import Board, BoardQuerySet
from games.dice_path.words import titles
from games.players.models import Player, new_slug
from games.web.text import searchable

MOST_BOARDS = 50


class BoardSetQuerySet(models.QuerySet["BoardSet"]):
    def visible(self) -> Self:
        """Whatever anyone with the link may open."""
        return self.filter(hidden=False, deleted=False)

    def listed(self) -> Self:
        """Public sets with something to play."""
        return self.visible().filter(Exists(Entry.objects.playable().filter(board_set=OuterRef("pk"))), link_only=False)

    def shipped(self) -> Self:
        return self.filter(by_site=True)

    def lock(self) -> None:
        """Sets are locked by number, after players and boards."""
        list(self.select_for_update(no_key=True, of=["self"]).order_by("pk").values_list("pk"))


class BoardSet(models.Model):
    slug = models.SlugField(unique=True, default=new_slug)
    author = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="sets")
    by_site = models.BooleanField("shipped with the site", default=False)
    title = models.CharField(max_length=60, blank=True)
    note = models.CharField(max_length=200, blank=True)
    search_text = models.TextField("the title and the author's name, without case or accents", editable=False)
    link_only = models.BooleanField(default=True, help_text="Only those given its link can find it.")
    in_order = models.BooleanField(default=False, help_text="Each finish unlocks the next board.")
    likes = models.IntegerField(default=0)
    hidden = models.BooleanField(default=False, help_text="Hidden by staff, or while its author is suspended.")
    hidden_because = models.CharField("why staff hid it", max_length=300, blank=True)
    deleted = models.BooleanField(default=False, help_text="Its row stays for the staff log and for groups.")
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    objects = BoardSetQuerySet.as_manager()

    class Meta:
        verbose_name = "set"

    def __str__(self) -> str:
        if self.deleted:
            return _("Deleted set")
        return titles.built_in(self.title) if self.by_site else self.title or _("Untitled set")

    def save(self, *arguments: Any, **options: Any) -> None:
        self.search_text = searchable(f"{self.title} {self.author or ''}")
        super().save(*arguments, **options)

    def get_absolute_url(self) -> str:
        return reverse("sets:set", args=[self.slug])

    @property
    def public_title(self) -> str:
        return _("Hidden set") if self.hidden else str(self)

    @property
    def shown_note(self) -> str:
        return titles.built_in(self.note) if self.by_site else self.note

    def boards(self) -> BoardQuerySet:
        """Those that can be played, in order."""
        playable = Entry.objects.playable().filter(board_set=self)
        return Board.objects.filter(entries__in=playable).order_by("entries__position")


class EntryQuerySet(models.QuerySet["Entry"]):
    def playable(self) -> Self:
        """A withdrawn or hidden board keeps its place, and is passed over until it returns."""
        exposed = Q(board__link_only=True, board_set__link_only=False)
        return self.filter(~exposed, board__listed=True, board__hidden=False)


class Entry(models.Model):
    board_set = models.ForeignKey(BoardSet, models.CASCADE, related_name="entries", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, related_name="entries")
    position = models.PositiveIntegerField()

    objects = EntryQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board_set", "board"], name="once_in_a_set")]
        ordering = ["position"]
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"{self.board} in {self.board_set}"
