"""When a guest is asked to sign up."""

import pytest

from tests.moves import finish, play_out, start_game

pytestmark = pytest.mark.usefixtures("twelve", "table")


def asks(reply):
    return reply.text.count("/accounts/signup/")


def play(client):
    return play_out(client, start_game(client))


def test_a_guest_is_asked_at_the_first_fifth_and_fifteenth_result_in_either_game(guest):
    replies = [finish(guest, number) for number in range(1, 5)] + [play(guest), play(guest)]
    replies += [finish(guest, number) for number in range(5, 13)] + [play(guest)]
    assert {number: asks(reply) for number, reply in enumerate(replies, 1) if asks(reply)} == {1: 1, 5: 1, 15: 1}


def test_a_repeat_or_a_reload_of_a_board_does_not_ask_again(guest):
    finish(guest, 1)
    assert (asks(finish(guest, 1)), asks(guest.get("/path/1/?result"))) == (0, 0)


def test_a_reload_of_a_game_does_not_ask_again(guest):
    assert asks(play_out(guest, game := start_game(guest)))
    assert not asks(guest.get(game.get_absolute_url()))


def test_a_guest_who_is_not_asked_still_sees_where_they_would_stand(guest):
    finish(guest, 1)
    assert "That would rank 1st." in finish(guest, 2).text


def test_an_account_is_never_asked(ada):
    assert not asks(finish(ada, 1))
