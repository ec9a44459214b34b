"""A group, the sets that it has been given, and its members. A group with no set is a league."""

from collections import defaultdict
from typing import NamedTuple, Self

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from editor.groups import codes
from editor.sets.models import BoardSet, Entry
from games.dice_path.models import Board, Progress
from games.dice_path.models.progress import ProgressQuerySet
from games.players.models import Player, new_slug
from games.players.reasons import in_words
from games.web.errors import Problem

LONGEST_GROUP_NAME, LONGEST_NICKNAME = 60, 30
MOST_MEMBERS, MOST_LESSONS = 300, 40


class Outcome(NamedTuple):
    """A member's best finish on one board. With no stars, they have only begun it."""

    stars: int
    rolls: int | None
    hints: int


class Group(models.Model):
    slug = models.SlugField(unique=True, default=new_slug)
    code = models.CharField(max_length=codes.GROUP_LENGTH, unique=True, default=codes.new_group_code)
    name = models.CharField(max_length=LONGEST_GROUP_NAME)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="groups")
    board_set = models.ForeignKey(BoardSet, models.PROTECT, null=True, related_name="+", verbose_name="current set")
    former_boards = models.JSONField("by number, boards that it had when a set or a board was taken out", default=list)
    admits = models.BooleanField("new people may join", default=True)
    created = models.DateTimeField(default=timezone.now)
    closed = models.DateTimeField(null=True, blank=True)
    hidden_because = models.CharField("why staff hid it", max_length=300, blank=True, default="")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:group", args=[self.slug])

    @property
    def is_league(self) -> bool:
        return self.board_set_id is None

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    @property
    def hidden(self) -> bool:
        """By staff, or while its owner is suspended. Either pauses it."""
        return bool(self.hidden_because or self.owner.suspended)

    @property
    def public_name(self) -> str:
        """What people other than its owner are shown."""
        return _("Paused group") if self.hidden else self.name

    @property
    def set_to_play(self) -> BoardSet | None:
        current = self.board_set
        return current if current and not current.hidden and not current.deleted else None

    @property
    def why_nobody_joins(self) -> str:
        if self.closed and self.board_set and self.board_set.deleted:
            return _("This group has ended, because its set was deleted.")
        if self.closed:
            return _("This group is closed, so nobody new can join.")
        if self.hidden or (self.board_set and not self.set_to_play):
            return _("This group is paused, so nobody can join it just now.")
        if not self.admits:
            return _("This group is not taking new members. Ask its owner to let you in.")
        return ""

    def check_not_hidden(self) -> None:
        """For its owner."""
        self.owner.check_not_suspended()
        if self.hidden_because:
            cause = _("Staff have paused this group. The reason: %(reason)s")
            raise Problem(cause % {"reason": in_words(self.hidden_because)}, 403)

    def lessons_with_boards(self) -> list["Lesson"]:
        """Oldest first, in a fixed number of queries."""
        lessons = list(self.lessons.select_related("board_set").order_by("pk"))
        entries = Entry.objects.filter(board_set__lessons__group=self)
        playable = set(entries.playable().values_list("board_set", "board"))
        in_the_set = defaultdict(list)
        for board_set, board in [] if self.closed else entries.values_list("board_set", "board"):
            in_the_set[board_set].append(board)
        numbers = [dict.fromkeys(in_the_set[lesson.board_set_id] + lesson.kept_boards) for lesson in lessons]
        found = {board.pk: board for board in Board.objects.filter(pk__in=set().union(*numbers))}
        for lesson, its_numbers in zip(lessons, numbers, strict=True):
            lesson.boards = [found[number] for number in its_numbers]
            if lesson.board_set.deleted:  # which took no board away from the group
                lesson.playable = {board.pk for board in lesson.boards if board.listed and not board.hidden}
            else:
                lesson.playable = {number for number in its_numbers if (lesson.board_set_id, number) in playable}
        return lessons

    def boards(self) -> list[Board]:
        """Every board that members may have results on, whatever has become of it."""
        in_its_sets = [board for lesson in self.lessons_with_boards() for board in lesson.boards]
        return list(dict.fromkeys([*in_its_sets, *Board.objects.filter(pk__in=self.former_boards)]))

    def outcomes(self, members: list["Member"], boards: list[Board]) -> dict[int, dict[int, Outcome]]:
        """By player and then by board, in one query."""
        found = {member.player_id: member.final_outcomes for member in members}
        rows = Progress.objects.tried().filter(
            player__memberships__group=self, player__memberships__is_frozen=False, board__in=boards
        )
        for player, board, *outcome in rows.values_list("player", "board", "stars", "best_rolls", "best_hints"):
            found.setdefault(player, {})[board] = Outcome._make(outcome)
        return found

    def shown_finishes(self) -> ProgressQuerySet:
        """The progress whose best route the owner may see."""
        return self._played_while_told(F("best_began_at"), F("best_at"))

    def shown_attempts(self) -> ProgressQuerySet:
        """The progress whose unfinished route the owner may see."""
        return self._played_while_told(F("route_began_at"), F("route_at")).exclude(route="")

    def _played_while_told(self, began: F, ended: F) -> ProgressQuerySet:
        told = Q(player__memberships__told__lte=began)
        told_before = Q(player__memberships__spells__start__lte=began, player__memberships__spells__end__gt=ended)
        return Progress.objects.filter(told | told_before, player__memberships__group=self, board__hidden=False)


