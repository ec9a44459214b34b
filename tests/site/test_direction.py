"""People's own text runs in its own direction, wherever it shows or is typed."""

from html.parser import HTMLParser

import pytest

from games.engines.five_dice import CLASSIC
from tests.five_dice.logs import with_log
from tests.moves import act, finish, new_draft, publish, send, start_game, win

pytestmark = pytest.mark.usefixtures("twelve", "table")
WORD = "متاهة"
VOID = {"input", "meta", "link", "br", "img"}


class Undirected(HTMLParser):
    """Collects the Arabic text, and the text boxes, that take their direction from the page."""

    def __init__(self, markup):
        super().__init__()
        self.open, self.found = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        directed = tag == "bdi" or attrs.get("dir") == "auto"
        if tag == "input" and attrs.get("type", "text") in ("text", "search") and not directed:
            self.found.append(self.get_starttag_text())
        if tag not in VOID:
            # A board file's rows must never be mirrored.
            self.open.append(directed or tag in ("title", "script", "textarea"))

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open.pop()

    def handle_data(self, data):
        # An English sentence that names a seat rightly runs left to right.
        if WORD in data and not any(self.open) and not data.strip().endswith("."):
            self.found.append(data.strip())


def test_every_page_gives_an_arabic_title_note_and_name_their_own_direction(sign_up, bob, guest):
    author = sign_up(WORD)
    finish(author, 1)
    board = publish(author, "S . . F", title=f"{WORD}!", note=f"{WORD}!")
    win(bob, board)
    send(bob, board.get_absolute_url(), "E")
    copy = bob.post(f"{board.get_absolute_url()}copy/").url
    draft = new_draft(author, f"title: {WORD}!\nS . F").get_absolute_url()
    turns = [
        line
        for box in CLASSIC.boxes
        for dice in ("23456", "12346")
        for line in (f"roll {dice} -----", f"fill {box.key}")
    ]
    names = {"person1": WORD, "person2": WORD}
    ended = with_log(start_game(author, "people", **names), *turns[:-1])
    act(author, ended, "any")
    act(author, game := start_game(author, "people", **names), "roll")
    public = [board.get_absolute_url(), "/", "/boards/", "/editor/", "/scores/", f"/scores/board/{board.slug}/"]
    own = [draft, f"{draft}test/", f"{board.get_absolute_url()}details/", f"/players/{WORD}/", "/accounts/"]
    five = ["/five-dice/", "/five-dice/?kind=people&person1=A&person2=B", game.get_absolute_url()]
    visits = {
        author: [*public, *own, *five, f"{ended.get_absolute_url()}review/", "/accounts/delete/"],
        bob: [*public, copy],
        guest: ["/accounts/login/", "/accounts/signup/"],
    }
    faults = []
    for client, addresses in visits.items():
        for address in addresses:
            reply = client.get(address, follow=True)
            assert reply.status_code == 200, address
            faults += [(address, text) for text in Undirected(reply.text).found]
    assert not faults
