"""Five Dice, alone and among friends."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from games.five_dice.models import Game
from tests.moves import HTMX
from tests.stateful.world import World, browsers, pick, picks


def game_at(address):
    return Game.objects.filter(slug=address.split("/")[2]).first()


def move(browser, address):
    """Rolls, or else fills the first box on offer. Says whether the site took it."""
    game = game_at(address)
    if not game or not game.playing:
        return False
    do = f"{next(iter(game.now.card.offers(game.now.dice))).key}!" if game.now.dice else "roll"
    return browser.post(address, {"version": game.version, "do": do}, **HTMX).status_code == 200


class Games(World):
    @rule(number=browsers, page=st.sampled_from(["/five-dice/", "/five-dice/today/"]), moves=st.sampled_from([1, 26]))
    def play_alone(self, number, page, moves):
        browser = self.at(number)
        address = browser.submit(page, kind="solo")
        if not address or "?" in address:  # it asks about the game that is open
            address = pick(browser.person.games, 0)
        if address:
            for _ in range(moves):
                move(browser, address)
                browser.last_post = None
            browser.person.games[address] = game_at(address).log

    @rule(number=browsers, has_a_computer=st.booleans())
    def invite_friends(self, number, has_a_computer):
        browser = self.at(number)
        if address := browser.submit("/five-dice/", kind="friends"):
            self.live_games.setdefault(address, "")
            if has_a_computer:
                browser.submit(address, None, {"do": "computer"}, level="relaxed")

    @rule(
        number=browsers, which=picks, do=st.sampled_from(["join", "start", "leave", "rematch", "take_back", "stand_in"])
    )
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
