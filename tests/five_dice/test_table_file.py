import pytest

from games.five_dice.table_file import TableFile
from tests.live_site import eventually


@pytest.fixture
def builds():
    return []


@pytest.fixture
def file_at(builds, table):
    return lambda path: TableFile(path, table.rules, lambda _: builds.append(1) or table)


def test_a_missing_table_is_built_once_in_the_background(tmp_path, file_at, builds, table):
    file = file_at(tmp_path / "table.bin")
    assert eventually(file.if_ready).expected_score == table.expected_score
    assert file_at(file.path).if_ready().expected_score == table.expected_score
    assert len(builds) == 1


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-4], lambda data: data[:33] + b"!" + data[34:]]
)
def test_a_damaged_file_is_rebuilt(tmp_path, file_at, damage):
    whole = file_at(tmp_path / "whole.bin")
    whole.get()
    (tmp_path / "damaged.bin").write_bytes(damage(whole.path.read_bytes()))
    file_at(tmp_path / "damaged.bin").get()
    assert (tmp_path / "damaged.bin").read_bytes() == whole.path.read_bytes()


def test_an_unwritable_folder_keeps_the_table_in_memory(tmp_path, file_at, table):
    (tmp_path / "file").touch()
    assert file_at(tmp_path / "file/table.bin").get() is table
