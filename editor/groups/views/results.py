"""A group's results, for its owner."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from editor.groups.forms import GroupForm
from editor.groups.models import Group, Lesson
from editor.groups.presenters.grid import Grid
from editor.groups.presenters.league import Table
from games.web.lanes import Lane, lane

from .finding import owned, owned_class


@require_safe
def results(request: HttpRequest, slug: str) -> HttpResponse:
    """A paused group has none, but its owner can still close or delete it."""
    group = owned(request, slug)
    context: dict[str, object] = {"group": group, "form": GroupForm(initial={"name": group.name})}
    if group.is_league and not group.hidden:
        context["table"] = Table(group, group.owner)
    elif not group.hidden:
        lessons = group.lessons_with_boards()
        lesson = _asked_for(request, group, lessons)
        context |= {"lessons": lessons, "lesson": lesson, "grid": Grid(group, [lesson])}
    return render(request, "groups/results.html", context)


@require_safe
def grid(request: HttpRequest, slug: str) -> HttpResponse:
    """The results page polls this, naming the stamp of what it shows."""
    group = owned_class(request, slug)
    now = Grid(group, [_asked_for(request, group, group.lessons_with_boards())])
    if request.GET.get("seen") == now.stamp:
        return HttpResponse(status=204)
    return render(request, "groups/grid_update.html", {"group": group, "grid": now})


@lane(Lane.SLOW)
@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned_class(request, slug)
    name = f"{slugify(group.name, allow_unicode=True) or 'group'}-results.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(Grid(group, group.lessons_with_boards()).as_csv(), "text/csv; charset=utf-8", headers=headers)


def _asked_for(request: HttpRequest, group: Group, lessons: list[Lesson]) -> Lesson:
    """The current one, unless the address names another."""
    named = [lesson for lesson in lessons if lesson.board_set.slug == request.GET.get("set")]
    current = [lesson for lesson in lessons if lesson.board_set == group.board_set]
    return (named or current or lessons)[-1]
