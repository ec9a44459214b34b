"""What earlier releases stored in English, or did not store, after the migrations that carry it forward."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from editor.models import Draft, Job
from editor.solving.results import Findings
from games.dice_path.models import Board, Kind, Progress
from games.dice_path.streak import streak_of
from games.engines.dice_path import parse
from tests.moves import new_draft, publish, work

NO_ENGLISH = "editor.migrations.0003_no_stored_english"
SHAPES_AND_STREAKS = "games.dice_path.migrations.0010_fill_shapes_and_streaks"


def migrate(name):
    for operation in import_module(name).Migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))


def test_a_board_with_no_route_is_explained_again(ada):
    draft = new_draft(ada, "S # F")
    work()
    why = [{"cause": "The flag is walled off by rocks.", "line": None, "squares": [[0, 2]]}]
    draft.jobs.update(answer=draft.jobs.get().answer | {"why": why})
    migrate(NO_ENGLISH)
    assert "Queued" in ada.get(draft.get_absolute_url()).text
    work()
    assert why[0]["cause"] in ada.get(draft.get_absolute_url()).text


def test_a_solved_board_keeps_its_answer(ada):
    draft = new_draft(ada, "S . F")
    work()
    migrate(NO_ENGLISH)
    assert Findings(draft).solution.par == 2


def test_a_surprise_still_says_all_that_it_missed(ada):
    missed = [
        "Its par is only 1.",
        "It has no flag face.",
        "It has no gems.",
        "Its flag face could go without changing par.",
        "Its total could go without changing par.",
        "It is easy, not fiendish.",
        "It has 1,200 best routes.",
        "Its best route leaves much of the floor unused.",
        "Its best route goes round every stamp.",
    ]
    draft = new_draft(ada, "S . F")
    draft.jobs.create(kind=Job.Kind.SURPRISE, layout=draft.layout, state=Job.State.DONE, answer={"missed": missed})
    migrate(NO_ENGLISH)
    assert Findings(draft).missed == missed


@pytest.mark.parametrize(
    ("typed", "stored", "title", "search_text"),
    [
        ("", {"title": "Untitled board"}, "", "ada"),
        ("Untitled board", {}, "Untitled board", "untitled board ada"),
        ("Mine", {"title": "Withdrawn board", "author": None, "listed": False}, "", ""),
        ("Withdrawn board", {"listed": False}, "Withdrawn board", "withdrawn board ada"),
    ],
)
def test_only_a_title_that_the_site_gave_is_emptied_and_each_reads_as_before(ada, typed, stored, title, search_text):
    board = publish(ada, "S . F", title=typed)
    for name, value in stored.items():
        setattr(board, name, value)
    board.save()
    migrate(NO_ENGLISH)
    after = Board.objects.get()
    assert (after.title, after.search_text, str(after)) == (title, search_text, board.title)


def test_a_copys_draft_loses_the_title_that_the_site_gave_its_source(ada):
    board = publish(ada, "S . F", title="")
    Board.objects.update(title="Untitled board")
    ada.post(f"{board.get_absolute_url()}copy/")
    migrate(NO_ENGLISH)
    assert Draft.objects.get(source=board).title == ""


def test_a_practice_board_gets_its_shape_from_its_title(db):
    for kind in (Kind.PRACTICE, Kind.PUBLISHED):
        Board.objects.add_solved_here(parse("title: Paper bench\nS . F"), kind=kind)
    migrate(SHAPES_AND_STREAKS)
    assert dict(Board.objects.values_list("kind", "shape")) == {Kind.PRACTICE: "bench", Kind.PUBLISHED: ""}


def test_each_player_keeps_their_streaks(ada, bob):
    now, day = timezone.now(), timedelta(days=1)
    boards = [
        Board.objects.add_solved_here(parse("S . F"), kind=Kind.DAILY, date=(now - ago * day).date())
        for ago in range(8)
    ]
    # How many days ago each board was, and how many days later it was finished.
    for player, finishes in [(ada.player, {7: 0, 6: 1, 5: 0, 4: 2, 3: 0, 2: 0}), (bob.player, {1: 0, 0: 0})]:
        for ago, late in finishes.items():
            began = now - ago * day
            Progress.objects.create(
                player=player, board=boards[ago], began_at=began, first_finish_at=began + late * day
            )
    migrate(SHAPES_AND_STREAKS)
    assert [streak_of(ada.player), streak_of(bob.player)] == [(0, 3), (2, 2)]
