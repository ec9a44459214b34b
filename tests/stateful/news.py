"""Duels, challenges, nudges, blocks and the inbox."""

from collections import Counter
from urllib.parse import quote

from django.test import Client
from hypothesis import strategies as st
from hypothesis.stateful import rule

from games.five_dice.models import Duel
from games.players.models import Block
from tests.moves import HTMX
from tests.news.alerting import lines
from tests.stateful.games import game_at, move
from tests.stateful.world import World, browsers, pick, picks


class News(World):
    def __init__(self):
        super().__init__()
        self.ratings = {}

    def play(self, browser, address, presses):
        if address:
            for _ in range(presses):
                move(browser, address)
            browser.last_post = None
            browser.person.games[address] = game_at(address).log

    @rule(number=browsers, presses=st.sampled_from([1, 26, 26]))
    def duel(self, number, presses):
        browser = self.at(number)
        self.play(browser, browser.submit("/five-dice/", "/five-dice/duel/"), presses)

    @rule(number=browsers, which=picks)
    def challenge(self, number, which):
        if account := pick(self.accounts, which):
            browser, name = self.at(number), quote(account.name)
            self.play(browser, browser.submit(f"/players/{name}/", f"/inbox/challenge/{name}/"), 26)

    @rule(number=browsers, which=picks)
    def follow_a_line(self, number, which):
        browser = self.at(number)
        if (line := pick(lines(browser.client), which)) and line[1].endswith("/dice/"):
            self.play(browser, browser.submit(line[1]), 26)

    @rule(number=browsers, which=picks)
    def nudge(self, number, which):
        browser, address = self.at(number), pick(self.live_games, which)
        if address and (game := game_at(address)):
            browser.get("/path/1/")
            browser.post(address, {"do": "nudge", "version": game.version}, **HTMX)

    @rule(number=browsers, which=picks)
    def block(self, number, which):
        if account := pick(self.accounts, which):
            self.at(number).submit(f"/players/{quote(account.name)}/", "/inbox/blocked/")

    def every_line_is_true_and_leads_somewhere(self):
        gone = [each.name for each in self.accounts if each.is_deleted or each.is_suspended]
        for browser in self.browsers:
            for words, address in lines(browser.client):
                assert [name for name in gone if name in words] == []
                page = browser.get(address)
                assert page.status_code == 200, words
                assert "your turn" not in words or "data-my-turn" in page.text

    def duels_are_fair(self):
        for duel in Duel.objects.select_related("game", "rival"):
            if duel.rival:
                assert duel.rival.rival_id == duel.pk
                assert duel.state == "void" or duel.player_id != duel.rival.player_id
            if duel.is_open:
                assert Client().get(f"{duel.game.get_absolute_url()}review/").status_code in (403, 404)
            if duel.player_id and duel.settled_at:
                assert self.ratings.setdefault(duel.pk, duel.rating) == duel.rating
        assert max(Counter(Duel.objects.waiting().values_list("player")).values(), default=0) <= Duel.MOST_WAITING
        for block in Block.objects.all():
            met = block.player.duels.filter(rival__player=block.blocked)
            if not block.blocked.former_guests and not block.player.former_guests:
                assert not met.filter(game__began__gt=block.at).exists()
