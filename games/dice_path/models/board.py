"""The one table of boards: the twelve, the daily, the published and those for practice."""

import hashlib
import re
from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.db.models import F, FilteredRelation, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.dice_path import released_scores
from games.dice_path.chapters import LAST
from games.dice_path.words import titles
from games.dice_path.words.names import UNTITLED
from games.engines import dice_path
from games.engines.dice_path.difficulty import Difficulty, difficulty_score
from games.engines.dice_path.pieces import pieces_of
from games.players.models import Player, new_slug, today
from games.web.text import searchable


@lru_cache(maxsize=512)
def parsed(layout: str) -> dice_path.Board:
    return dice_path.parse(layout)


def hash_of(layout: str) -> str:
    return hashlib.sha256(layout.encode()).hexdigest()


def score_of(solver: dice_path.Solver) -> int:
    return released_scores.SCORES.get(hash_of(solver.board.layout)[:12]) or difficulty_score(solver)


class Kind(models.TextChoices):
    CHAPTER = "chapter", "one of the twelve"
    DAILY = "daily"
    PUBLISHED = "published"
    PRACTICE = "practice"


IN_GALLERY = Q(kind=Kind.PUBLISHED, listed=True, hidden=False, link_only=False)
IN_STOCK = Q(kind=Kind.PRACTICE, listed=True, hidden=False)
# A finish unlocks the next number, also if its own board has since been retired. Every move on the twelve runs this,
# and the ORM would take longer to build it than the whole of the rest of the move.
_TWELVE_FOR_A_PLAYER = """
    SELECT board.*, mine.stars AS my_stars, board.number = 1 OR EXISTS (
        SELECT 1 FROM dice_path_progress AS finish
        WHERE finish.player_id = %(player)s AND finish.stars > 0 AND finish.board_id IN (
            SELECT earlier.id FROM dice_path_board AS earlier WHERE earlier.number = board.number - 1
        )
    ) AS unlocked
    FROM dice_path_board AS board
    LEFT JOIN dice_path_progress AS mine ON mine.board_id = board.id AND mine.player_id = %(player)s
    WHERE board.number BETWEEN %(first)s AND %(last)s AND NOT board.retired
    ORDER BY board.number
"""


class BoardQuerySet(models.QuerySet["Board"]):
    def twelve(self) -> Self:
        return self.filter(kind=Kind.CHAPTER, retired=False).order_by("number")

    def public(self) -> Self:
        """Whatever anyone may open: withdrawn boards too, but not hidden or future ones."""
        return self.filter(Q(date=None) | Q(date__lte=today()), hidden=False)

    def findable(self) -> Self:
        """Public boards whose address is no secret, so that a page may link to them."""
        return self.public().filter(link_only=False)

    def in_gallery(self) -> Self:
        return self.filter(IN_GALLERY)

    def in_stock(self) -> Self:
        """The practice boards that anyone may be dealt."""
        return self.filter(IN_STOCK)

    def dailies(self) -> Self:
        return self.filter(kind=Kind.DAILY)

    def published(self) -> Self:
        return self.filter(kind=Kind.PUBLISHED)

    def by_players(self) -> Self:
        """Published from the editor, and not shipped with the site."""
        return self.published().filter(shipped_as="")

    def twelve_for(self, player: Player | None, first: int = 1, last: int = LAST) -> list["Board"]:
        """Those of the twelve from `first` to `last`, each with `unlocked` and `my_stars`."""
        return list(
            self.raw(_TWELVE_FOR_A_PLAYER, {"player": player.pk if player else 0, "first": first, "last": last})
        )

    def with_stars_of(self, player: Player | None) -> Self:
        """Adds `my_stars`, which is None on a board that the player has not begun."""
        mine = FilteredRelation("progress", condition=Q(progress__player_id=player.pk if player else 0))
        return self.alias(mine=mine).annotate(my_stars=F("mine__stars"))

    def add(self, puzzle: dice_path.Board, solution: dice_path.Solution, difficulty: int, **details: object) -> "Board":
        assert solution.par
        assert solution.two_star
        return self.create(
            title=puzzle.title,
            layout=puzzle.layout,
            layout_hash=hash_of(puzzle.layout),
            par=solution.par,
            two_star=solution.two_star,
            difficulty_score=difficulty,
            size=max(puzzle.width, puzzle.height),
            pieces=" ".join(pieces_of(puzzle)),
            **details,
        )

    def add_solved_here(self, puzzle: dice_path.Board, **details: object) -> "Board":
        solver = dice_path.Solver(puzzle)
        return self.add(puzzle, solver.solution(), score_of(solver), **details)


