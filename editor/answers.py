"""What a worker does for each kind of job."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from games.engines import dice_path

from .models import Job


def par(job: Job) -> dict[str, Any]:
    return {"solution": asdict(dice_path.solve(dice_path.parse(job.layout)))}


ANSWERS: dict[str, Callable[[Job], dict[str, Any]]] = {Job.Kind.PAR: par}
