"""Playing, publishing and withdrawing boards, and making sets of them."""

from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import rule

from games.dice_path.models import Board
from games.dice_path.services.daily import todays_board
from games.engines import dice_path
from tests.moves import longer, work
from tests.stateful.world import Person, Work, World, browsers, has_account, pick, picks


class Unsent(NamedTuple):
    """`person` is None on a page that named nobody."""

    address: str
    slug: str
    route: str
    owner: str
    person: Person | None


class Boards(World):
    @rule(number=browsers, which=picks, extra=st.sampled_from([0, 2, 20]), is_online=st.booleans())
    def win(self, number, which, extra, is_online):
        browser = self.at(number)
        own = [Board.objects.twelve().first(), todays_board()]
        board = pick([*own, *Board.objects.by_players().order_by("pk")], which)
        address, route = board.get_absolute_url(), dice_path.solve(board.puzzle).route
        if form := browser.form(address):
            owner = form["page_owner"]
            route = route if board.date else longer(route, extra)
            browser.unsent.append(
                Unsent(address, board.slug, route, owner, None if owner == "nobody" else browser.person)
            )
        if is_online:
            self.reconnect(number)

    @rule(number=browsers)
    def reconnect(self, number):
        """Sends others' entries too, as their own tabs would."""
        browser = self.at(number)
        for entry in list(browser.unsent):
            is_theirs = not entry.person or entry.person.now is browser.person
            if browser.deliver(entry.address, entry.route, entry.owner):
                assert is_theirs
                browser.person.won(entry.slug, len(entry.route))
                browser.unsent.remove(entry)
            else:
                assert not is_theirs or Board.objects.get(slug=entry.slug).hidden

    @rule(number=browsers, is_link_only=st.booleans(), is_signed=st.booleans(), into_a_new_set=st.booleans())
    def publish(self, number, is_link_only, is_signed, into_a_new_set):
        browser = self.at(number, has_account)
        if browser.person.name:
            size = len(self.boards)
            layout = f"S . {'/ ) % ] . ! ! .'[: 2 * (size % 9)]} F" + f"\n{'. ' * (size % 9 + 3)}" * (size // 9)
            draft = browser.submit("/editor/", text=layout)
            self.publish_draft(browser, draft, is_link_only, is_signed, into_a_new_set)

    def publish_draft(self, browser, draft, is_link_only, is_signed, into_a_new_set):
        work()
        author = browser.person
        title, set_title = (
            self.new_word(stem) + (f" by {author.name}" if is_signed else "") for stem in ("Board", "Set")
        )
        choices = {"link_only": "yes" if is_link_only else "no", "set": "new" if into_a_new_set else ""}
        if address := browser.submit(draft, f"{draft}publish/", title=title, new_set=set_title, **choices):
            self.boards.append(board := Work(address, title, author, is_link_only))
            if into_a_new_set:
                made = Board.objects.get(slug=board.slug).entries.get().board_set
                self.sets.append(Work(made.get_absolute_url(), set_title, author, is_link_only, boards=[board.slug]))

    @rule(number=browsers, which=picks)
    def publish_a_copy(self, number, which):
        browser, board = self.at(number, has_account), pick(self.boards, which)
        draft = board and browser.submit(board.address, f"{board.address}copy/")
        if draft and browser.person.name:
            self.publish_draft(browser, draft, is_link_only=True, is_signed=False, into_a_new_set=False)

    @rule(number=browsers, which=picks, is_listed=st.booleans(), makes_public=st.booleans())
    def withdraw_or_list(self, number, which, is_listed, makes_public):
        browser = self.at(number, self.is_author)
        if board := self.own(browser, self.boards, which):
            ticked = {"listed": "on" if is_listed else "", "make_public": "on" if makes_public else ""}
            if browser.submit(f"{board.address}details/", title=board.title, **ticked) and makes_public:
                board.is_link_only = False

    @rule(number=browsers, which=picks, liked=st.sampled_from(["yes", "no"]))
    def like(self, number, which, liked):
        if liking := pick(self.boards + self.sets, which):
            self.at(number, has_account).submit(liking.address, f"{liking.address}like/", liked=liked)

    @rule(number=browsers, is_link_only=st.booleans())
    def make_a_set(self, number, is_link_only):
        browser, title = self.at(number, has_account), self.new_word("Set")
        if editing := browser.submit("/sets/new/", title=title, link_only="yes" if is_link_only else "no"):
            self.sets.append(Work(editing.removesuffix("edit/"), title, browser.person, is_link_only))

    @rule(number=browsers, which_set=picks, which=picks)
    def add_to_a_set(self, number, which_set, which):
        browser, board = self.at(number, self.is_author), pick(self.boards, which)
        board_set = self.own(browser, self.sets, which_set)
        if board and board_set and browser.submit(board.address, f"/sets/add/{board.slug}/", set=board_set.slug):
            board_set.boards = list(dict.fromkeys([*board_set.boards, board.slug]))

    @rule(number=browsers, which_set=picks, which=picks)
    def take_out_of_a_set(self, number, which_set, which):
        browser = self.at(number, self.is_author)
        board_set = self.own(browser, self.sets, which_set)
        slug = board_set and pick(board_set.boards, which)
        if slug and browser.submit(
            f"{board_set.address}edit/", f"{board_set.address}arrange/", {"board": slug}, do="remove"
        ):
            board_set.boards.remove(slug)
            for group in self.open_on(board_set):
                if group.owner is browser.person:
                    group.kept[board_set].discard(slug)
                else:
                    group.kept[board_set].add(slug)

    @rule(number=browsers, which=picks)
    def delete_a_set(self, number, which):
        browser = self.at(number, self.is_author)
        board_set = self.own(browser, self.sets, which)
        if board_set and browser.submit(f"{board_set.address}edit/", f"{board_set.address}delete/"):
            self.sets.remove(board_set)
            self.note_deletion(board_set)

    def is_author(self, person):
        return any(each.author is person for each in self.boards + self.sets)

    def own(self, browser, works, which):
        return pick((each for each in works if each.author is browser.person), which)