class Board(models.Model):
    """Its layout, par and two-star line never change, so that its table stays true."""

    kind = models.CharField(max_length=10, choices=Kind)
    slug = models.SlugField(unique=True, default=new_slug)
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    date = models.DateField(null=True, blank=True, unique=True)
    title = models.CharField(max_length=60, blank=True)
    search_text = models.TextField("the title and the author's name, without case or accents", editable=False)
    note = models.CharField(max_length=200, blank=True)
    clue = models.CharField("said with the first hint", max_length=200, blank=True, db_default="", default="")
    layout = models.TextField()
    layout_hash = models.CharField(max_length=64, db_index=True)
    par = models.PositiveSmallIntegerField()
    two_star = models.PositiveSmallIntegerField()
    difficulty_score = models.PositiveSmallIntegerField()
    size = models.PositiveSmallIntegerField("longer side")
    pieces = models.CharField(max_length=120, blank=True)
    shape = models.CharField("a practice board’s outline", max_length=20, blank=True, db_default="", default="")
    source = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    plays = models.IntegerField("players who began it", default=0)
    likes = models.IntegerField(default=0)
    author = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="boards")
    listed = models.BooleanField(default=True, help_text="Off once its author withdraws it.")
    link_only = models.BooleanField(db_default=False, default=False, help_text="Only those given its link can find it.")
    shipped_as = models.CharField(
        "its file, if the site ships it", max_length=40, blank=True, db_default="", default=""
    )
    hidden = models.BooleanField(default=False, help_text="Hidden by staff, or while its author is suspended.")
    hidden_because = models.CharField("why staff hid it", max_length=300, blank=True, db_default="", default="")
    retired = models.BooleanField(default=False, help_text="One of the site’s own whose file has changed.")
    created = models.DateTimeField(default=timezone.now)

    objects = BoardQuerySet.as_manager()
    my_stars: int | None  # added by `with_stars_of` and `twelve_for`
    unlocked: bool  # added by `twelve_for`

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["number"], condition=Q(retired=False), name="one_board_a_number")
        ]
        indexes = [
            models.Index(fields=["-created", "-id"], condition=IN_GALLERY, name="gallery_new"),
            models.Index(fields=["-likes", "-plays", "-id"], condition=IN_GALLERY, name="gallery_popular"),
            models.Index(fields=["-difficulty_score", "-id"], condition=IN_GALLERY, name="gallery_hardest"),
            models.Index(fields=["created"], name="board_created"),
            models.Index(fields=["number"], condition=Q(number__isnull=False), name="board_number"),
            models.Index(fields=["difficulty_score"], condition=IN_STOCK, name="practice_stock"),
        ]

    def __str__(self) -> str:
        if self.title and self.kind in (Kind.DAILY, Kind.PRACTICE):
            return titles.generated(self.title)
        if self.title:
            return self._translated(self.title)
        return str(UNTITLED) if self.listed or self.author_id else _("Withdrawn board")

    def save(self, *arguments: Any, **options: Any) -> None:
        self.refresh_search_text()
        super().save(*arguments, **options)

    def get_absolute_url(self) -> str:
        if self.kind == Kind.CHAPTER:
            return reverse("dice_path:board", args=[self.number])
        if self.kind == Kind.DAILY:
            return reverse("dice_path:daily", args=[self.date])
        if self.for_practice:
            return reverse("dice_path:practice_board", args=[self.slug])
        return reverse("boards:play", args=[self.slug])

    def refresh_search_text(self) -> None:
        self.search_text = searchable(f"{self.title} {self.author or ''}")

    def may_be_copied(self, stars: int) -> bool:
        """The editor draws a best route. That counts as help, which today's board gives only after par."""
        return stars == 3 if self.date == today() else stars > 0

    def address_from(self, came_from: str) -> str:
        """The way back for a player who came from there, which stays inside their set."""
        in_a_set = re.fullmatch(rf"/sets/[\w-]+/{self.slug}/", came_from, re.ASCII)
        return came_from if in_a_set else self.get_absolute_url()

    def may_join_sets_of(self, player: Player) -> bool:
        """Only its author may pass a link-only board on."""
        return self.in_gallery or (self.listed and not self.hidden and self.author_id == player.pk)

    def _translated(self, text: str) -> str:
        """What a player wrote stays as they wrote it."""
        return titles.built_in(text) if self.number or self.shipped_as else text

    @property
    def shown_note(self) -> str:
        return self._translated(self.note)

    @property
    def shown_clue(self) -> str:
        return self._translated(self.clue)

    @property
    def public_title(self) -> str:
        return _("Hidden board") if self.hidden else str(self)

    @property
    def may_be_reviewed(self) -> bool:
        return self.date != today()

    @property
    def in_gallery(self) -> bool:
        return self.kind == Kind.PUBLISHED and self.listed and not (self.hidden or self.link_only)

    @property
    def for_practice(self) -> bool:
        return self.kind == Kind.PRACTICE

    @property
    def puzzle(self) -> dice_path.Board:
        """The engine's view of this board."""
        return parsed(self.layout)

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.difficulty_score)

    @property
    def table(self) -> str:
        return f"board:{self.pk}"
