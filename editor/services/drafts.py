"""Starting and changing drafts."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from editor.models import Draft, Job
from editor.services.lookalikes import count_as_help
from editor.solving import jobs
from games.dice_path.models import Board
from games.engines import dice_path
from games.players.limits import HOUR, MINUTE, Limit
from games.players.models import Player
from games.web.errors import Problem

SOLVES = Limit("solves", 600, MINUTE, gettext_lazy("The limit is %(most)d solves a minute."))
NEW_DRAFTS = Limit("new_drafts", 120, HOUR, gettext_lazy("The limit is %(most)d new drafts an hour."))
MOST_DRAFTS = 200
PUBLISHED_ELSEWHERE = gettext_lazy("This draft was published in another tab.")


class Conflict(Exception):
    """The draft was changed elsewhere since this page last had it."""


def blank(size: int = 6) -> dice_path.Board:
    floor = dice_path.Board(("." * size,) * size)
    return floor.painted("S", dice_path.Square(0, 0)).painted("F", dice_path.Square(size - 1, size - 1))


def start(author: Player, puzzle: dice_path.Board, note: str = "", source: Board | None = None) -> Draft:
    with author.locked():
        draft = _new(author, title=puzzle.title, layout=puzzle.layout, note=note, source=source)
        _solve(draft)
    return draft


def start_all(author: Player, puzzles: list[dice_path.Board], note: str = "") -> list[Draft]:
    """All or none. They are listed and solved in the order given."""
    with author.locked():
        _check_room(author, len(puzzles))
        # The list of drafts has the latest first, so the last is made first.
        now = timezone.now()
        made = [_new(author, title=each.title, layout=each.layout, note=note, updated=now) for each in puzzles[::-1]]
        made.reverse()
        for draft in made:
            _solve(draft)
    return made


def start_surprise(author: Player, **wish: Any) -> Draft:
    with author.locked():
        draft = _new(author, layout=blank(wish["size"]).layout)
        jobs.ask(draft, Job.Kind.SURPRISE, seed=secrets.token_hex(8), **wish)
    return draft


def save(draft: Draft, content: dict[str, str], version: int, page: str, earlier_page: str = "") -> None:
    """`content` is the title, note and layout. `page` is a page's id and its count of changes, such as `k3x-12`.

    A reply can be lost, so a save may follow one that it has not heard of, if that held less of the same page's work.
    `earlier_page` names work that was taken over from a page before this one.
    """
    with _current(draft):
        changed = {name for name, value in content.items() if getattr(draft, name) != value}
        if not changed:
            return
        if version != draft.version and not any(_includes(each, draft.writer) for each in (page, earlier_page)):
            raise Conflict
        _store(draft, page, **content)
        if "layout" in changed:
            draft.jobs.exclude(kind=Job.Kind.PAR).delete()
            _solve(draft)


def rename(draft: Draft, title: str) -> None:
    with _current(draft):
        if title != draft.title:
            _store(draft, "", title=title)


def retry(draft: Draft) -> None:
    with _current(draft):
        SOLVES.spend(draft.author_id)
        for job in Job.objects.about(draft).values():
            if job.state == Job.State.FAILED:
                jobs.ask(draft, Job.Kind(job.kind), **job.question)


def delete(draft: Draft) -> None:
    with _current(draft):
        draft.delete()


def _includes(later: str, earlier: str) -> bool:
    (page, _, count), (same_page, _, fewer) = later.partition("-"), earlier.partition("-")
    return bool(page) and page == same_page and int(count or 0) >= int(fewer or 0)


@contextmanager
def _current(draft: Draft) -> Iterator[None]:
    with draft.author.locked():
        try:
            draft.refresh_from_db()
        except Draft.DoesNotExist as error:
            raise Problem(_("This draft was deleted in another tab."), 410) from error
        if draft.published_as_id:
            raise Problem(PUBLISHED_ELSEWHERE, 410)
        yield


def _check_room(author: Player, wanted: int) -> None:
    over = author.drafts.unpublished().count() + wanted - MOST_DRAFTS
    if over > 0:
        cause = ngettext(
            "The limit is %(most)d drafts. Delete one first.",
            "The limit is %(most)d drafts. Delete %(over)d first.",
            over,
        )
        raise Problem(cause % {"most": MOST_DRAFTS, "over": over}, back="/editor/")


def _new(author: Player, **content: Any) -> Draft:
    _check_room(author, 1)
    NEW_DRAFTS.spend(author.pk)
    return Draft.objects.create(author=author, **content)


def _store(draft: Draft, page: str, **content: str) -> None:
    for name, value in content.items():
        setattr(draft, name, value)
    draft.version, draft.writer, draft.updated = draft.version + 1, page, timezone.now()
    draft.save()


def _solve(draft: Draft) -> None:
    if draft.faults:
        draft.jobs.all().delete()
    else:
        SOLVES.spend(draft.author_id)
        count_as_help(draft.author, draft.puzzle)
        jobs.ask(draft, Job.Kind.PAR)
