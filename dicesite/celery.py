"""The Celery app: Redis where there is one, and otherwise a queue of files in the data folder."""

from typing import Any

from celery import Celery
from django.conf import settings

# Tasks that the scheduler starts, with the seconds between runs.
CHORES = [
    ("five_dice.judge_waiting", 60),
    ("dice_path.prepare_daily", 60),
    ("dice_path.replenish_stock", 20),
    ("five_dice.tell_those_who_went_away", 60),
    ("dicesite.remind", 60),
    ("dicesite.prune", 600),
    ("five_dice.close_idle_games", 600),
]


def _broker() -> dict[str, Any]:
    if settings.REDIS_URL:
        return {
            "broker_url": settings.REDIS_URL,
            "broker_transport_options": {"socket_timeout": 5, "socket_connect_timeout": 5},
        }
    folder = settings.DATA_FOLDER / "queue"
    folder.mkdir(exist_ok=True)
    return {
        "broker_url": "filesystem://localhost/",
        "broker_transport": "dicesite.serving.file_queue:Transport",
        "broker_transport_options": {"data_folder_in": str(folder), "polling_interval": 0.1},
    }


app = Celery("dicesite")
app.conf.update(
    **_broker(),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_default_queue="slow",
    task_ignore_result=True,
    task_publish_retry=False,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    beat_schedule={task: {"task": task, "schedule": every, "options": {"expires": every}} for task, every in CHORES},
    beat_schedule_filename=str(settings.DATA_FOLDER / "schedule"),
)
app.set_default()
app.autodiscover_tasks()
