"""The questions about drafts that workers answer, and the workers' heartbeats."""

from datetime import timedelta
from functools import cached_property
from typing import Self

from django.db import models
from django.utils import timezone

from .draft import Draft


class Queue(models.TextChoices):
    PAR = "par"
    SLOW = "slow"


class JobQuerySet(models.QuerySet["Job"]):
    def on(self, queue: str) -> Self:
        return self.filter(kind=Job.Kind.PAR) if queue == Queue.PAR else self.exclude(kind=Job.Kind.PAR)

    def about(self, draft: Draft) -> dict[str, "Job"]:
        """The jobs about the layout as it is now, by kind. An answer about an earlier one is never shown."""
        return {job.kind: job for job in self.filter(draft=draft, layout=draft.layout)}

    def waiting(self, queue: str, author: int) -> Self:
        return self.on(queue).filter(draft__author_id=author, state=Job.State.QUEUED).order_by("since", "pk")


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
        """Whether no worker is there to take it. On a new site, the first is given a moment to start."""
        if not self.pending:
            return False
        beat = Heartbeat.objects.filter(queue=self.queue).first()
        return not beat.alive if beat else timezone.now() - self.since > Heartbeat.EVERY


class HeartbeatQuerySet(models.QuerySet["Heartbeat"]):
    def note(self, part: str) -> None:
        """`part` is a queue, or another part of the site that says it is alive."""
        row = Heartbeat(queue=part, at=timezone.now())
        self.bulk_create([row], update_conflicts=True, unique_fields=["queue"], update_fields=["at"])

    def living_queues(self) -> set[str]:
        return {beat.queue for beat in self.all() if beat.alive}


class Heartbeat(models.Model):
    """When a worker on a queue, or another part of the site, was last alive."""

    EVERY = timedelta(seconds=3)

    queue = models.CharField(primary_key=True, max_length=10, choices=Queue)
    at = models.DateTimeField()

    objects = HeartbeatQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.queue} at {self.at}"

    @property
    def alive(self) -> bool:
        return timezone.now() - self.at < 3 * self.EVERY
