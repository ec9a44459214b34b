import io
import re
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from dicesite.accounts import account_data
from dicesite.highscores.templatetags.highscores import LEADERS
from dicesite.moderation.models import Action
from editor.sets.models import BoardSet, Entry
from games.dice_path.models import Board, Kind
from games.engines.dice_path import parse, solve
from tests.moves import HTMX, celebrated, longer, make_set, publish, send, win


def walk(length, author=None, **details):
    puzzle = parse(f"title: Walk {length}\nS {'. ' * (length - 1)}F")
    return Board.objects.add_solved_here(puzzle, kind=Kind.PUBLISHED, author=author, **details)


@pytest.fixture
def boards(ada):
    return [walk(length, ada.player) for length in (2, 3, 4)]


@pytest.fixture
def pack(ada, boards):
    return make_set(ada, boards, "Walks", link_only="no", in_order="on")


def inside(board_set, board):
    return f"{board_set.get_absolute_url()}{board.slug}/"


def onward(client, board_set, board):
    card = client.get(inside(board_set, board)).text.split('data-part="win"')[1]
    return re.search(r'class="button primary"\s+href="([^"]+)"', card)[1]


def arrange(client, board_set, board, **asked):
    return client.post(f"{board_set.get_absolute_url()}arrange/", {"board": board.slug, **asked}, headers=HTMX)


def settle(staff, board_set, action):
    return staff.post(f"/staff/reports/set/{board_set.slug}/", {"action": action, "seen": "2999-01-01T00:00Z"})


def test_a_win_leads_to_the_next_board_and_the_last_to_the_finale(guest, pack, boards):
    led_to = []
    for board in boards:
        led_to.append(onward(guest, pack, board))
        send(guest, inside(pack, board), solve(board.puzzle).route)
    assert led_to == [inside(pack, boards[1]), inside(pack, boards[2]), f"{pack.get_absolute_url()}finale/"]
    assert "Every star in <bdi>Walks</bdi>" in guest.get(led_to[-1]).text


def test_the_finish_that_completes_a_set_is_celebrated_in_any_order_and_once(guest, ada, boards):
    pack = make_set(ada, boards, "<Walks>")
    routes = {board: longer(solve(board.puzzle).route, 2) for board in boards}
    said = [celebrated(send(guest, inside(pack, board), routes[board])) for board in [*reversed(boards), boards[0]]]
    assert said == ["", "", "&lt;Walks&gt; Set complete All 3 boards, with 6 of 9 stars.", ""]


def test_the_finale_has_a_medal_only_once_every_board_is_finished(guest, pack, boards):
    medals = []
    for board in boards:
        win(guest, board)
        medals.append('class="medal"' in guest.get(f"{pack.get_absolute_url()}finale/").text)
    assert medals == [False, False, True]


def test_the_finale_names_what_is_left(guest, pack, boards):
    win(guest, boards[2])
    assert "2 boards to go" in guest.get(f"{pack.get_absolute_url()}finale/").text


def test_a_board_unlocks_when_the_one_before_is_finished_anywhere(guest, pack, boards):
    assert "unlocks when you finish board 1" in guest.get(inside(pack, boards[1]), follow=True).text
    assert boards[1].slug not in guest.get(pack.get_absolute_url()).text
    win(guest, boards[0])
    assert guest.get(inside(pack, boards[1])).status_code == 200
    assert "3 of 9 stars" in guest.get(pack.get_absolute_url()).text


def test_every_board_is_open_unless_the_author_chooses_order(ada, guest, boards):
    assert guest.get(inside(make_set(ada, boards), boards[2])).status_code == 200


def test_rearranging_never_locks_a_board_that_was_begun(ada, guest, pack, boards):
    send(guest, inside(pack, boards[0]), "E")
    arrange(ada, pack, boards[0], to=3)
    assert guest.get(inside(pack, boards[0])).status_code == 200


@pytest.mark.parametrize("change", [{"listed": False}, {"hidden": True}])
def test_a_withdrawn_or_hidden_board_never_blocks_the_way(guest, pack, boards, change):
    win(guest, boards[0])
    Board.objects.filter(pk=boards[1].pk).update(**change)
    assert onward(guest, pack, boards[0]) == inside(pack, boards[2])
    assert guest.get(inside(pack, boards[2])).status_code == 200
    assert "Walk 3" not in guest.get(pack.get_absolute_url()).text


def test_its_author_is_not_shown_a_hidden_boards_words(ada, pack, boards):
    Board.objects.filter(pk=boards[1].pk).update(hidden=True)
    assert "Walk 3" not in arrange(ada, pack, boards[1], to=1).text


def test_a_late_win_counts_though_the_set_is_gone(ada, bob, pack, boards):
    ada.post(f"{pack.get_absolute_url()}delete/")
    assert send(bob, inside(pack, boards[2]), "EEEE").status_code == 200
    assert bob.player.progress.get().stars == 3
    assert bob.get(pack.get_absolute_url()).status_code == 404


