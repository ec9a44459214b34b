"""The fields that put a board in a set, the site's own sets and players' newest boards, for pages outside this app."""

from typing import Any

from django import template

from editor.sets.forms import ChoosingForm, PlacingForm
from editor.sets.models import BoardSet
from editor.sets.presenters import covers
from games.dice_path.models import Board

NEWEST = 4
register = template.Library()


@register.inclusion_tag("sets/choosing.html", takes_context=True)
def choosing_fields(context: template.Context) -> dict[str, Any]:
    sets = list(context["me"].sets.order_by("-updated"))
    form = ChoosingForm(initial={"link_only": "yes"})
    return {"sets": sets, "chosen": sets[0] if sets else None, "form": form}


@register.inclusion_tag("sets/placing.html", takes_context=True)
def placing_fields(context: template.Context) -> dict[str, Any]:
    """Starts as the last board was published, since a set's boards come one after another, or with a set made since."""
    author = context["me"]
    last, sets = author.boards.order_by("pk").last(), author.sets.order_by("-updated")
    made_since = (sets.filter(created__gt=last.created) if last else sets).first()
    chosen = made_since or (last and sets.filter(entries__board=last).first())
    latest = made_since or last
    form = PlacingForm(initial={"link_only": "yes" if latest and latest.link_only else "no"})
    fields = {"form": form, "sets": sets, "chosen": chosen, "optional": True}
    if refused := context.get("placing"):
        form.initial["link_only"] = "yes" if refused["link_only"] else "no"
        fields |= {"chosen": sets.filter(slug=refused["set"]).first(), "refused": refused}
    return fields


@register.inclusion_tag("sets/covers.html", takes_context=True)
def shipped_sets(context: template.Context) -> dict[str, Any]:
    return {"covers": covers(BoardSet.objects.listed().shipped().order_by("-pk"), context["me"] or None)}


@register.simple_tag(takes_context=True)
def newest_boards(context: template.Context) -> list[Board]:
    boards = Board.objects.in_gallery().by_players().with_stars_of(context["me"] or None)
    return list(boards.select_related("author").order_by("-created", "-id")[:NEWEST])
