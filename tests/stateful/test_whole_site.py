"""A few browsers use the whole site in any order, and after every step it must have kept its word.

`make test` takes a short seeded run. `make soak` takes new ones for ten minutes.
"""

import csv
import io
import os
import re
import time

import pytest
from django.db import transaction
from django.db.models import Count, Sum
from django.test import Client
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, run_state_machine_as_test

from dicesite.accounts import account_data
from dicesite.accounts.models import User
from editor.groups.models import Group
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Headcount, Player, Standing
from tests.stateful.boards import Boards
from tests.stateful.games import Games, game_at
from tests.stateful.groups import Groups
from tests.stateful.news import News
from tests.stateful.people import People
from tests.stateful.world import Browser

LISTS = ["/", "/boards/", "/sets/", "/sitemap.xml", "/scores/", "/scores/overall/", "/path/", "/scores/daily/"]
LISTS += [f"/scores/{table}/" for table in ("stars", "authors", "five-dice", "duels-week")]
SOAK_SECONDS = int(os.environ.get("SOAK_SECONDS", 0))


def tables():
    rows = Standing.objects.order_by("table", "player").values_list("table", "player", "key", "at", "figures", "ranked")
    counts = Headcount.objects.values_list("table", "key").annotate(all=Sum("players")).exclude(all=0)
    return list(rows), sorted(counts)


class WholeSite(People, Boards, Groups, Games, News):
    checked_after = None

    @initialize(author_is_teacher=st.booleans(), is_link_only=st.booleans())
    def begin_with_a_lesson(self, author_is_teacher, is_link_only):
        """Most faults lie where something ends, so there is something of each kind to end."""
        teacher = 0 if author_is_teacher else 1
        self.sign_up(0, says_mine=True)
        self.publish(0, is_link_only, is_signed=True, into_a_new_set=True)
        if not author_is_teacher:
            self.sign_up(0, says_mine=True)  # the first of those who are signed out
        self.open_a_group(teacher, 0)
        self.join_a_group(2, 0)
        self.win(2, 0, extra=2, is_online=True)
        self.win(teacher, 0, extra=0, is_online=True)
        self.invite_friends(teacher, has_a_computer=False, pace="days")
        self.press_in_a_live_game(2, 0, "join")
        self.duel(teacher, presses=26)
        assert self.classes[0].results() != {}

    @invariant()
    def all_is_as_it_should_be(self):
        """Many steps find nothing to press, and those change nothing."""
        if self.checked_after != (posts := Browser.posts + self.days):
            self.checked_after = posts
            self.each_browser_has_its_persons_results()
            self.each_grid_has_its_members_results()
            self.each_boards_table_has_its_finishers()
            self.no_live_game_loses_a_move()
            self.every_line_is_true_and_leads_somewhere()
            self.duels_are_fair()
            self.the_stored_tables_equal_a_rebuild()
            self.public_pages_give_nothing_away()

    def each_browser_has_its_persons_results(self):
        slugs = {board.get_absolute_url(): board.slug for board in Board.objects.all()}
        for browser in self.browsers:
            reply, person = browser.client.get("/accounts/everything.json"), browser.person
            theirs = reply.json() if reply.status_code == 200 else {"dice_path": [], "five_dice": []}
            assert theirs.get("account", {"name": ""})["name"] == person.name
            finishes = [row for row in theirs["dice_path"] if row["stars"]]
            assert {slugs[row["address"]]: row["best_rolls"] for row in finishes} == person.best
            logs = {game["address"]: game["log"] for game in theirs["five_dice"]}
            assert logs.keys() == person.games.keys()
            duels = {duel["address"] for duel in theirs.get("five_dice_duels", [])}
            for address, log in person.games.items():
                # An open duel has no record yet, and Relaxed finishes one that is left.
                assert game_at(address).log.startswith(log) if address in duels else logs[address] == log.splitlines()

    def each_grid_has_its_members_results(self):
        for group in self.classes:
            if Group.objects.get(slug=group.address.split("/")[2]).hidden:
                continue
            (owner := Client()).force_login(User.objects.get(player__name=group.owner.name))
            if not group.current:
                names = ["Someone" if person.is_suspended else name for name, person in group.members.items()]
                table = owner.get(f"{group.address}results/").text
                assert sorted(re.findall(r'"who"><bdi>(\w+)', table)) == sorted(names)
                continue
            _, *rows = csv.reader(io.StringIO(owner.get(f"{group.address}results.csv").text))
            shown = [(row[0], sorted(int(rolls) for rolls in row[5::3] if rolls)) for row in rows]
            expected = [
                ("Someone" if group.members[nickname].is_suspended else nickname, sorted(results.values()))
                for nickname, results in group.results().items()
            ]
            assert sorted(shown) == sorted(expected)

    def each_boards_table_has_its_finishers(self):
        for board in Board.objects.filter(plays__gt=0):
            ranked = [each for each in self.accounts if not each.is_deleted and not each.is_suspended]
            author = board.author.name if board.author else None
            expected = {each.name: each.best[board.slug] for each in ranked if board.slug in each.best}
            expected.pop(author, None)
            shown = Standing.objects.on(board.table).values_list("player__name", "figures__rolls")
            assert sorted(shown) == sorted(expected.items())

    def no_live_game_loses_a_move(self):
        for address, log in self.live_games.items():
            game = game_at(address)
            assert not game or game.log.startswith(log)

    def the_stored_tables_equal_a_rebuild(self):
        stored = tables()
        with transaction.atomic():
            account_data.rebuild(Player.objects.values_list("pk", flat=True))
            Standing.objects.recount()
            assert tables() == stored
            transaction.set_rollback(True)
        for board in Board.objects.annotate(begun=Count("progress")):
            assert board.plays == board.begun
        for board_set in BoardSet.objects.annotate(liked=Count("liked_by")):
            assert board_set.likes == board_set.liked

    def public_pages_give_nothing_away(self):
        gone = [each.name for each in self.accounts if each.is_deleted or each.is_suspended]
        secret = [each for each in self.boards + self.sets if each.is_link_only]
        if not gone and not secret:
            return
        public = [each.address for each in self.boards + self.sets if not each.is_link_only]
        profiles = [f"/players/{each.name}/" for each in self.accounts]
        words = [*gone, *(word for each in secret for word in (each.slug, each.title.split()[0]))]
        stranger = Client()
        for address in [*LISTS, *public, *profiles]:
            self.check_page(stranger, address, [word for word in words if word not in address])
        for address in [*self.live_games, *(each.address for each in self.classes + secret)] if gone else []:
            self.check_page(stranger, address, gone)

    def check_page(self, stranger, address, words):
        reply = stranger.get(address)
        assert reply.status_code < 500
        assert [word for word in words if re.search(word, reply.text, re.IGNORECASE)] == [], address


@pytest.mark.slow
@pytest.mark.main
@pytest.mark.usefixtures("twelve", "table")
def test_the_site_keeps_its_word_whatever_people_do():
    options = {"suppress_health_check": list(HealthCheck), "phases": [Phase.generate]}
    run_state_machine_as_test(WholeSite, settings=settings(max_examples=3, stateful_step_count=15, **options))
    deadline = time.monotonic() + SOAK_SECONDS
    while time.monotonic() < deadline:
        afresh = settings(max_examples=5, stateful_step_count=50, derandomize=False, **options)
        run_state_machine_as_test(WholeSite, settings=afresh)
