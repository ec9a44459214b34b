"""Many requests at once on one thing, on the database that the run uses."""

import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live_site import LiveSite
from tests.moves import best_route, longer
from tests.services import site_database
from tests.visitor import PASSWORD, Visitor

pytestmark = pytest.mark.race
MANY = 16


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = os.environ.get("TEST_DATABASE_URL")
    settings = {"DATABASE_URL": site_database(server) if server else "", "WEB_CONCURRENCY": "2"}
    with LiveSite(tmp_path_factory.mktemp("races"), "--only=web", "--only=workers", **settings) as site:
        yield site
        assert "ERROR" not in site.log.read_text()


def at_once(visitor, act):
    tabs = [Visitor(visitor.site, visitor.cookies) for _ in range(MANY)]
    with ThreadPoolExecutor(MANY) as pool:
        return list(pool.map(act, tabs, range(MANY)))


def statuses(replies):
    return Counter(reply.status_code for reply in replies)


def test_a_move_sent_many_times_is_made_once(site):
    player = Visitor(site).sign_up()
    [game] = set(at_once(player, lambda tab, _: tab.start_game()))
    for version, do in enumerate(["roll", "roll", "any"]):
        replies = at_once(player, lambda tab, _, version=version, do=do: tab.move(game, version=version, do=do))
        assert statuses(replies) == {200: 1, 409: MANY - 1}
    assert player.field(game, "version") == "3"


def test_the_latest_route_and_the_best_win_stand(site):
    player, route = Visitor(site).sign_up(), best_route(1)
    replies = at_once(player, lambda tab, n: tab.move("/path/1/", route=longer(route, 20)[:n], page="a", counter=n))
    assert (statuses(replies), len(player.field("/path/1/", "route"))) == ({204: MANY}, MANY - 1)
    assert statuses(at_once(player, lambda tab, n: tab.move("/path/1/", route=longer(route, 2 * n)))) == {200: MANY}
    assert [row["best_route"] for row in player.get("/accounts/everything.json").json()["dice_path"]] == [route]


def test_a_board_is_published_once_and_liked_once(site):
    author, fan = Visitor(site).sign_up(), Visitor(site).sign_up()
    author.wait_for_par(draft := author.draft("S . . . . . F"))
    [board] = set(
        at_once(author, lambda tab, _: tab.post(f"{draft}publish/", layout="S . . . . . F").headers["Location"])
    )
    fan.move(board, route="E" * 6)
    assert statuses(at_once(fan, lambda tab, _: tab.move(f"{board}like/", liked="yes"))) == {200: MANY}
    assert [(row["plays"], row["likes"]) for row in author.get("/accounts/everything.json").json()["boards"]] == [
        (1, 1)
    ]


def test_one_of_many_authors_publishes_a_layout(site):
    def publish(author):
        return author.post(f"{drafts[author]}publish/", layout="S * . F")

    drafts = {author: author.draft("S * . F") for author in [Visitor(site).sign_up() for _ in range(4)]}
    for author, draft in drafts.items():
        author.wait_for_par(draft)
    with ThreadPoolExecutor() as pool:
        assert statuses(pool.map(publish, drafts)) == {302: 1, 409: 3}