class Lesson(models.Model):
    """A set that a group has been given."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="lessons", db_index=False)
    board_set = models.ForeignKey(BoardSet, models.PROTECT, related_name="lessons")
    kept_boards = models.JSONField("by number, boards that keep their column even if the set loses them", default=list)

    # Added by `Group.lessons_with_boards`.
    boards: list[Board]
    playable: set[int]

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "board_set"], name="a_set_once_a_group")]

    def __str__(self) -> str:
        return self.board_set.public_title


class MemberQuerySet(models.QuerySet["Member"]):
    def of(self, player: Player | None) -> Self:
        """Latest first, with all that it takes to name each group."""
        mine = self.filter(player=player) if player else self.none()
        return mine.select_related("group__owner", "group__board_set").order_by("-pk")

    def in_open_groups(self) -> Self:
        return self.filter(group__closed=None)

    def guests(self) -> Self:
        """Only their personal codes open anything."""
        return self.filter(player__user=None)


class Member(models.Model):
    """Closing a group freezes its members. Once it reopens, each stays so until they have been told."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    nickname = models.CharField(max_length=LONGEST_NICKNAME)
    key = models.TextField("what all the ways of typing the nickname have in common")
    code = models.CharField(max_length=codes.PERSONAL_LENGTH, unique=True, default=codes.new_personal_code)
    joined = models.DateTimeField(default=timezone.now)
    told = models.DateTimeField("when they were told what the group shows of them from then on", null=True)
    is_frozen = models.BooleanField("the group shows nothing that they play now", default=False)
    final = models.JSONField("while frozen, a board's number and an outcome for each board begun", default=list)
    banked = models.JSONField("in a league, the days' results that their player no longer supplies", default=dict)
    counts_from = models.DateField("in a league that reopened, the day on which they carried on", null=True)
    moved_from = models.BigIntegerField("number of the guest whom its code last took it from", null=True, db_index=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "player"], name="once_in_a_group"),
            models.UniqueConstraint(fields=["group", "key"], name="one_member_a_nickname"),
        ]

    def __str__(self) -> str:
        return self.nickname

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    @property
    def must_be_told(self) -> bool:
        return not self.told and not self.group.closed and not self.group.hidden

    @property
    def name_for_others(self) -> str:
        return _("Someone") if self.player.suspended else self.nickname

    @property
    def name_for_self(self) -> str:
        """The owner may have chosen the nickname, so it goes with the rest of a paused group's words."""
        return _("a member") if self.group.hidden else self.nickname

    @property
    def final_outcomes(self) -> dict[int, Outcome]:
        return {board: Outcome(*outcome) for board, *outcome in self.final}

    def keep_final(self, outcomes: dict[int, Outcome]) -> None:
        self.final = [[board, *outcome] for board, outcome in sorted(outcomes.items())]


class Spell(models.Model):
    """From when a member was told until their group closed. The routes that they made then stay open to its owner."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="spells")
    start = models.DateTimeField()
    end = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.member} from {self.start}"
