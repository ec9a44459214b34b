import pytest
from django.test import Client

from dicesite.accounts import account_data
from games.players.models import Block, Player
from tests.five_dice.playing import at, begun, finish, finished, played, sign_in, words
from tests.moves import play_out, start_at
from tests.news.alerting import block, lines, news

pytestmark = pytest.mark.usefixtures("table", "twelve")
CHALLENGE_BOB = "/inbox/challenge/Bob/"


def test_whoever_plays_a_games_dice_is_news_to_its_player_once(ada, bob):
    game = finished(ada)
    played(bob, at(game, "dice/"))
    answer = played(bob, at(game, "dice/"))
    words_of_it = f"Bob played your dice: They scored {answer.now.card.total}, against your {game.now.card.total}."
    assert lines(ada) == [(words_of_it, at(answer, "result/"))]
    assert "Luck aside" in words(ada.get(at(answer, "result/")))


def test_playing_ones_own_dice_is_no_news(ada):
    played(ada, at(finished(ada), "dice/"))
    assert news(ada) == []


def test_a_challenge_arrives_once_it_is_played_and_goes_once_it_is_answered(ada, bob):
    assert CHALLENGE_BOB in ada.get("/players/Bob/").text
    game = start_at(ada, CHALLENGE_BOB)
    assert (start_at(ada, CHALLENGE_BOB), news(bob)) == (game, [])
    play_out(ada, game)
    assert "Bob has your challenge" in words(ada.get(at(game, "result/")))
    assert start_at(ada, CHALLENGE_BOB) == game
    [(said, address)] = lines(bob)
    assert said.startswith("Ada challenges you")
    assert (answer := played(bob, address)).secret == game.secret
    assert ada.get(at(game, "result/")).url == at(answer, "result/")
    assert news(bob) == []
    assert news(ada)[0].startswith("Bob played your dice")


def test_its_owner_can_switch_the_button_off_even_during_a_challenge(ada, bob):
    game = start_at(ada, CHALLENGE_BOB)
    bob.post("/inbox/blocked/", {"challenges": "off"})
    play_out(ada, game)
    assert news(bob) == []
    assert "is not waiting for anyone" in words(ada.get(at(game, "result/")))
    assert CHALLENGE_BOB not in ada.get("/players/Bob/").text
    assert ada.post(CHALLENGE_BOB).status_code == 403


def test_a_block_hides_a_challenge_and_stops_the_next_until_it_is_lifted(ada, bob):
    played(ada, CHALLENGE_BOB)
    block(bob, ada.player)
    assert news(bob) == []
    assert ada.post(CHALLENGE_BOB).status_code == 403
    ada.post("/inbox/blocked/", {"unblock": Block.objects.get().pk})
    assert Block.objects.exists()
    bob.post("/inbox/blocked/", {"unblock": Block.objects.get().pk})
    assert ada.post(CHALLENGE_BOB).status_code == 302


def test_signing_in_is_no_way_round_a_block(ada, bob, guest):
    played(guest, CHALLENGE_BOB)
    block(bob, Player.objects.get(user=None))
    sign_in(guest)
    assert guest.post(CHALLENGE_BOB).status_code == 403


def test_a_guests_challenge_to_their_own_account_goes_at_signing_in(bob, guest):
    played(guest, CHALLENGE_BOB)
    sign_in(guest, "bob")
    assert news(bob) == []


@pytest.mark.parametrize("end", ["suspended", "deleted"])
def test_a_challenge_goes_with_its_sender(ada, bob, end):
    played(ada, CHALLENGE_BOB)
    if end == "deleted":
        account_data.erase(ada.player)
    else:
        Player.objects.filter(pk=ada.player.pk).update(suspended="Rude")
    assert news(bob) == []


def test_a_challenge_to_someone_who_is_deleted_can_be_finished(ada, bob):
    game = start_at(ada, CHALLENGE_BOB)
    account_data.erase(bob.player)
    play_out(ada, game)
    assert "Bob" not in words(ada.get(at(game, "result/")))


def test_a_block_names_its_player_by_a_token_that_cannot_be_made_up(bob):
    assert Client().post("/inbox/blocked/", {"block": f"{bob.player.pk}:x"}).status_code == 400


def test_the_download_has_ones_own_blocks_and_not_others(ada, bob):
    block(bob, ada.player)
    assert bob.get("/accounts/everything.json").json()["blocked"][0]["name"] == "Ada"
    assert ada.get("/accounts/everything.json").json()["blocked"] == []


def test_two_lines_that_a_sign_in_has_joined_can_be_told_again(ada, bob, guest):
    finish(game := begun(ada, guest), ada, guest)
    for seat in "12":
        played(bob, at(game, f"dice/?seat={seat}"))
    sign_in(guest)
    assert played(bob, at(game, "dice/")).finished