def test_a_guest_who_moves_while_signing_in_is_merged_once(site):
    account, guest = Visitor(site).sign_up(), Visitor(site)
    account.move("/path/1/", route=longer(best_route(1), 2))
    guest.move("/path/1/", route=best_route(1))
    guest.draft("S * 3 * F")
    guest.start_game()
    replies = at_once(guest, lambda tab, n: tab.move("/path/1/", route="N") if n % 2 else tab.sign_in(account.name))
    assert statuses(replies[::2]) == {302: MANY // 2}
    assert set(statuses(replies[1::2])) <= {204, 409}  # saved, or told to try again with the new token
    mine = account.get("/accounts/everything.json").json()
    assert ([row["stars"] for row in mine["dice_path"]], len(mine["drafts"]), len(mine["five_dice"])) == ([3], 1, 1)


def test_every_press_of_one_sign_up_is_signed_in(site):
    def sign_up(tab, _):
        tab.post("/accounts/signup/", username="Eager", password1=PASSWORD, press="one press")
        return tab.get("/accounts/everything.json").json()["dice_path"][0]["stars"]

    guest = Visitor(site)
    guest.move("/path/1/", route=best_route(1))
    assert at_once(guest, sign_up) == [3] * MANY


CROSSINGS = """
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from django.db import connection
from dicesite.accounts import account_data
from editor.opinions import set_like
from games.dice_path.models import Board
from games.engines.dice_path import parse
from games.players.models import Player
from games.web.errors import Problem
from tests.community import account, finish_board

def run(act):
    with suppress(Problem):
        act()
    connection.close()

for n in range(8):
    liked, leaving, heir = (account(f"{name} {n}") for name in "abc")
    guest = Player.objects.create()
    boards = [Board.objects.add_solved_here(parse("S . F"), kind="published", author=who) for who in (liked, leaving)]
    for who, order in [(liked, boards), (leaving, boards[::-1]), (heir, boards), (guest, boards)]:
        for board in order:
            finish_board(who, board)
    set_like(leaving, boards[0], True)
    acts = [
        lambda: account_data.erase(leaving),
        lambda: set_like(liked, boards[1], True),
        lambda: account_data.merge(guest, heir),
    ]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(run, acts))
    print(*Board.objects.filter(pk__in=[board.pk for board in boards]).order_by("pk").values_list("plays", "likes"))
"""


def test_deletions_among_likes_and_merges_keep_the_counts_true(site):
    """Calls the services, since a password's hash would keep the requests from meeting."""
    assert site.python(f"exec({CROSSINGS!r}, {{}})").splitlines() == ["(2, 0) (2, 1)"] * 8


def test_one_gets_the_last_seat_and_a_live_move_is_made_once(site):
    host = Visitor(site)
    game = host.post("/five-dice/", kind="friends").headers["Location"]
    for _ in range(4):
        host.post(game, do="computer", level="relaxed")
    replies = at_once(Visitor(site), lambda tab, n: tab.post(game, do="join", name=f"Guest {n}"))
    assert statuses(replies) == {302: 1, 409: MANY - 1}
    host.post(game, do="start")
    assert statuses(at_once(host, lambda tab, _: tab.move(game, version=0, do="roll"))) == {200: 1, 409: MANY - 1}


def test_first_saves_make_one_guest(site):
    newcomer = Visitor(site)
    newcomer.get("/")
    drafts = at_once(newcomer, lambda tab, _: tab.post("/editor/blank/").headers["Location"])
    assert {newcomer.get(draft).status_code for draft in drafts} == {200}


def test_one_form_sent_many_times_makes_one_set(site):
    author = Visitor(site).sign_up()
    replies = at_once(author, lambda tab, _: tab.post("/sets/new/", title="Once", link_only="yes", press="one"))
    assert len({reply.headers["Location"] for reply in replies}) == 1
    assert len(author.get("/accounts/everything.json").json()["sets"]) == 1


def test_one_gets_a_nickname_and_an_account_has_one_row(site):
    owner, account = Visitor(site).sign_up(), Visitor(site).sign_up()
    editing = owner.post("/sets/new/", title="Race", link_only="yes").headers["Location"]
    group = owner.post(f"/groups/new/{editing.split('/')[2]}/", name="Race").headers["Location"]
    assert statuses(at_once(Visitor(site), lambda tab, _: tab.post(group, nickname="Sam"))) == {302: 1, 200: MANY - 1}

    def join_and_sign_in(tab, number):
        tab.post(group, nickname=f"Pupil {number}")
        if number == MANY // 2:
            owner.post(f"{group}close/")
        mine = re.findall(r'name="play" value="(\d+)"', tab.get("/accounts/login/").text)
        return tab.post("/accounts/login/", login=account.name, password=PASSWORD, play=mine)

    assert statuses(at_once(Visitor(site), join_and_sign_in)) == {302: MANY}
    assert [row["members"] for row in owner.get("/accounts/everything.json").json()["groups"]] == [2]


def test_one_waiting_duel_goes_to_one_of_many_who_race_for_it(site):
    first, duel = Visitor(site).sign_up(), "/five-dice/duel/"
    [game] = set(at_once(first, lambda tab, _: tab.post(duel).headers["Location"]))
    first.play_out(game)
    strangers = [Visitor(site) for _ in range(MANY)]
    with ThreadPoolExecutor(MANY) as pool:
        pages = pool.map(lambda each: each.get(each.post(duel).headers["Location"]).text, strangers)
        assert Counter(first.name in page for page in pages) == {True: 1, False: MANY - 1}
