import pytest

from games.players.plain_sql import find
from tests.moves import act, finish, new_draft, send, start_game

pytestmark = pytest.mark.usefixtures("twelve")


def test_rows_read_by_plain_sql_are_the_ones_that_the_orm_reads(ada):
    finish(ada, 1)
    progress = ada.player.progress.get()
    rows = [ada.player, ada.player.user, progress, progress.board, ada.player.standings.first()]
    for row in [*rows, start_game(ada), new_draft(ada, "S . F")]:
        both = find(type(row), "id = %s", row.pk), type(row).objects.get(pk=row.pk)
        plain, by_orm = ([repr(getattr(each, field.attname)) for field in row._meta.concrete_fields] for each in both)
        assert plain == by_orm
        assert find(type(row), "id = %s", 0) is None


@pytest.mark.parametrize(("who", "queries"), [("guest", 3), ("ada", 4)])
def test_a_move_in_either_game_takes_few_queries(request, django_assert_num_queries, who, queries):
    client = request.getfixturevalue(who)
    finish(client, 1)
    send(client, "/path/2/", "")
    game = start_game(client)
    with django_assert_num_queries(queries):
        assert send(client, "/path/2/", "").status_code == 204
    with django_assert_num_queries(queries + 1):  # `act` reads the game back
        assert act(client, game, "roll").status_code == 200
