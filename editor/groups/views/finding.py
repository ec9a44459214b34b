"""Finds the group, member or board that an address names, for those who may see it."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from editor.groups.models import Group, Lesson, Member
from games.dice_path.models import Board
from games.players.visitors import player_of


def group_named(slug: str, **only: object) -> Group:
    return get_object_or_404(Group.objects.select_related("owner", "board_set"), slug=slug, **only)


def owned(request: HttpRequest, slug: str) -> Group:
    return group_named(slug, owner=player_of(request))


def with_results(request: HttpRequest, slug: str) -> Group:
    group = owned(request, slug)
    group.check_not_hidden()
    return group


def owned_class(request: HttpRequest, slug: str) -> Group:
    group = with_results(request, slug)
    if group.is_league:
        raise Http404
    return group


def member_of(group: Group, number: int) -> Member:
    return get_object_or_404(group.members.select_related("player"), pk=number)


def board_of(group: Group, slug: str) -> tuple[Lesson, Board]:
    """In the current set if it is there, and otherwise in the latest that has it."""
    latest_first = group.lessons_with_boards()[::-1]
    for lesson in sorted(latest_first, key=lambda lesson: lesson.board_set != group.board_set):
        for board in lesson.boards:
            if board.slug == slug and not board.hidden:
                return lesson, board
    raise Http404
