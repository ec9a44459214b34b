"""A group that plays a set, and its members."""

from typing import NamedTuple, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from editor.sets.models import BoardSet
from games.dice_path.models import Board, Progress
from games.players.models import Player, new_slug
from games.players.models.player import UNNAMED

LONGEST_GROUP_NAME, LONGEST_NICKNAME = 60, 30
MOST_MEMBERS = 300


class Outcome(NamedTuple):
    """A member's best finish on one board. With no stars, they have only begun it."""

    stars: int
    rolls: int | None
    hints: int


class Group(models.Model):
    slug = models.SlugField(unique=True, default=new_slug)
    name = models.CharField(max_length=LONGEST_GROUP_NAME)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="groups")
    board_set = models.ForeignKey(BoardSet, models.PROTECT, related_name="groups")
    admits = models.BooleanField("new people may join", default=True)
    created = models.DateTimeField(default=timezone.now)
    closed = models.DateTimeField(null=True, blank=True)
    kept_boards = models.JSONField(
        "boards taken out of its set, and once it is closed all of them, by number", default=list
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:group", args=[self.slug])

    @property
    def public_name(self) -> str:
        """What people other than its owner are shown."""
        return "Paused group" if self.owner.suspended else self.name

    @property
    def why_nobody_joins(self) -> str:
        if self.board_set.deleted:
            return _("This group has ended, because its set was deleted.")
        if self.closed:
            return "This group is closed, so nobody new can join."
        if self.owner.suspended or self.board_set.hidden:
            return "This group is paused, so nobody can join it just now."
        if not self.admits:
            return "This group is not taking new members. Ask its owner to let you in."
        return ""

    def boards(self) -> list[Board]:
        """Every board that members may have results on, whatever has become of it."""
        kept = Board.objects.in_bulk(self.kept_boards)
        in_the_set = Board.objects.filter(entries__board_set=self.board_set_id).order_by("entries__position")
        current = [] if self.closed else list(in_the_set)
        return current + [kept[number] for number in self.kept_boards]

    def playable_boards(self) -> set[int]:
        """By number. A deleted set has taken none away: its group ended with them."""
        if self.board_set.deleted:
            boards = Board.objects.filter(pk__in=self.kept_boards, listed=True, hidden=False)
        else:
            boards = self.board_set.boards()
        return set(boards.values_list("pk", flat=True))

    def outcomes_now(self, boards: list[Board]) -> dict[int, dict[int, Outcome]]:
        """By player and then by board, in one query."""
        rows = Progress.objects.filter(player__memberships__group=self, board__in=boards)
        found: dict[int, dict[int, Outcome]] = {}
        for player, board, *outcome in rows.values_list("player", "board", "stars", "best_rolls", "best_hints"):
            found.setdefault(player, {})[board] = Outcome._make(outcome)
        return found


class MemberQuerySet(models.QuerySet["Member"]):
    def of(self, player: Player | None) -> Self:
        """Latest first, with all that it takes to name each group."""
        mine = self.filter(player=player) if player else self.none()
        return mine.select_related("group__owner", "group__board_set").order_by("-pk")

    def in_open_groups(self) -> Self:
        return self.filter(group__closed=None)


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    nickname = models.CharField(max_length=LONGEST_NICKNAME)
    key = models.TextField("what all the ways of typing the nickname have in common")
    joined = models.DateTimeField(default=timezone.now)
    final = models.JSONField("a board's number and an outcome, for each board begun when it closed", default=list)

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "player"], name="once_in_a_group"),
            models.UniqueConstraint(fields=["group", "key"], name="one_member_a_nickname"),
        ]

    def __str__(self) -> str:
        return self.nickname

    @property
    def name_for_owner(self) -> str:
        return UNNAMED if self.player.suspended else self.nickname

    @property
    def name_for_self(self) -> str:
        """The owner may have chosen the nickname, so it goes with the rest of a suspended owner's words."""
        return "a member" if self.group.owner.suspended else self.nickname

    @property
    def final_outcomes(self) -> dict[int, Outcome]:
        return {board: Outcome(*outcome) for board, *outcome in self.final}

    def keep_final(self, outcomes: dict[int, Outcome]) -> None:
        self.final = [[board, *outcome] for board, outcome in sorted(outcomes.items())]