def test_the_review_of_a_board_leads_back_into_its_set(guest, pack, boards):
    reply = send(guest, inside(pack, boards[0]), "EWEE")
    review = re.search(r'href="(/path/review/[^"]+)"', reply.text)[1].replace("&amp;", "&")
    assert inside(pack, boards[0]) in guest.post(review, follow=True).text


def test_a_move_repeated_moves_once(ada, pack, boards):
    for _ in range(2):
        arrange(ada, pack, boards[2], to=2)
    assert list(pack.boards()) == [boards[0], boards[2], boards[1]]


def test_moving_a_board_that_another_tab_took_out_is_explained(ada, pack, boards):
    arrange(ada, pack, boards[1], do="remove")
    assert "another tab" in arrange(ada, pack, boards[1], to=1).text
    assert "where the board should go" in arrange(ada, pack, boards[0]).text
    arrange(ada, pack, boards[1], do="add")
    assert list(pack.boards()) == [boards[0], boards[2], boards[1]]


def test_the_charts_give_par_along_the_set_to_its_author_alone(ada, guest, pack):
    assert "Par, board by board: 2, 3, 4" in ada.get(pack.get_absolute_url()).text
    assert "Par, board by board" not in guest.get(pack.get_absolute_url()).text


def test_a_set_holds_fifty_boards_each_once(ada, pack, boards):
    Entry.objects.bulk_create(Entry(board_set=pack, board=walk(2), position=4 + each) for each in range(47))
    assert arrange(ada, pack, boards[0], do="add").status_code == 200
    assert "The limit is 50 boards" in arrange(ada, pack, walk(5), do="add").text
    assert pack.entries.count() == 50


def test_anyones_public_board_can_be_added_but_not_their_link_only_one(ada, bob, boards):
    theirs = make_set(bob, [boards[0]])
    assert arrange(bob, theirs, walk(5, ada.player, link_only=True), do="add").status_code == 403
    assert bob.post(f"/sets/add/{boards[1].slug}/", {"set": make_set(ada).slug}).status_code == 404
    assert list(theirs.boards()) == [boards[0]]


def test_publish_can_start_a_set_and_offers_it_for_the_next_board(ada):
    first = publish(ada, "S . F", link_only="yes", set="new", new_set="Class 4")
    made = ada.player.sets.get(title="Class 4", link_only=True)
    dialog = ada.post("/editor/", {"text": "S . . F"}, follow=True).text
    assert re.search(rf'value="{made.slug}"\s+selected', dialog)
    assert re.search(r'name="link_only" value="yes"[^>]*checked', dialog)
    second = publish(ada, "S . . F", set=made.slug)
    assert list(made.boards()) == [first, second]


def test_a_public_set_cannot_expose_a_link_only_board(ada, guest, pack):
    refused = publish(ada, "S * F", link_only="yes", set=pack.slug)
    assert "cannot hold a board that is by link only" in refused.text
    assert not Board.objects.filter(link_only=True).exists()
    quiet = make_set(ada, [secret := publish(ada, "S * F", link_only="yes")])
    refused = ada.post(f"{quiet.get_absolute_url()}edit/", {"title": "Typed", "link_only": "no"})
    assert ("a public set cannot hold it" in refused.text, 'value="Typed"' in refused.text) == (True, True)
    Entry.objects.create(board_set=pack, board=secret, position=9)
    assert secret not in pack.boards()


def test_the_list_searches_titles_and_authors_and_leaves_out_empty_sets(ada, guest, pack):
    make_set(ada, title="Nothing yet", link_only="no")
    found = {words: "Walks" in guest.get("/sets/", {"q": words}).text for words in ("", "WALK ada", "swim")}
    assert found == {"": True, "WALK ada": True, "swim": False}
    assert "Nothing yet" not in guest.get("/sets/").text
    ada.post("/accounts/name/", {"name": "Cleo"})
    assert "Walks" in guest.get("/sets/", {"q": "cleo"}).text


def test_the_list_takes_the_same_queries_for_many_sets(ada, guest, pack, boards):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            guest.get("/sets/")
        return len(captured)

    queries()  # a first page has no token to look up
    few = queries()
    for _ in range(4):
        make_set(ada, boards, link_only="no")
    assert queries() == few


def test_a_like_needs_a_finish_and_counts_once(bob, pack, boards):
    def like(liked):
        return bob.post(f"{pack.get_absolute_url()}like/", {"liked": liked}, headers=HTMX).status_code

    assert like("yes") == 403
    win(bob, boards[0])
    like("yes"), like("yes")
    assert BoardSet.objects.get().likes == 1
    like("no"), like("no")
    assert BoardSet.objects.get().likes == 0


