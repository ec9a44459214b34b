"""What a guest or an account can take with them, and what they leave behind."""

import pytest

from dicesite.accounts import services
from editor.models import Draft
from games.dice_path.models import Board
from games.players.models import Player
from tests.forms import form_on
from tests.moves import finish, make_set, publish, win, work
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")


def delete(client, boards="keep", **changes):
    form = form_on(client, "/accounts/delete/") | {"password": PASSWORD, "boards": boards}
    assert client.post("/accounts/delete/", form | changes).status_code == 302


def copy(client, board):
    win(client, board)
    return Draft.objects.get(slug=client.post(f"{board.get_absolute_url()}copy/").url.split("/")[2])


def publish_copy(client, board, title):
    draft = copy(client, board)
    work()
    fields = {"layout": draft.layout, "title": title, "link_only": "yes"}
    return Board.objects.get(slug=client.post(f"{draft.get_absolute_url()}publish/", fields).url.split("/")[2])


def test_the_privacy_page_leads_a_guest_to_their_data(guest):
    finish(guest, 1)
    assert 'href="/accounts/"' in guest.get("/privacy/").text
    assert "/accounts/everything.json" in guest.get("/accounts/").text
    assert guest.get("/accounts/everything.json").json()["dice_path"][0]["stars"] == 3
    assert "Sidestep" in guest.get("/accounts/results.csv").text


def test_a_guest_deletes_their_data_and_can_play_afresh(guest):
    finish(guest, 1)
    delete(guest)
    assert not Player.objects.exists()
    assert guest.get("/path/2/").status_code == 302
    finish(guest, 1)


def test_the_download_has_the_last_sign_in_and_the_sessions(ada):
    account = ada.get("/accounts/everything.json").json()["account"]
    assert account["last_sign_in"]
    assert len(account["sessions"]) == 1


def test_every_public_word_with_a_name_is_pointed_out_and_cleared(ada, guest):
    board = publish(ada, "S . F", title="Corner", note="By ADA")
    board_set = make_set(ada, [board], title="Lovelace’s walks", link_only="no")
    publish(ada, "S . . F", title="Plain")
    services.change_name(ada.player, "Lovelace")
    assert form_on(ada, "/accounts/delete/")["clear"] == [board.slug, board_set.slug]
    delete(ada)
    board.refresh_from_db()
    assert (board.title, board.note) == ("Corner", "")
    assert board_set.slug not in guest.get("/sets/?q=lovelace").text
    assert "Lovelace" not in guest.get(board_set.get_absolute_url()).text


def test_an_unticked_title_stays(ada):
    publish(ada, "S . F", title="Adage")
    delete(ada, clear=[])
    assert Board.objects.published().get().title == "Adage"


def test_a_withdrawn_title_leaves_other_players_copies(ada, bob, sign_up):
    board = publish(ada, "S . F", title="Secret garden")
    draft, published = copy(bob, board), publish_copy(bob, board, "Secret garden 2")
    copy_of_the_copy = copy(sign_up("Cleo"), published)
    delete(ada, "withdraw")
    assert "Secret garden" not in bob.get(draft.get_absolute_url()).text
    assert "Secret garden" not in bob.get(published.get_absolute_url()).text
    assert Draft.objects.get(pk=copy_of_the_copy.pk).title == ""


def test_a_copy_with_a_title_of_its_own_keeps_it(ada, bob):
    published = publish_copy(bob, publish(ada, "S . F", title="Art"), "Heart")
    delete(ada, "withdraw")
    assert Board.objects.get(pk=published.pk).title == "Heart"


@pytest.mark.parametrize(
    ("name", "title", "is_pointed_out"),
    [
        ("Ann", "Planning for Hannah", False),
        ("Mia Okafor", "Mia’s maze", True),
        ("Иван", "Диван", False),
        ("太郎", "太郎の迷路", True),
    ],
)
def test_a_name_is_found_as_a_word_of_its_own(sign_up, name, title, is_pointed_out):
    publish(author := sign_up(name), "S . F", title=title)
    assert ("clear" in form_on(author, "/accounts/delete/")) == is_pointed_out


def test_another_players_own_words_are_neither_shown_nor_cleared(ada, bob):
    published = publish_copy(bob, publish(ada, "S . F"), "Harder than Ada’s")
    assert "Harder" not in ada.get("/accounts/delete/").text
    delete(ada)
    assert Board.objects.get(pk=published.pk).title == "Harder than Ada’s"


@pytest.mark.parametrize("boards", ["keep", "withdraw"])
def test_a_title_that_is_cleared_for_its_name_leaves_copies_too(ada, bob, boards):
    draft = copy(bob, publish(ada, "S . F", title="Alpha by Ada"))
    delete(ada, boards)
    assert "Ada" not in bob.get(draft.get_absolute_url()).text
