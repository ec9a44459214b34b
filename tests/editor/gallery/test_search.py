from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.dice_path.models import Board, Kind


def publish(title):
    figures = {"par": 2, "two_star": 4, "difficulty_score": 1, "size": 3}
    Board.objects.create(kind=Kind.PUBLISHED, title=title, layout="S . F", **figures)


def found(client, words):
    return [board.title for board in client.get("/boards/", {"q": words}).context["page"]]


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("مَتَاهَةُ", "متاهة"),
        ("متاهة", "مَتَاهَةُ"),
        ("متـــاهة", "متاهة"),
        ("أحجار", "احجار"),
        ("کوچک", "كوچك"),
        ("تاس\u200cها", "تاسها"),
        ("מָבוֹךְ", "מבוך"),
        ("ܫܠܳܡܳܐ", "ܫܠܡܐ"),
        ("ज़मीन", "जमीन"),
        ("葛\U000e0100城", "葛城"),
        ("Ada’s maze", "ada's"),
    ],
)
def test_optional_marks_do_not_matter(guest, title, words):
    publish(title)
    assert found(guest, words) == [title]


@pytest.mark.parametrize(("title", "words"), [("कुल", "कल"), ("ガラス", "カラス"), ("ป่า", "ปา")])
def test_marks_that_spell_another_word_do(guest, title, words):
    publish(title)
    assert found(guest, words) == []
    assert found(guest, title) == [title]


def test_a_board_stored_with_its_marks_is_found_after_migrating(guest):
    publish("مَتَاهَةُ")
    Board.objects.update(search_text="مَتَاهَةُ ada")
    migration = import_module("games.dice_path.migrations.0002_search_without_marks")
    migration.refresh_search_text(apps, SimpleNamespace(connection=connection))
    assert found(guest, "متاهة ada") == ["مَتَاهَةُ"]
