import pytest

from games.five_dice.table_file import TableFile
from tests.live_site import eventually


@pytest.fixture
def builds(monkeypatch, table):
    builds = []
    monkeypatch.setattr("games.engines.five_dice.solve", lambda: builds.append(1) or table)
    return builds


def test_a_missing_table_is_built_once_in_the_background(tmp_path, builds, table):
    file = TableFile(tmp_path / "table.bin")
    assert eventually(file.if_ready).expected_score == table.expected_score
    assert TableFile(file.path).if_ready().expected_score == table.expected_score
    assert len(builds) == 1


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-4], lambda data: data[:33] + b"!" + data[34:]]
)
def test_a_damaged_file_is_rebuilt(tmp_path, builds, damage):
    whole = TableFile(tmp_path / "whole.bin")
    whole.get()
    (tmp_path / "damaged.bin").write_bytes(damage(whole.path.read_bytes()))
    TableFile(tmp_path / "damaged.bin").get()
    assert (tmp_path / "damaged.bin").read_bytes() == whole.path.read_bytes()


def test_an_unwritable_folder_keeps_the_table_in_memory(tmp_path, builds, table):
    (tmp_path / "file").touch()
    assert TableFile(tmp_path / "file/table.bin").get() is table
