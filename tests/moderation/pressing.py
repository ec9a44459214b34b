"""Shorthand for reporting, and for the queue's buttons."""

from django.utils import timezone

from dicesite.moderation.models import Action
from games.dice_path.models import Board


def report(client, thing, reason="Rude"):
    address = f"{thing.get_absolute_url()}report/" if isinstance(thing, Board) else f"/report/{thing.name}/"
    return client.post(address, {"reason": reason})


def settle(staff, thing, action, **more):
    address = f"board/{thing.slug}" if isinstance(thing, Board) else f"player/{thing.pk}"
    reply = staff.post(f"/staff/reports/{address}/", {"action": action, "seen": timezone.now().isoformat(), **more})
    thing.refresh_from_db()
    return reply


def undo(staff, kind):
    return staff.post(f"/staff/log/{Action.objects.filter(kind=kind).latest('pk').pk}/undo/")


def waiting(staff):
    return [case.work or case.player for case in staff.get("/staff/reports/").context["cases"]]
