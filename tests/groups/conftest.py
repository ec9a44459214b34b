import pytest

from tests.groups.classroom import join, open_group, walks


@pytest.fixture
def board_set(sign_up):
    return walks(sign_up("Author").player)


@pytest.fixture
def boards(board_set):
    return list(board_set.boards())


@pytest.fixture
def group(ada, board_set):
    return open_group(ada, board_set)


@pytest.fixture
def sam(group):
    return join(group, "Sam")
