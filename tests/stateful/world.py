"""The browsers that use the site, and what it has told each person is theirs."""

from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count

import time_machine
from django.db import transaction
from django.test import Client
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine

from tests.forms import Forms
from tests.moves import HTMX

BROWSERS = 3
browsers = st.integers(0, BROWSERS - 1)
# Picks one of whatever there is by then.
picks = st.integers(0, 11)


@dataclass(eq=False)
class Person:
    """A guest has no name. `best` is their fewest rolls by board's slug, and `games` their own games' logs."""

    name: str = ""
    best: dict = field(default_factory=dict)
    games: dict = field(default_factory=dict)
    is_suspended: bool = False
    is_deleted: bool = False
    became: "Person | None" = None

    @property
    def now(self):
        return self.became.now if self.became else self

    def won(self, slug, rolls):
        self.best[slug] = min(rolls, self.best.get(slug, rolls))


@dataclass(eq=False)
class Work:
    """A board or a set. A set's `boards` are slugs."""

    address: str
    title: str
    author: Person
    is_link_only: bool
    route: str = ""
    boards: list = field(default_factory=list)
    is_deleted: bool = False

    @property
    def slug(self):
        return self.address.split("/")[2]


@dataclass(eq=False)
class Class:
    """A group, which with no `current` set is a league.

    `kept` has each of its sets, with the boards that stay whatever that set does. `final` has frozen members' rolls.
    """

    address: str
    owner: Person
    current: Work | None = None
    kept: dict = field(default_factory=dict)
    members: dict = field(default_factory=dict)
    final: dict = field(default_factory=dict)
    is_closed: bool = False

    @property
    def boards(self):
        in_the_sets = [] if self.is_closed else [each.boards for each in self.kept]
        return set().union(*self.kept.values(), *in_the_sets)

    def results(self):
        return {
            nickname: self.final.get(nickname, {slug: person.best[slug] for slug in self.boards & person.best.keys()})
            for nickname, person in self.members.items()
        }

    def close(self):
        if not self.is_closed:
            self.final, self.is_closed = self.results(), True
            for board_set, kept in self.kept.items():
                kept.update(board_set.boards)

    def outlast(self, board_set):
        self.kept[board_set].update(board_set.boards)
        others = [each for each in self.kept if each is not board_set and not each.is_deleted]
        if self.current is board_set and others:
            self.current = others[-1]
        elif self.current is board_set:
            self.close()


class Browser:
    posts = 0

    def __init__(self):
        self.client, self.person = Client(enforce_csrf_checks=True), Person()
        self.set_aside = self.last_post = None
        self.unsent = []

    def get(self, address):
        reply = self.client.get(address, follow=True)
        assert reply.status_code < 500
        return reply

    def post(self, address, fields, **headers):
        """With the token that the cookie holds now, as the site's scripts do."""
        Browser.posts += 1
        token = {"csrfmiddlewaretoken": self.client.cookies["csrftoken"].value}
        reply = self.client.post(address, fields | token, headers=headers)
        assert reply.status_code < 500
        return reply

    def form(self, page, action=None, **having):
        """The fields of that page's form, or None if it offers this person no such thing."""
        for to, fields in Forms(self.get(page)).found:
            if to.partition("?")[0] == (action or page) and having.items() <= fields.items():
                return fields
        return None

    def submit(self, page, action=None, having=None, /, **typed):
        """Gives where it led, if it worked."""
        fields = self.form(page, action, **having or {})
        if fields is None:
            return None
        reply = self.post(action or page, fields | typed)
        self.last_post = (action or page, fields | typed) if reply.status_code == 302 else None
        return reply.get("Location")

    def deliver(self, address, route, owner):
        """As the outbox does. Says whether the site accepted it."""
        reply = self.post(address, {"route": route}, **HTMX, **{"Page-Owner": owner, "Outbox-Entry": "a"})
        return reply["Outbox-Receipt"] == "a accepted"

    def becomes(self, person):
        self.person, self.last_post = person, None


class World(RuleBasedStateMachine):
    """Each run is undone at its end."""

    def __init__(self):
        super().__init__()
        self.undoing = transaction.atomic()
        self.undoing.__enter__()
        self.travel = time_machine.travel("2030-05-30T20:00Z", tick=False)
        self.clock = self.travel.start()
        self.browsers = [Browser() for _ in range(BROWSERS)]
        self.accounts, self.boards, self.sets, self.classes = [], [], [], []
        self.live_games, self.latest = {}, None
        self.numbers, self.days = count(1), 0

    def teardown(self):
        self.travel.stop()
        transaction.set_rollback(True)
        self.undoing.__exit__(None, None, None)

    def at(self, number, who=None):
        """One of the browsers, a moment later. `who` says whose press would do something, if anyone's."""
        self.clock.shift(timedelta(seconds=7))
        able = [browser for browser in self.browsers if who and who(browser.person)] or self.browsers
        self.latest = able[number % len(able)]
        self.latest.last_post = None
        return self.latest

    def open_on(self, board_set):
        return [group for group in self.classes if board_set in group.kept and not group.is_closed]

    def note_deletion(self, board_set):
        for group in self.open_on(board_set):
            group.outlast(board_set)
        board_set.boards, board_set.is_deleted = [], True

    def new_word(self, stem):
        return f"{stem}{next(self.numbers):03}x"


def has_account(person):
    return bool(person.name)


def pick(things, number):
    """The latest comes first, since shrinking favours 0."""
    things = list(things)
    return things[-1 - number % len(things)] if things else None
