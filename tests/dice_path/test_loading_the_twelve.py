from dataclasses import replace

import pytest

from games.dice_path.chapters import read_board
from games.dice_path.models import Board
from games.dice_path.services import twelve as loader
from games.players.models import Standing
from tests.moves import finish

pytestmark = pytest.mark.usefixtures("twelve")


def load_with_board_one(monkeypatch, **changes):
    monkeypatch.setattr(loader, "read_board", lambda n: replace(read_board(n), **(changes if n == 1 else {})))
    loader.load_twelve()


def test_a_new_title_keeps_the_board(monkeypatch):
    before = Board.objects.get(number=1)
    load_with_board_one(monkeypatch, title="Renamed")
    assert Board.objects.count() == 12
    assert Board.objects.get(pk=before.pk).title == "Renamed"


def test_a_changed_file_retires_its_board_and_keeps_unlocks(monkeypatch, ada):
    finish(ada, 1)
    load_with_board_one(monkeypatch, flag_face=None)
    assert Board.objects.get(retired=True).progress.get().stars == 3
    assert ada.get("/path/2/").status_code == 200
    assert ada.get("/path/").context["journey"].stars == 0
    assert not Standing.objects.on("path").exists()


def test_a_file_changed_back_brings_its_results_back(monkeypatch, ada):
    finish(ada, 1)
    load_with_board_one(monkeypatch, flag_face=None)
    load_with_board_one(monkeypatch)
    assert Standing.objects.on("path").get().figures["stars"] == 3
