"""Finds and clears the public words that would keep a deleted player's name, or a title that they erased."""

import re
from collections.abc import Iterable

from django.db.models import F

from games.dice_path.models import Board
from games.players.models import Player
from games.web.text import searchable

from .models import Draft
from .sets.models import BoardSet

Work = Board | BoardSet


def copies_of(boards: list[Board]) -> list[Board]:
    """Published copies, and copies of those. Each began with its source's title."""
    found: list[Board] = []
    generation = boards
    while generation := list(Board.objects.filter(source__in=generation).select_related("author")):
        found += generation
    return found


def works_naming(player: Player, names: list[str]) -> list[Work]:
    works: list[Work] = [*player.boards.order_by("pk"), *player.sets.order_by("pk")]
    return [work for work in works if _holds(f"{work.title}\n{work.note}", _with_their_parts(names))]


def clear_names(works: Iterable[Work], names: list[str]) -> None:
    chosen = list(works)
    board_numbers = [work.pk for work in chosen if isinstance(work, Board)]
    set_numbers = [work.pk for work in chosen if isinstance(work, BoardSet)]
    boards = list(Board.objects.filter(pk__in=board_numbers).select_related("author"))
    clear_inherited_titles([board for board in boards if _holds(board.title, _with_their_parts(names))])
    for board in boards:
        _clear(board, names)
    _store_words(boards)
    for board_set in BoardSet.objects.filter(pk__in=set_numbers):
        _clear(board_set, names)
        board_set.save(update_fields=["title", "note", "search_text"])


def clear_inherited_titles(boards: list[Board]) -> None:
    """Before these boards' titles are erased. A copy that has been given a title of its own keeps it."""
    titles, copies = [board.title for board in boards], copies_of(boards)
    inheriting = [copy for copy in copies if _holds(copy.title, titles)]
    for copy in inheriting:
        copy.title = ""
    _store_words(inheriting)
    drafts = Draft.objects.filter(source__in=[*boards, *copies])
    # A new version, so that an open editor cannot save the title back unasked.
    Draft.objects.filter(pk__in=[draft.pk for draft in drafts if _holds(draft.title, titles)]).update(
        title="", version=F("version") + 1, writer=""
    )


def _store_words(boards: list[Board]) -> None:
    """Saves the titles and notes of many boards at once, with what search makes of them."""
    for board in boards:
        board.refresh_search_text()
    Board.objects.bulk_update(boards, ["title", "note", "search_text"])


def _clear(work: Work, names: list[str]) -> None:
    if _holds(work.title, _with_their_parts(names)):
        work.title = ""
    if _holds(work.note, _with_their_parts(names)):
        work.note = ""


def _with_their_parts(names: list[str]) -> list[str]:
    """Mia Okafor is also Mia, and Okafor."""
    parts = (part for name in names for part in re.findall(r"[^\W\d_]{3,}", name))
    return [*names, *parts]


def _holds(text: str, phrases: list[str]) -> bool:
    """As whole words, in the scripts with capitals. Most of the others put nothing between their words."""
    text = searchable(text)
    for phrase in filter(None, map(searchable, phrases)):
        for found in re.finditer(re.escape(phrase), text):
            before, after = text[: found.start()][-1:], text[found.end() :][:1]
            if not _continues_a_word(before) and not _continues_a_word(after):
                return True
    return False


def _continues_a_word(character: str) -> bool:
    return character.islower() or character.isdecimal()
