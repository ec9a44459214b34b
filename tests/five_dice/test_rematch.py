"""Playing a live game again."""

import pytest

from dicesite.accounts import account_data
from games.five_dice.models import Game, Removal
from games.five_dice.services import gathering
from tests.community import account
from tests.five_dice.logs import score_of
from tests.five_dice.playing import begun, finish, names, news, press
from tests.live_site import LiveSite
from tests.services import new_database

pytestmark = pytest.mark.usefixtures("table")


@pytest.fixture
def game(ada, bob):
    finish(game := begun(ada, bob, computers=["sharp"]), ada, bob)
    return game


def test_there_is_no_rematch_before_the_end(ada, bob):
    assert press(ada, begun(ada, bob), "rematch").status_code == 409


def test_a_rematch_begins_with_the_first_seat_last(ada, game):
    press(ada, game, "rematch")
    assert (names(game.rematch), game.rematch.playing) == (["Bob", "Sharp", "Ada"], True)


def test_whoever_asks_second_gets_the_same_rematch(ada, bob, game):
    assert press(ada, game, "rematch").url == press(bob, game, "rematch").url


@pytest.mark.parametrize("who", ["bob", "guest"])
def test_a_page_that_shows_the_end_follows_it_and_is_told_the_scores(ada, game, request, who):
    client = request.getfixturevalue(who)
    page = client.get(game.get_absolute_url())
    address = press(ada, game, "rematch").url
    assert news(client, game, page)["HX-Redirect"] == address
    assert f"The last game ended: Ada {score_of(game)}, Bob" in client.get(address).text


def test_a_page_that_is_opened_afterwards_stays(ada, bob, game):
    press(ada, game, "rematch")
    assert news(bob, game, bob.get(game.get_absolute_url())).status_code == 204


def test_a_page_that_slept_through_the_end_shows_it_with_a_link(ada, bob):
    asleep = bob.get((game := begun(ada, bob)).get_absolute_url())
    finish(game, ada, bob)
    press(ada, game, "rematch")
    assert "Go to the rematch" in news(bob, game, asleep).text


def call_off_a_rematch(game, *clients):
    press(clients[0], game, "rematch")
    for client in clients:
        press(client, game.rematch, "leave")
    return game.rematch


def test_once_everyone_has_left_the_rematch_the_first_game_offers_another(ada, bob, game):
    call_off_a_rematch(game, ada, bob)
    assert "Rematch again" in bob.get(game.get_absolute_url()).text


def test_another_rematch_takes_the_place_of_one_that_was_called_off(ada, bob, game):
    called_off = call_off_a_rematch(game, ada, bob)
    press(bob, game, "rematch")
    assert game.rematch != called_off
    assert (names(game.rematch), game.rematch.playing) == (["Bob", "Sharp", "Ada"], True)


def test_someone_who_was_removed_stays_out_of_a_second_rematch(ada, bob, game):
    game.removals.create(player=account("Cleo"))
    call_off_a_rematch(game, ada, bob)
    press(bob, game, "rematch")
    assert Removal.objects.get().game == game.rematch


def test_a_player_who_is_deleted_as_a_rematch_is_asked_for_gets_no_seat(ada, bob, game):
    read_earlier = Game.at(game.slug)
    account_data.erase(bob.player)
    assert names(gathering.rematch(ada.player, read_earlier)) == ["Sharp", "Ada"]


RACE = """
import threading
from django.db import connection
from dicesite.accounts import account_data
from games.engines.five_dice import CLASSIC, Box
from games.five_dice.services import gathering, moves
from tests.community import account
from tests.five_dice.logs import LOW, log_of, read_again, with_log

ada, bob = account("Ada"), account("Bob")
game = gathering.create(ada, False, CLASSIC)
gathering.join(bob, game, "")
gathering.start(ada, game)
moves.fill(bob, with_log(game, *log_of(LOW, LOW)[:-1]), Box.ANY)

def delete_bob():
    account_data.erase(bob)
    connection.close()

deleting, begin = threading.Thread(target=delete_bob), gathering._begin

def begin_once_the_deletion_waits(rematch):
    deleting.start()
    with connection.cursor() as cursor:
        while deleting.is_alive():
            cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
            if cursor.fetchone():
                break
    begin(rematch)

gathering._begin = begin_once_the_deletion_waits
rematch = gathering.rematch(ada, game)
deleting.join()
print(read_again(rematch).seats[0].stood_in, rematch.is_turn_of(ada))
"""


def test_a_player_who_is_deleted_while_a_rematch_commits_gets_a_stand_in(tmp_path, postgres):
    with LiveSite(tmp_path, "--only=web", DATABASE_URL=new_database(postgres.url)) as site:
        assert site.python(f"exec({RACE!r}, {{}})").split() == ["True", "True"]
