"""What the end of a game is celebrated for."""

import pytest

from games.engines.five_dice import CLASSIC
from games.engines.five_dice.game import read_action
from games.five_dice.models import Game
from games.five_dice.presenters.ending import on_the_same_dice
from games.five_dice.presenters.same_dice import Side, SideBySide
from games.five_dice.services import changes
from tests.five_dice.logs import HIGH, LOW, log_of, with_log
from tests.five_dice.playing import begun, end
from tests.moves import HTMX, act, celebrated, start_at, start_game

pytestmark = pytest.mark.usefixtures("table")


def solo(client, hand):
    return end(client, start_game(client), hand)


def test_only_a_score_that_beats_an_earlier_one_is_celebrated(ada):
    said = [celebrated(solo(ada, hand)) for hand in (LOW, LOW, HIGH, HIGH, LOW)]
    assert said == ["", "", "A personal best! You scored 116, up from 62.", "", ""]


def test_a_reload_keeps_the_medal_without_the_confetti(ada):
    solo(ada, LOW)
    last_move = end(ada, game := start_game(ada), HIGH)
    reload = ada.get(game.get_absolute_url())
    assert celebrated(reload) == celebrated(last_move)
    assert ("confetti" in last_move.text, "confetti" in reload.text) == (True, False)


@pytest.mark.parametrize(
    ("hands", "said"), [((HIGH, LOW), "You win with 116 By 54 points."), ((LOW, HIGH), ""), ((LOW, LOW), "")]
)
def test_a_computer_has_to_be_beaten_outright(ada, hands, said):
    game = with_log(start_game(ada, "computers", computer1="relaxed"), *log_of(*hands))
    with changes.editing(ada.player, game):
        game.state = Game.State.FINISHED
    assert celebrated(ada.get(game.get_absolute_url())) == said


def test_whoever_wins_at_a_shared_device_is_celebrated(ada):
    game = start_game(ada, "people", person1="Ann", person2="<Ben>")
    assert celebrated(end(ada, game, LOW, HIGH)) == "&lt;Ben&gt; wins with 116 By 54 points."


def test_among_friends_only_the_winners_page_celebrates(ada, bob, guest):
    solo(ada, LOW)
    game = begun(ada, bob)
    assert not celebrated(end(bob, game, HIGH, LOW))
    assert not celebrated(guest.get(game.get_absolute_url()))
    winners = ada.get(game.get_absolute_url(), {"since": 50}, headers=HTMX)
    assert celebrated(winners) == "You win with 116 A personal best! Your last was 62."
    assert "confetti" in winners.text


def test_a_win_by_a_stand_in_is_not_celebrated(ada, bob):
    game = begun(ada, bob)
    game.seat_set.filter(number=0).update(own_until=0)
    end(bob, game, HIGH, LOW)
    assert not celebrated(ada.get(game.get_absolute_url()))


def test_a_win_on_the_same_dice_is_celebrated_for_its_player_and_is_new_once(ada, bob):
    rest = [line for line in log_of(LOW)[2:-1] if line != "fill sixes"]

    def fill_first(client, game, box, instead):
        log = [f"roll {HIGH} -----", f"fill {box}", *rest[:9], f"fill {instead}", *rest[9:]]
        return act(client, with_log(game, *log), "any")

    fill_first(ada, original := start_game(ada), "ones", "sixes")
    result = fill_first(bob, start_at(bob, f"{original.get_absolute_url()}dice/"), "sixes", "ones")["HX-Redirect"]
    first, second = bob.get(result), bob.get(result)
    assert celebrated(first) == "You beat Ada By 19 points, on the same dice."
    assert ("confetti" in first.text, "confetti" in second.text) == (True, False)
    assert not celebrated(ada.get(result))


@pytest.mark.parametrize(("masters", "headline"), [(LOW, "You beat Master"), (HIGH, None)])
def test_master_has_to_be_beaten_outright_on_the_same_dice(masters, headline):
    def side(name, hand):
        return Side(name, CLASSIC, [read_action(line) for line in log_of(hand)])

    celebration = on_the_same_dice(SideBySide(side("You", HIGH), side("Master", masters)))
    assert (celebration and celebration.headline) == headline
