"""Drafts, the questions about them that workers answer, and the workers' heartbeats."""

from datetime import timedelta
from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.dice_path.models import Board
from games.engines import dice_path
from games.engines.dice_path.faults import Fault, faults
from games.players.models import Player, new_slug


class Draft(models.Model):
    """A grid as it was drawn, valid or not."""

    slug = models.SlugField(unique=True, default=new_slug)
    author = models.ForeignKey(Player, models.CASCADE, related_name="drafts")
    title = models.CharField(max_length=60, blank=True)
    layout = models.TextField()
    version = models.PositiveIntegerField(default=1)
    updated = models.DateTimeField(default=timezone.now)
    published_as = models.ForeignKey(Board, models.PROTECT, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.title or "Untitled board"

    def get_absolute_url(self) -> str:
        return reverse("editor:draft", args=[self.slug])

    @property
    def puzzle(self) -> dice_path.Board:
        puzzle, _ = dice_path.read(self.layout)
        assert puzzle
        return puzzle

    @property
    def faults(self) -> list[Fault]:
        return faults(self.puzzle)

    def job(self, kind: "Job.Kind") -> "Job | None":
        """The job about the layout as it is now. An answer about an earlier one is never shown."""
        return self.jobs.filter(kind=kind, layout=self.layout).first()


class Queue(models.TextChoices):
    PAR = "par"
    SLOW = "slow"


class JobQuerySet(models.QuerySet["Job"]):
    def on(self, queue: str) -> Self:
        return self.filter(kind=Job.Kind.PAR) if queue == Queue.PAR else self.exclude(kind=Job.Kind.PAR)

    def waiting(self, queue: str, author: int) -> Self:
        return self.on(queue).filter(draft__author_id=author, state=Job.State.QUEUED).order_by("since")


class Job(models.Model):
    """One question about one draft. This row is the truth: the queue only wakes a worker."""

    class Kind(models.TextChoices):
        PAR = "par"
        PIECES = "pieces"
        SURPRISE = "surprise"

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="jobs", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    layout = models.TextField()
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    since = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    question = models.JSONField(default=dict)
    answer = models.JSONField(default=dict)

    objects = JobQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "kind"], name="one_job_a_kind")]

    def __str__(self) -> str:
        return f"{self.kind} of {self.draft}: {self.state}"

    @property
    def queue(self) -> Queue:
        return Queue.PAR if self.kind == self.Kind.PAR else Queue.SLOW

    @property
    def pending(self) -> bool:
        return self.state in (self.State.QUEUED, self.State.RUNNING)

    @cached_property
    def unattended(self) -> bool:
        """Whether it has waited a while with no worker to take it."""
        waited = self.pending and timezone.now() - self.since > timedelta(seconds=3)
        return waited and self.queue not in Heartbeat.objects.living_queues()


class HeartbeatQuerySet(models.QuerySet["Heartbeat"]):
    def living_queues(self) -> set[str]:
        recently = timezone.now() - 3 * Heartbeat.EVERY
        return set(self.filter(at__gte=recently).values_list("queue", flat=True))


class Heartbeat(models.Model):
    """When a worker on a queue was last alive."""

    EVERY = timedelta(seconds=3)

    queue = models.CharField(primary_key=True, max_length=10, choices=Queue)
    at = models.DateTimeField()

    objects = HeartbeatQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.queue} at {self.at}"