def test_a_set_downloads_in_order_and_has_a_preview(guest, pack):
    archive = zipfile.ZipFile(io.BytesIO(guest.get(f"{pack.get_absolute_url()}boards.zip").content))
    assert [parse(archive.read(name)).title for name in sorted(archive.namelist())] == ["Walk 2", "Walk 3", "Walk 4"]
    assert Image.open(io.BytesIO(guest.get(f"{pack.get_absolute_url()}preview.png").content)).size == (1200, 630)


def test_staff_hide_a_reported_set_and_undo_it(ada, bob, staff, pack):
    bob.post(f"{pack.get_absolute_url()}report/", {"reason": "A rude title"})
    assert "A rude title" in staff.get("/staff/reports/").text
    settle(staff, pack, "hide")
    assert (bob.get(pack.get_absolute_url()).status_code, "Walks" in bob.get("/sets/").text) == (404, False)
    assert "not suitable" in ada.get(pack.get_absolute_url()).text
    assert "Walks" in staff.get("/staff/log/").text
    staff.post(f"/staff/log/{Action.objects.get().pk}/undo/")
    assert bob.get(pack.get_absolute_url()).status_code == 200
    assert "A rude title" in staff.get("/staff/reports/").text


def test_suspension_hides_an_authors_sets_and_stops_new_ones(ada, bob, staff, pack):
    bob.post(f"{pack.get_absolute_url()}report/", {"reason": "Rude"})
    settle(staff, pack, "suspend")
    assert bob.get(pack.get_absolute_url()).status_code == 404
    assert ada.post("/sets/new/", {"title": "Again", "link_only": "no"}).status_code == 403
    staff.post(f"/staff/log/{Action.objects.get().pk}/undo/")
    assert bob.get(pack.get_absolute_url()).status_code == 200


def test_the_export_holds_sets_likes_and_reports(ada, bob, pack, boards):
    win(bob, boards[0])
    bob.post(f"{pack.get_absolute_url()}like/", {"liked": "yes"})
    bob.post(f"{pack.get_absolute_url()}report/", {"reason": "Short"})
    assert account_data.export(ada.player)["sets"][0]["boards"] == [board.get_absolute_url() for board in boards]
    theirs = account_data.export(bob.player)
    assert (theirs["set_likes"][0]["title"], theirs["set_reports"][0]["reason"]) == ("Walks", "Short")
    account_data.erase(bob.player)
    assert (BoardSet.objects.get().likes, pack.reports.count()) == (0, 0)


def test_a_deleted_accounts_set_stays_unnamed(ada, guest, pack):
    account_data.erase(ada.player)
    assert "By an unnamed author" in guest.get(pack.get_absolute_url()).text
    assert BoardSet.objects.get().search_text.strip() == "walks"


def test_or_goes_with_its_words_if_they_choose(ada, guest, pack):
    account_data.erase(ada.player, withdraw_boards=True)
    assert guest.get(pack.get_absolute_url()).status_code == 404
    assert "walks" not in str(list(BoardSet.objects.values())).lower()


def test_a_boards_high_scores_lead_back_into_the_set(bob, sign_up, pack, boards):
    here = inside(pack, boards[0])
    for number in range(LEADERS):
        win(sign_up(f"Rival {number}"), boards[0])
    won, page = send(bob, here, "EE").text, bob.get(here).text
    [scores] = set(re.findall(rf'href="(/scores/[^"]*{boards[0].slug}[^"]*)"', won + page))
    assert f'href="{here}"' in bob.get(scores).text
    assert f'href="{boards[0].get_absolute_url()}"' in bob.get(scores.replace("=/sets/", "=//elsewhere/")).text


def test_a_boards_page_leads_to_your_own_sets_that_hold_it(ada, bob, boards):
    mine, theirs = make_set(ada, boards), make_set(bob, boards)
    page = ada.get(boards[0].get_absolute_url()).text
    assert f'href="{mine.get_absolute_url()}"' in page
    assert theirs.slug not in page


def test_publish_offers_a_set_made_since_the_last_board_and_keeps_its_boards_as_private(ada):
    publish(ada, "S . F")
    made = make_set(ada, link_only="yes")
    dialog = ada.post("/editor/", {"text": "S . . F"}, follow=True).text
    assert re.search(rf'value="{made.slug}"\s+selected', dialog)
    assert re.search(r'name="link_only" value="yes"[^>]*checked', dialog)


def test_publish_stops_offering_a_set_that_the_last_board_passed_over(ada):
    made = make_set(ada, link_only="yes")
    publish(ada, "S . F")
    dialog = ada.post("/editor/", {"text": "S . . F"}, follow=True).text
    assert not re.search(rf'value="{made.slug}"\s+selected', dialog)


@pytest.mark.parametrize(("address", "told"), [("/sets/new/", True), ("/groups/new/any/", True), ("/accounts/", False)])
def test_a_guest_is_told_why_making_a_set_or_a_group_asks_them_to_sign_in(guest, address, told):
    assert ("takes an account" in guest.get(address, follow=True).text) is told
