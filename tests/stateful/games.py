"""Five Dice, alone and among friends."""

from datetime import timedelta

import time_machine
from django.db import transaction
from django.utils import timezone
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from games.engines.five_dice import RULES, Level
from games.five_dice.models import Game
from games.five_dice.presenters.game import GamePresenter
from games.five_dice.services import gathering, moves, stand_ins
from tests.five_dice.logs import read_again
from tests.moves import HTMX
from tests.stateful.world import World, browsers, pick, picks

LIVE_BUTTONS = ["join", "start", "leave", "rematch", "take_back", "stand_in!", "here", "away"]
# Two for each of three people's turns, were they all one player's, and a few to begin with.
MOST_PRESSES = 2 * 13 * 3 + 10


def game_at(address):
    return Game.at(address.split("/")[2])


def move(browser, address):
    """Rolls, or else fills the first box on offer. Says whether the site took it."""
    game = game_at(address)
    if not game or not game.playing:
        return False
    do = f"{next(iter(game.now.card.offers(game.now.dice))).key}!" if game.now.dice else "roll"
    return browser.post(address, {"version": game.version, "do": do}, **HTMX).status_code == 200


def press_what_is_offered(player, game, clock):
    """Does the one thing that the player's page offers to get the game on, or else waits."""
    page = GamePresenter(game, player)
    if page.my_turn and game.now.dice:
        moves.fill(player, game, next(iter(page.card.offers)))
    elif page.my_turn:
        moves.roll(player, game, [])
    elif page.awaits_master:
        moves.resume_computers(player, game)
    elif page.live.may_start:
        gathering.start(player, game)
    elif page.live.is_host:
        gathering.add_computer(player, game, Level.RELAXED)
    elif page.live.is_stood_in:
        stand_ins.take_back(player, game)
    elif page.live.may_call_stand_in:
        stand_ins.call(player, game)
    else:
        clock.shift(timedelta(days=3) if game.is_slow else timedelta(minutes=2))


def can_finish(player, game):
    """If nobody else ever comes back. It is all undone afterwards."""
    with transaction.atomic(), time_machine.travel(timezone.now(), tick=False) as clock:
        for _ in range(MOST_PRESSES):
            if read_again(game).has_ended:
                break
            press_what_is_offered(player, game, clock)
        transaction.set_rollback(True)
    return game.finished


class Games(World):
    def __init__(self):
        super().__init__()
        self.finishable = set()

    @invariant()
    def anyone_who_is_still_at_an_open_game_can_finish_it(self):
        for game in Game.objects.open().with_seats():
            as_it_stands = game.slug, game.version, game.changes
            if game.has_ended or as_it_stands in self.finishable:
                continue
            still_there = {seat.player for seat in game.seats if seat.player and not seat.left}
            assert still_there
            assert [player for player in still_there if not can_finish(player, game)] == []
            self.finishable.add(as_it_stands)

    @rule(
        number=browsers,
        page=st.sampled_from(["/five-dice/", "/five-dice/today/"]),
        presses=st.sampled_from([1, 30]),
        rules=st.sampled_from(list(RULES)),
    )
    def play_alone(self, number, page, presses, rules):
        browser = self.at(number)
        address = browser.submit(page, kind="solo", rules=rules)
        if not address or "?" in address:  # it asks about the game that is open
            address = pick(browser.person.games, 0)
        if address:
            for _ in range(presses):
                move(browser, address)
                browser.last_post = None
            browser.person.games[address] = game_at(address).log

    @rule(number=browsers, has_a_computer=st.booleans(), pace=st.sampled_from(["now", "days"]))
    def invite_friends(self, number, has_a_computer, pace):
        browser = self.at(number)
        if address := browser.submit("/five-dice/", kind="friends", pace=pace):
            self.live_games.setdefault(address, "")
            if has_a_computer:
                browser.submit(address, None, {"do": "computer"}, level="relaxed")

    @rule()
    def keep_everyone_waiting(self):
        self.clock.shift(timedelta(minutes=2))
        self.latest = None

    @rule(number=browsers, which=picks, do=st.sampled_from(LIVE_BUTTONS))
    def press_in_a_live_game(self, number, which, do):
        browser, address = self.at(number), pick(self.live_games, which)
        if address and (game := game_at(address)):
            browser.get("/path/1/")
            fields = {"do": do, "version": game.version} | ({"name": self.new_word("Seat")} if do == "join" else {})
            led_to = browser.post(address, fields).get("Location")
            if led_to and do == "rematch":
                self.live_games.setdefault(led_to, "")

    @rule(which=picks, rounds=st.sampled_from([1, 13]))
    def play_among_friends(self, which, rounds):
        if address := pick(self.live_games, which):
            everyone = [self.at(number) for number in range(len(self.browsers))]
            for browser in everyone * rounds:
                if move(browser, address):
                    move(browser, address)
                    self.live_games[address] = game_at(address).log
