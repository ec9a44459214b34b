from io import BytesIO

from PIL import Image

from editor.models import Report
from games.dice_path.models import Board
from games.engines.dice_path import parse
from games.players.models import Standing
from tests.editor.test_publishing import CORNER, moderate
from tests.moves import HTMX, publish, send, win
from tests.visitor import PASSWORD


def listed(client, **choices):
    return [board.title for board in client.get("/boards/", choices).context["page"]]


def test_the_author_is_not_ranked_and_plays_count_distinct_players(ada, bob, guest):
    board = publish(ada, CORNER)
    for client in (ada, bob, bob, guest):
        win(client, board)
    guest.post("/accounts/login/", {"login": "bob", "password": PASSWORD})
    assert [standing.player for standing in Standing.objects.filter(table=board.table)] == [bob.player]
    assert Board.objects.get().plays == 2


def test_a_withdrawn_board_leaves_the_gallery_but_keeps_its_link_and_results(ada, bob):
    board = publish(ada, CORNER)
    win(bob, board)
    details = f"{board.get_absolute_url()}details/"
    assert bob.post(details, {"title": "Stolen"}).status_code == 403
    assert ada.post(details, {"title": ""}).context["form"].errors
    saved = ada.post(details, {"title": "Émile’s", "note": "Mind the 4"}, follow=True)
    assert "Saved. It is withdrawn from the gallery." in saved.text
    assert (listed(bob), "Mind the 4" in bob.get(board.get_absolute_url()).text) == ([], True)
    assert Standing.objects.on(board.table).count() == 1
    saved = ada.post(details, {"title": "Émile’s", "listed": "on", "layout": "S . F"}, follow=True)
    assert "Saved. It is listed in the gallery." in saved.text
    assert (listed(bob, q="EMILE"), Board.objects.get().layout) == (["Émile’s"], board.layout)


def test_an_account_that_finished_can_like_once_and_take_it_back(ada, bob, guest):
    board = publish(ada, CORNER)

    def like(client, liked="yes"):
        status = client.post(f"{board.get_absolute_url()}like/", {"liked": liked}, headers=HTMX).status_code
        return status, Board.objects.get().likes

    assert like(bob) == (403, 0)
    send(bob, board.get_absolute_url(), "")
    assert like(bob) == (403, 0)
    for client in (ada, bob, guest):
        win(client, board)
    assert [like(ada), like(guest), like(bob), like(bob)] == [(403, 0), (403, 0), (200, 1), (200, 1)]
    assert Standing.objects.on("authors").get().player == ada.player
    assert [like(bob, "no"), like(bob, "no")] == [(200, 0), (200, 0)]
    assert not Standing.objects.on("authors").exists()


def test_staff_hide_a_reported_board_and_restore_it(ada, bob, guest, staff):
    board = publish(ada, CORNER)
    address = board.get_absolute_url()
    for client in (guest, bob, bob):
        client.post(f"{address}report/", {"reason": "Rude title"})
    assert staff.get("/staff/reports/").text.count("Rude title") == Report.objects.count() == 1
    moderate(staff, "hide", board)
    hidden = [address, f"{address}board.txt", f"{address}preview.png", f"/scores/board/{board.slug}/"]
    assert ({bob.get(each).status_code for each in hidden}, listed(bob)) == ({404}, [])
    assert board.title in staff.get("/admin/dice_path/board/?o=3").text
    moderate(staff, "restore", board)
    assert {bob.get(each).status_code for each in hidden} == {200}


def test_the_gallery_searches_filters_and_sorts(ada, bob):
    corner = publish(ada, CORNER, title="Corner")
    publish(bob, "S . . . . . . . . F", title="Long walk")
    tally = publish(bob, "total: 20\nS . F", title="Tally")
    Board.objects.filter(pk=corner.pk).update(difficulty_score=21)
    win(ada, tally)
    ada.post(f"{tally.get_absolute_url()}like/", {"liked": "yes"})
    send(bob, corner.get_absolute_url(), "E")
    assert listed(ada) == ["Tally", "Long walk", "Corner"]
    assert listed(ada, sort="popular") == ["Tally", "Corner", "Long walk"]
    assert listed(ada, sort="hardest") == ["Corner", "Tally", "Long walk"]
    assert listed(ada, q="BOB walk") == listed(ada, size="large") == ["Long walk"]
    assert listed(ada, piece="gems") == listed(ada, difficulty="tricky") == ["Corner"]
    assert listed(ada, unfinished="on") == ["Long walk", "Corner"]
    assert listed(ada, q="%") == listed(ada, page=2) == []
    assert [board.my_stars for board in ada.get("/boards/").context["page"]] == [3, None, None]


def test_titles_and_notes_stay_text(ada):
    nasty = '"><script>alert(1)</script>'
    address = publish(ada, CORNER, title=nasty, note=nasty).get_absolute_url()
    for page in ("/boards/", "/editor/", address, f"{address}details/"):
        assert ("<script>alert" in ada.get(page).text, "&lt;script&gt;alert" in ada.get(page).text) == (False, True)
    assert parse(ada.get(f"{address}board.txt").content).title == nasty


def test_a_link_preview_shows_the_board(ada, guest):
    address = publish(ada, CORNER).get_absolute_url()
    assert f'"og:image" content="http://testserver{address}preview.png"' in guest.get(address).text
    image = Image.open(BytesIO(guest.get(f"{address}preview.png").content))
    assert (image.size, image.getpixel((481, 380))) == ((1200, 630), (0x8C, 0x45, 0xDA))
