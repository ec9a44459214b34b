"""Whatever a guest can store, signing in must bring along."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.dice_path.models import Board, Kind
from games.engines.dice_path import parse
from games.players.models import Player
from tests.community import finish_board
from tests.moves import finish, new_draft, play_out, start_at, start_game, win
from tests.news.alerting import block, subscribe
from tests.site.addresses import RULES, furnish
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")
RELATIONS = [
    field for field in Player._meta.get_fields(include_hidden=True) if field.is_relation and not field.concrete
]
# Any other relation to Player needs a row from `busy_guest`, so that a new model cannot go unchecked.
ACCOUNTS_ONLY = {
    "players.Session.set_aside",  # a guest, but only while an account is signed in
    "dice_path.Board.author",
    "five_dice.Game.challenged",
    "editor.Like.player",
    "editor.Report.player",
    "sets.BoardSet.author",
    "groups.Group.owner",
    "editor.Report.about",
    "moderation.Action.by",
    "moderation.Action.player",
    "moderation.Action.undone_by",
}


def rows_of(player):
    return {
        str(relation.field): relation.related_model._base_manager.filter(**{relation.field.name: player}).count()
        for relation in RELATIONS
    }


@pytest.fixture
def busy_guest(ada, bob, guest, sign_up):
    """A guest who has played both games and posted to every address but two."""
    address = furnish(ada, bob)
    finish(guest, 1)
    room = start_game(ada, "friends")
    guest.post(room.get_absolute_url(), {"do": "join", "name": "Cleo"})
    ada.post(room.get_absolute_url(), {"do": "remove", "seat": room.seats[1].pk})
    play_out(guest, guests_game := start_game(guest))
    play_out(bob, start_at(bob, f"{guests_game.get_absolute_url()}dice/"))
    play_out(guest, start_at(guest, address("five_dice:invitation")))
    block(guest, sign_up("Dan").player)
    block(bob, Player.objects.get(user=None))
    subscribe(guest)
    new_draft(guest, "S . . F")
    win(guest, ada.player.boards.get())
    for name, rule in RULES.items():
        if name not in ("groups:not_you", "account_delete"):  # those would make them someone else
            guest.post(address(name), rule.data)
    return guest


def test_a_guest_has_rows_in_every_model_that_points_at_a_player_but_those_for_accounts(busy_guest):
    rows = rows_of(Player.objects.get(user=None))
    assert {name for name, count in rows.items() if not count} == ACCOUNTS_ONLY


def test_signing_in_loses_no_row_of_any_model(busy_guest, sign_up):
    before = rows_of(Player.objects.get(user=None))
    account = sign_up("Cleo").player
    account.sessions.all().delete()
    busy_guest.post(
        "/accounts/login/", {"login": "cleo", "password": PASSWORD, "play": Player.objects.get(user=None).pk}
    )
    assert rows_of(account) == before


def test_signing_in_costs_what_the_guest_brought_and_not_what_the_account_holds(ada):
    def queries_of_a_sign_in():
        finish(guest := Client(), 1, extra=2)
        with CaptureQueriesContext(connection) as captured:
            guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
        return len(captured)

    finish(ada, 1)
    queries_of_a_sign_in()
    few = queries_of_a_sign_in()
    for _ in range(10):
        finish_board(ada.player, Board.objects.add_solved_here(parse("S . F"), kind=Kind.PUBLISHED))
    assert queries_of_a_sign_in() == few
