"""A board that is being drawn."""

from dataclasses import replace
from functools import lru_cache
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.dice_path.models import Board
from games.dice_path.words.names import UNTITLED
from games.engines import dice_path
from games.engines.dice_path.faults import Fault, faults
from games.players.models import Player, new_slug


@lru_cache(maxsize=256)
def _as_drawn(layout: str) -> dice_path.Board:
    puzzle, _ = dice_path.read(layout)
    assert puzzle
    return puzzle


class DraftQuerySet(models.QuerySet["Draft"]):
    def unpublished(self) -> Self:
        """Latest first."""
        return self.filter(published_as=None).order_by("-updated", "-pk")

    def begun(self) -> Self:
        """Not those that were only opened, and have neither a title nor a change."""
        return self.exclude(version=1, title="")


class Draft(models.Model):
    """A grid as it was drawn, valid or not."""

    slug = models.SlugField(unique=True, default=new_slug)
    author = models.ForeignKey(Player, models.CASCADE, related_name="drafts")
    title = models.CharField(max_length=60, blank=True)
    note = models.CharField(max_length=200, blank=True)
    layout = models.TextField()
    source = models.ForeignKey(Board, models.PROTECT, null=True, blank=True, related_name="+")
    version = models.PositiveIntegerField(default=1)
    writer = models.CharField("the page that saved it last", max_length=32, blank=True)
    updated = models.DateTimeField(default=timezone.now)
    published_as = models.ForeignKey(Board, models.PROTECT, null=True, blank=True, related_name="+")

    objects = DraftQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title or str(UNTITLED)

    def get_absolute_url(self) -> str:
        return reverse("editor:draft", args=[self.slug])

    @property
    def puzzle(self) -> dice_path.Board:
        return replace(_as_drawn(self.layout), title=self.title)

    @property
    def faults(self) -> list[Fault]:
        return faults(self.puzzle)

    @property
    def content(self) -> dict[str, object]:
        """As the editor's script holds it."""
        puzzle = self.puzzle
        drawing = {"rows": puzzle.rows, "die": puzzle.die, "flagFace": puzzle.flag_face, "total": puzzle.total}
        return {"title": self.title, "note": self.note, **drawing}
