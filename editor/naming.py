"""Finds and clears the public words that would keep a deleted player's name, or a title that they erased."""

import re
from collections.abc import Iterable

from django.db.models import QuerySet

from games.dice_path.models import Board
from games.players.models import Player
from games.web.text import searchable

from .models import Draft
from .sets.models import BoardSet

Work = Board | BoardSet


def copies_of(boards: QuerySet[Board]) -> list[Board]:
    """Published copies, and copies of those. Each began with its source's title."""
    found: list[Board] = []
    generation = list(boards)
    while generation := list(Board.objects.filter(source__in=generation)):
        found += generation
    return found


def works_naming(player: Player, names: list[str]) -> list[Work]:
    boards = player.boards.order_by("pk")
    works = dict.fromkeys([*boards, *player.sets.order_by("pk"), *copies_of(boards)])
    return [work for work in works if _names(work.title, names) or _names(work.note, names)]


def clear_names(works: Iterable[Work], names: list[str]) -> None:
    for work in works:
        work.refresh_from_db()
        if _names(work.title, names):
            work.title = work.UNTITLED
        if _names(work.note, names):
            work.note = ""
        work.save(update_fields=["title", "note", "search_text"])


def clear_inherited_titles(boards: QuerySet[Board]) -> None:
    """Before these boards' titles are erased. A copy that has been given a title of its own keeps it."""
    titles, copies = [board.title for board in boards], copies_of(boards)
    for copy in copies:
        if _repeats(copy.title, titles):
            copy.title = Board.UNTITLED
            copy.save(update_fields=["title", "search_text"])
    for draft in Draft.objects.filter(source__in=[*boards, *copies]):
        if _repeats(draft.title, titles):
            # A new version, so that an open editor cannot save the title back unasked.
            Draft.objects.filter(pk=draft.pk).update(title="", version=draft.version + 1, writer="")


def _names(text: str, names: list[str]) -> bool:
    return any(searchable(name) in searchable(text) for name in names)


def _repeats(text: str, titles: list[str]) -> bool:
    """As whole words, in scripts that part them."""
    patterns = (rf"(?<![a-z0-9]){re.escape(searchable(title))}(?![a-z0-9])" for title in titles if searchable(title))
    return any(re.search(pattern, searchable(text)) for pattern in patterns)
