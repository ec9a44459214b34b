import pytest

from tests.moves import act, finish, send, start_game

pytestmark = pytest.mark.usefixtures("twelve")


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
