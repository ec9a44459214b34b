"""What the owner of a class does in a lesson: choose a set, follow a member's route, and solve a board together."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from editor.groups.forms import LessonForm, RouteForm
from editor.groups.presenters import ways
from editor.groups.services import groups, lessons
from editor.services.lookalikes import count_as_help, helped_on, is_todays
from editor.sets.views.finding import set_named
from games.dice_path.forms import Move
from games.dice_path.presenters.play import Playable
from games.dice_path.presenters.review import ReviewPresenter
from games.dice_path.services.progress import count_hint
from games.dice_path.views.play import HINTS, PlayView
from games.dice_path.words.play import goal
from games.engines import dice_path
from games.web.errors import Problem, cleaned

from .finding import board_of, member_of, owned_class


@require_http_methods(["GET", "HEAD", "POST"])
def choose_set(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned_class(request, slug)
    groups.check_open(group)
    if request.method == "POST":
        board_set = set_named(cleaned(LessonForm(request.POST))["set"])
        lessons.make_current(group.owner, group, board_set)
        messages.info(request, _("The group is now playing “%(set)s”.") % {"set": board_set})
        return redirect("groups:results", slug)
    return render(request, "groups/sets.html", {"group": group, "ways": ways.next_sets(group)})


@require_POST
def take_out_set(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned_class(request, slug)
    lessons.take_out(group.owner, group, cleaned(LessonForm(request.POST))["set"])
    return redirect("groups:results", slug)


@require_http_methods(["GET", "HEAD", "POST"])
def route(request: HttpRequest, slug: str, number: int, board: str) -> HttpResponse:
    """It is help, so GET says what it costs in hints, and POST pays."""
    group = owned_class(request, slug)
    member, (lesson, shown) = member_of(group, number), board_of(group, board)
    back = f"{reverse('groups:results', args=[slug])}?set={lesson.board_set.slug}"
    if is_todays(shown.puzzle):
        raise Problem(_("That is today’s daily board, so its routes stay hidden until midnight UTC."), 403, back=back)
    theirs = {"player": member.player, "board": shown}
    finish = group.shown_finishes().filter(**theirs).values_list("best_route", flat=True).first()
    latest = group.shown_attempts().filter(**theirs).values_list("route", flat=True).first()
    asked = cleaned(RouteForm(request.GET))
    chosen = (latest or finish) if asked["latest"] else (finish or latest)
    if not chosen:
        raise Problem(_("They have no route on this board to show just now."), 404, back=back)
    if request.method == "POST":
        count_as_help(group.owner, shown.puzzle, shown)
        return redirect(request.get_full_path())
    context: dict[str, Any] = {"group": group, "member": member, "board": shown, "back": back}
    if helped_on(group.owner, shown.puzzle, shown):
        return render(request, "groups/route_price.html", context)
    HINTS.spend(group.owner_id)
    context["review"] = ReviewPresenter(dice_path.play(shown.puzzle, chosen), False, asked["at"])
    context |= {"asked": {"latest": 1} if asked["latest"] else {}, "has_both": finish and latest}
    return render(request, "groups/route.html", context)


class ProjectorView(PlayView):
    """The class's rolls are nobody's result, so only a hint is stored."""

    template_name = "groups/projector.html"

    def dispatch(self, request: HttpRequest, slug: str, board: str) -> HttpResponseBase:
        self.group = owned_class(request, slug)
        self.lesson, self.board = board_of(self.group, board)
        puzzle = self.board.puzzle
        self.playable = Playable(puzzle, request.path, goal(puzzle), self.board.par, self.board.two_star)
        return super().dispatch(request)

    def get_context_data(self) -> dict[str, Any]:
        boards = self.lesson.boards
        later = [each for each in boards[boards.index(self.board) + 1 :] if each.pk in self.lesson.playable]
        return {"group": self.group, "shown": self.board, "following": next(iter(later), None)}

    def count_hint(self, move: Move) -> None:
        if self.board.author_id != self.group.owner_id:
            count_hint(self.group.owner, self.board, move.attempt.position)
