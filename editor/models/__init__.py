"""Drafts and their jobs, and what players say of published boards."""

from .draft import Draft
from .job import Heartbeat, Job, JobQuerySet, Queue
from .opinions import Like, Report

__all__ = ["Draft", "Heartbeat", "Job", "JobQuerySet", "Like", "Queue", "Report"]
