"""An author with many drafts and boards costs no more than one with a few."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dicesite.accounts import account_data
from editor import naming
from editor.models import Draft
from editor.views.index import PAGE_SIZE
from games.dice_path.models import Board, Deal, Kind
from games.engines.dice_path import parse
from tests.moves import win

LAYOUT = parse("S . F").layout
FACTS = {"kind": Kind.PUBLISHED, "layout": LAYOUT, "par": 2, "two_star": 4, "size": 3, "difficulty_score": 1}


def add_drafts(author, count):
    return Draft.objects.bulk_create(Draft(author=author, layout=LAYOUT, title=f"Draft {n}") for n in range(count))


def add_boards(author, count):
    return Board.objects.bulk_create(Board(author=author, title=f"By {author}", **FACTS) for _ in range(count))


@pytest.mark.parametrize(("name", "add"), [("drafts", add_drafts), ("boards", add_boards)])
def test_the_first_page_has_the_latest_and_leads_to_the_rest(ada, name, add):
    oldest, *latest = add(ada.player, PAGE_SIZE + 1)
    first = ada.get("/editor/")
    assert list(first.context[name]) == latest[::-1]
    assert f'href="/editor/?{name}=2#{name}"' in first.text
    assert list(ada.get(f"/editor/?{name}=2").context[name]) == [oldest]


def test_deleting_a_draft_stays_on_its_page_while_there_is_one(ada):
    oldest, older, *_ = add_drafts(ada.player, PAGE_SIZE + 2)
    assert f"{older.slug}/delete/?drafts=2" in ada.get("/editor/?drafts=2").text
    pages = [ada.post(f"/editor/{draft.slug}/delete/?drafts=2", follow=True) for draft in (older, oldest)]
    assert [page.context["drafts"].number for page in pages] == [2, 1]


def test_a_save_reads_no_layout_far_longer_than_a_board(ada):
    [draft] = add_drafts(ada.player, 1)
    reply = ada.post(f"/editor/{draft.slug}/save/", {"layout": "x\n" * 30_000, "version": 1})
    assert reply.status_code == 400
    assert "at most 2000 characters" in reply.text


def erase(player):
    account_data.erase(player, withdraw_boards=True, clear=naming.works_naming(player, [player.name]))


@pytest.mark.parametrize("action", [account_data.export, account_data.results, erase])
def test_an_accounts_data_takes_as_many_queries_however_much_there_is(sign_up, action):
    def queries(name, count):
        client = sign_up(name)
        add_drafts(client.player, count)
        for number, own in enumerate(add_boards(client.player, count)):
            other = sign_up(f"Friend {number} of {name}").player
            copy = Board.objects.create(author=other, source=own, title="A copy", **FACTS)
            Board.objects.create(author=other, source=own, title=own.title, **FACTS)
            Draft.objects.create(author=other, source=own, title=own.title, layout=LAYOUT)
            Deal.objects.create(player=client.player, board=copy)
            win(client, copy)
            client.post(f"{copy.get_absolute_url()}like/", {"liked": "yes"})
        with CaptureQueriesContext(connection) as captured:
            action(client.player)
        return len(captured)

    assert queries("Ada", 1) == queries("Bob", 4)
