import copy
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from dicesite.accounts import account_data
from dicesite.tasks import prune
from editor.sets.models import BoardSet, Entry, Group, Member
from editor.sets.services import groups
from games.dice_path.models import Board, Kind, Progress
from games.players.models import Player
from games.web.errors import Problem
from tests.moderation.pressing import report, settle, undo
from tests.moves import HTMX, send, win
from tests.sets.classroom import at, join, lines, open_group, stars, walks
from tests.site.test_second_presses import form_on
from tests.visitor import PASSWORD

NOTHING = ["", "", ""]


@pytest.fixture
def board_set(sign_up):
    return walks(sign_up("Author").player)


@pytest.fixture
def boards(board_set):
    return list(board_set.boards())


@pytest.fixture
def group(ada, board_set):
    return open_group(ada, board_set)


@pytest.fixture
def sam(group):
    return join(group, "Sam")


def sign_in(client, name):
    assert client.post("/accounts/login/", {"login": name, "password": PASSWORD}).status_code == 302


def suspend(staff, client):
    report(staff, client.player)
    settle(staff, client.player, "suspend")
    assert client.player.suspended


def in_set(board_set, board):
    return f"{board_set.get_absolute_url()}{board.slug}/"


def sitting_on(page):
    return re.search(r'data-sitting="([^"]*)"', page.text)[1]


# Opening and joining


def test_the_owner_gets_a_link_and_a_qr_code_on_a_page_without_results(ada, group, sam):
    page = ada.get(at(group)).text
    assert f"http://testserver{at(group)}" in page
    assert "qr-code" in page
    assert "Sam" not in page


def test_the_invitation_counts_arrivals_for_its_owner_alone(ada, guest, group, sam):
    assert "<b>1</b> has joined" in ada.get(at(group)).text
    join(group, "Kim")
    update = ada.get(at(group), headers=HTMX).text
    assert "<b>2</b> have joined" in update
    assert "qr-code" not in update
    assert "have joined" not in guest.get(at(group), headers=HTMX).text


def test_the_page_for_joining_draws_the_first_boards(guest, group):
    page = guest.get(at(group)).text
    assert page.count('class="miniature') == 3
    assert "dice_path/board." in page


def test_numbered_nicknames_are_listed_in_the_order_of_their_numbers(ada, group):
    for nickname in ["Pupil 10", "pupil 2", "Ann", "7"]:
        join(group, nickname)
    assert list(stars(ada, group)) == ["'7", "Ann", "pupil 2", "Pupil 10"]


def test_a_member_is_spared_the_charts_of_the_set(guest, board_set, sam):
    assert "How the set ramps" in guest.get(board_set.get_absolute_url()).text
    assert "How the set ramps" not in sam.get(board_set.get_absolute_url()).text


def test_a_guest_must_sign_in_to_open_a_group(guest, board_set):
    assert guest.post(f"/groups/new/{board_set.slug}/", {"name": "Mine"}).url.startswith("/accounts/login/?next=")
    assert not Group.objects.exists()


def test_opening_groups_is_limited(ada, board_set, time_machine):
    time_machine.move_to("2027-01-01 10:00Z", tick=False)
    for _ in range(groups.NEW_GROUPS.most):
        groups.open_group(ada.player, board_set, "Another")
    assert ada.post(f"/groups/new/{board_set.slug}/", {"name": "One more"}).status_code == 429


def test_opening_the_link_says_who_will_see_what_and_joins_nobody(group, guest):
    players = Player.objects.count()
    assert "Ada</bdi> will see your nickname and your results" in guest.get(at(group)).text
    assert (Member.objects.count(), Player.objects.count()) == (0, players)


def test_joining_leads_to_the_set_which_says_who_is_playing(group, guest, board_set, boards):
    assert guest.post(at(group), {"nickname": " Sam  B "}).url == board_set.get_absolute_url()
    for address in (board_set.get_absolute_url(), in_set(board_set, boards[0])):
        page = guest.get(address).text
        assert "Playing as <b><bdi>Sam B<" in page
        assert at(group, "not-you/") in page


def test_the_pages_of_sets_list_only_your_own_groups(ada, bob, sam, group, board_set):
    for address in ("/sets/", board_set.get_absolute_url()):
        assert [group.slug in client.get(address).text for client in (ada, sam, bob)] == [True, True, False]


@pytest.mark.parametrize(
    ("nickname", "cause"),
    [
        ("", "Give a nickname"),
        ("\u3164!", "needs a letter or a digit"),
        ("x" * 31, "at most 30"),
        ("ＳＡＭ ", "has that nickname already"),
    ],
)
def test_a_refused_nickname_is_explained_and_starts_no_guest(group, sam, guest, nickname, cause):
    players = Player.objects.count()
    assert cause in guest.post(at(group), {"nickname": nickname}).text
    assert (group.members.count(), Player.objects.count()) == (1, players)


def test_a_nickname_taken_between_the_check_and_the_lock_is_refused(group, sam):
    with pytest.raises(groups.NicknameTaken):
        groups.join(Player.objects.create(), group, "sam")


def test_a_second_tab_joins_once_and_cannot_join_as_someone_else(group, sam):
    assert sam.post(at(group), {"nickname": "sam"}).status_code == 302
    refused = sam.post(at(group), {"nickname": "Kim"})
    assert (refused.status_code, "already, as Sam" in refused.text) == (409, True)
    assert group.members.get().nickname == "Sam"


def test_the_join_page_names_whoever_used_the_browser_last(ada, bob, sam, board_set):
    other = open_group(ada, board_set, "Year 6")
    assert "Last played here as <b><bdi>Sam" in sam.get(at(other)).text
    assert "Signed in as <b><bdi>Bob" in bob.get(at(other)).text


def test_nobody_joins_on_the_owners_own_sign_in(ada, group):
    assert ada.post(at(group), {"nickname": "Sam"}).status_code == 403


def test_a_full_group_says_so(group, sam, guest, monkeypatch):
    monkeypatch.setattr(groups, "MOST_MEMBERS", 1)
    assert "This group is full" in guest.post(at(group), {"nickname": "Kim"}).text


@pytest.mark.slow
def test_forty_people_at_one_address_meet_no_limit(ada, group, board_set, boards, time_machine):
    time_machine.move_to("2027-01-01 10:00Z", tick=False)
    for number in range(40):
        pupil = Client()
        assert pupil.post(at(group, "not-you/")).status_code == 302
        join(group, f"Pupil {number}", pupil)
        for route in ("", "E", "", "E"):
            assert send(pupil, in_set(board_set, boards[0]), route, button="hint").status_code == 204
        assert send(pupil, in_set(board_set, boards[0]), "EE").status_code == 200
        signed_up = pupil.post("/accounts/signup/", {"username": f"Pupil {number}", "password1": PASSWORD})
        assert signed_up.status_code == 302
    assert list(stars(ada, group).values()) == [["3", "", ""]] * 40


# The grid


def test_the_grid_shows_not_begun_begun_and_finishes_wherever_they_were_played(ada, group, sam, boards):
    send(sam, boards[0].get_absolute_url(), "", button="hint")
    win(sam, boards[0], extra=2)
    send(sam, boards[1].get_absolute_url(), "E")
    row = re.search(r"<bdi>Sam.*?</tr>", ada.get(at(group, "results/")).text, re.DOTALL)[0]
    assert re.sub(r"<.*?>", " ", row).split() == [
        "Sam",
        "2",
        "★★☆",
        "4",
        "rolls,",
        "1",
        "hint",
        "Begun",
        "Not",
        "begun",
    ]
    assert lines(ada.get(at(group, "results.csv")).text) == {"Sam": ["2", "4", "1", "begun", "", "", *NOTHING]}


def test_the_grid_has_only_its_own_members_and_boards(ada, bob, group, sam, board_set, boards):
    win(join(open_group(bob, board_set), "Kim"), boards[0])
    win(sam, walks(bob.player, 1).boards().get())
    assert stars(ada, group) == {"Sam": NOTHING}


def test_a_withdrawn_board_leaves_the_grid(ada, group, sam, boards):
    Board.objects.filter(pk=boards[0].pk).update(listed=False)
    assert stars(ada, group) == {"Sam": ["", ""]}


def test_a_poll_draws_nothing_until_something_changes(ada, group, sam, boards):
    def poll(page):
        seen = re.search(r'name="seen" value="(\w+)"', page.text)[1]
        return ada.get(at(group, "results/grid/"), {"seen": seen}, headers=HTMX)

    page = ada.get(at(group, "results/"))
    for change in (
        lambda: send(sam, boards[0].get_absolute_url(), "E"),
        lambda: win(sam, boards[0], extra=2),
        lambda: win(sam, boards[0]),
        lambda: group.members.update(nickname="Sammy"),
        lambda: sam.post(at(group, "leave/")),
    ):
        assert poll(page).status_code == 204
        change()
        page = poll(page)
        assert page.status_code == 200


@pytest.mark.parametrize("page", ["results/", "results/grid/", "results.csv", "members/{}/"])
def test_only_the_owner_sees_results(ada, group, sam, staff, guest, page):
    address = at(group, page.format(sam.member.pk))
    assert [client.get(address).status_code for client in (ada, sam, staff, guest)] == [200, 404, 404, 404]
    assert "no-store" in ada.get(address)["Cache-Control"]


def test_a_member_is_told_of_no_other(group, sam, board_set):
    join(group, "Zebedee")
    for address in (at(group), at(group, "not-you/"), board_set.get_absolute_url(), "/sets/"):
        assert "Zebedee" not in sam.get(address).text


def test_an_owner_cannot_reach_another_groups_member(bob, sam, board_set):
    assert bob.post(at(open_group(bob, board_set), f"members/{sam.member.pk}/remove/")).status_code == 404


def test_nicknames_stay_text(ada, group):
    for nickname in ("=1+1", "007", "May 5", 'Zoë "Z", <b>'):
        join(group, nickname)
    assert set(stars(ada, group)) == {"'=1+1", "'007", "'May 5", 'Zoë "Z", <b>'}
    assert "&lt;b&gt;" in ada.get(at(group, "results/")).text


def test_200_members_by_50_boards_take_as_many_queries_as_1_by_3(ada, group, sam, board_set, boards):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            pages = [ada.get(at(group, page)) for page in ("results/", "results/grid/", "results.csv")]
        return len(captured), pages[0].text.count("★★★")

    win(sam, boards[0])
    queries()
    few, _ = queries()
    model = Board.objects.values().get(pk=boards[0].pk) | {"id": None, "kind": Kind.PUBLISHED}
    more = Board.objects.bulk_create(Board(**model | {"slug": f"b{number}"}) for number in range(47))
    Entry.objects.bulk_create(Entry(board_set=board_set, board=board, position=9 + board.pk) for board in more)
    players = Player.objects.bulk_create(Player() for _ in range(199))
    Member.objects.bulk_create(Member(group=group, player=one, nickname=one.pk, key=one.pk) for one in players)
    Progress.objects.bulk_create(
        Progress(player=one, board=board, stars=3, best_rolls=2) for one in players for board in boards + more
    )
    assert queries() == (few, 199 * 50 + 1)


# Looking after a group


def test_the_owner_renames_a_member_but_not_to_a_nickname_in_use(ada, group, sam):
    join(group, "Kim")
    address = at(group, f"members/{sam.member.pk}/")
    assert "Another member has that nickname" in ada.post(address, {"nickname": "KIM"}).text
    ada.post(address, {"nickname": "Samuel"})
    assert "Samuel" in sam.get(at(group)).text
    join(group, "Sam")


@pytest.mark.parametrize("by_owner", [True, False])
def test_a_member_who_leaves_or_is_removed_goes_from_the_grid_and_keeps_their_stars(ada, group, sam, boards, by_owner):
    win(sam, boards[0])
    if by_owner:
        ada.post(at(group, f"members/{sam.member.pk}/remove/"))
    else:
        sam.post(at(group, "leave/"))
    assert stars(ada, group) == {}
    assert sam.member.player.progress.get().stars == 3


def test_the_owner_renames_the_group(ada, group, guest):
    ada.post(at(group, "rename/"), {"name": "Chess club"})
    assert "Chess club" in guest.get(at(group)).text
    assert "Give the group a name" in ada.post(at(group, "rename/"), {"name": " "}).text


def test_joining_can_be_stopped_while_members_play_on(ada, group, sam, guest, boards):
    ada.post(at(group, "admit/"), {"admits": "no"})
    assert "not taking new members" in guest.post(at(group), {"nickname": "Kim"}).text
    win(sam, boards[0])
    assert stars(ada, group) == {"Sam": ["3", "", ""]}
    ada.post(at(group, "admit/"), {"admits": "yes"})
    join(group, "Kim")


def test_closing_keeps_the_results_as_they_stood_for_good(ada, group, sam, guest, board_set, boards):
    win(sam, boards[0], extra=2)
    ada.post(at(group, "close/"))
    win(sam, boards[0])
    win(sam, boards[1])
    board_set.entries.filter(board=boards[0]).delete()
    ada.post(at(group, "close/"))
    assert stars(ada, group) == {"Sam": ["2", "", ""]}
    assert "This group is closed" in guest.post(at(group), {"nickname": "Kim"}).text
    assert ada.post(at(group, "admit/"), {"admits": "yes"}).status_code == 409
    assert "Playing as" not in sam.get(board_set.get_absolute_url()).text
    assert "sees nothing that you play now" in sam.get(at(group)).text


def test_deleting_a_group_leaves_only_the_members_own_stars(ada, group, sam, boards):
    win(sam, boards[0])
    ada.post(at(group, "delete/"))
    assert (Group.objects.count(), Member.objects.count(), Progress.objects.count()) == (0, 0, 1)
    assert sam.get(at(group)).status_code == 404


def test_a_change_to_what_has_just_gone_is_explained(ada, group, sam, board_set):
    sam.post(at(group, "leave/"))
    with pytest.raises(Problem, match="just left"):
        groups.rename_member(ada.player, sam.member, "Samuel")
    ada.post(at(group, "delete/"))
    with pytest.raises(Problem, match="just been deleted"):
        groups.join(sam.member.player, group, "Sam")
    BoardSet.objects.update(hidden=True)
    with pytest.raises(Problem, match="taken down"):
        groups.open_group(ada.player, board_set, "Late")


# Not you?


@pytest.fixture(params=["guest", "account"])
def first(request, group, boards, sign_up):
    client = join(group, "Sam", sign_up("Samuel") if request.param == "account" else None)
    win(client, boards[0])
    return client


def test_not_you_says_first_what_will_be_lost(group, first):
    page = first.get(at(group, "not-you/")).text
    assert ("is signed out" if first.member.player.has_account else "cannot get back") in page
    assert "You joined as" in first.get(at(group)).text


def test_not_you_with_nobody_here_leads_to_joining(group, guest):
    assert guest.get(at(group, "not-you/")).url == at(group)


def test_not_you_starts_afresh_and_both_keep_their_own_row(ada, group, first, boards):
    assert first.post(at(group, "not-you/")).url == at(group)
    win(join(group, "Kim", first), boards[1])
    assert stars(ada, group) == {"Kim": ["", "3", ""], "Sam": ["3", "", ""]}


def test_the_last_persons_open_page_cannot_play_as_the_next(ada, group, first, boards):
    def win_from(owner):
        headers = HTMX | {"Page-Owner": owner, "Outbox-Entry": "a1"}
        return first.post(boards[1].get_absolute_url(), {"route": "EEE"}, headers=headers)["Outbox-Receipt"]

    account = first.member.player.user_id
    first.post(at(group, "not-you/"))
    second = sitting_on(join(group, "Kim", first).get(at(group)))
    # An account's win waits for its next sign-in. A guest will have none.
    assert win_from(str(account or "")) == ("a1 later" if account else "a1 refused")
    first.post(at(group, "not-you/"))
    third = sitting_on(join(group, "Lee", first).get(at(group)))
    assert (win_from(second), win_from(third)) == ("a1 refused", "a1 accepted")
    assert stars(ada, group) == {"Kim": NOTHING, "Lee": ["", "3", ""], "Sam": ["3", "", ""]}


def test_a_guests_win_that_was_already_on_its_way_is_still_theirs(ada, group, sam, boards):
    on_its_way = Client()
    on_its_way.cookies = copy.deepcopy(sam.cookies)
    sam.post(at(group, "not-you/"))
    assert not win(on_its_way, boards[0]).cookies.get("dicesite_session")
    assert stars(ada, group) == {"Sam": ["3", "", ""]}


def test_going_back_to_the_last_persons_join_form_does_not_make_you_them(group):
    browser = Client(enforce_csrf_checks=True)
    joining = form_on(browser, at(group)) | {"nickname": "Sam"}
    browser.post(at(group), joining)
    browser.post(at(group, "not-you/"), form_on(browser, at(group, "not-you/")))
    assert browser.post(at(group), joining).status_code == 403
    assert "Join and play" in browser.get(at(group)).text


def test_the_next_persons_forms_work_without_javascript_and_across_a_sign_up(group, sam):
    sam.post(at(group, "not-you/"))
    joining = form_on(sam, at(group)) | {"nickname": "Kim"}
    sam.post("/accounts/signup/", {"username": "Kimberly", "password1": PASSWORD})
    sam.post(at(group), joining)
    assert group.members.get(nickname="Kim").player.name == "Kimberly"


def test_the_first_releases_cookie_does_not_lead_back_to_the_last_guest(group, sam):
    sam.cookies["sessionid"] = sam.cookies.pop("dicesite_session").value
    sam.post(at(group, "not-you/"))
    assert "Join and play" in sam.get(at(group)).text


def test_a_guest_who_made_way_is_pruned_like_any_other_a_year_later(ada, group, sam, time_machine):
    time_machine.move_to(group.created)
    sam.post(at(group, "not-you/"))
    time_machine.shift(timedelta(days=360))
    prune()
    assert group.members.count() == 1
    time_machine.shift(timedelta(days=10))
    prune()
    assert group.members.count() == 0


# Accounts


@pytest.mark.parametrize("address", ["/accounts/login/", "/accounts/signup/"])
def test_signing_in_or_up_first_says_whose_play_comes_along(group, sam, guest, address):
    assert "The play of <b><bdi>Sam" in sam.get(address).text
    assert at(group, "not-you/") in sam.get(address).text
    assert "Not you?" not in guest.get(address).text


def test_a_guest_who_signs_up_is_still_a_member(ada, group, sam, boards):
    win(sam, boards[0])
    sam.post("/accounts/signup/", {"username": "Samuel", "password1": PASSWORD})
    win(sam, boards[1])
    assert stars(ada, group) == {"Sam": ["3", "3", ""]}
    assert "Samuel" not in ada.get(at(group, "results/")).text


@pytest.mark.parametrize("closed", [False, True])
def test_signing_in_to_an_account_that_is_a_member_leaves_one_row_with_the_best(ada, bob, group, sam, boards, closed):
    join(group, "Bobby", bob)
    win(bob, boards[0], extra=2)
    win(bob, boards[1])
    win(sam, boards[0])
    send(sam, boards[1].get_absolute_url(), "E")
    send(sam, boards[2].get_absolute_url(), "E")
    if closed:
        ada.post(at(group, "close/"))
    sign_in(sam, "bob")
    assert stars(ada, group) == {"Bobby": ["3", "3", "begun"]}


def test_each_download_holds_only_that_persons_own_part(ada, bob, group, sam, boards):
    win(join(group, "Bobby", bob), boards[0])
    ada.post(at(group, "close/"))
    owners, members = (client.get("/accounts/everything.json") for client in (ada, bob))
    assert [(each["name"], each["members"]) for each in owners.json()["groups"]] == [("Year 5", 2)]
    assert "Bobby" not in owners.text
    [membership] = members.json()["memberships"]
    assert (membership["group"], membership["nickname"]) == ("Year 5", "Bobby")
    assert membership["results_at_closing"] == [{"board": "Walk 1", "stars": 3, "rolls": 2, "hints": 0}]


def test_deleting_a_members_account_removes_their_row_even_from_a_closed_group(ada, bob, group, sam):
    join(group, "Bobby", bob)
    ada.post(at(group, "close/"))
    account_data.erase(bob.player)
    assert list(stars(ada, group)) == ["Sam"]


def test_deleting_the_owners_account_deletes_the_group(ada, group, sam):
    assert ada.post("/accounts/delete/", {"password": PASSWORD, "boards": "keep"}).status_code == 302
    assert (Group.objects.count(), Member.objects.count()) == (0, 0)


@pytest.mark.parametrize("withdraw", [False, True])
def test_a_group_outlives_the_author_of_its_set(ada, group, sam, board_set, withdraw):
    account_data.erase(board_set.author, withdraw)
    assert list(stars(ada, group)) == ["Sam"]
    assert sam.get(at(group)).status_code == 200


# Moderation


def test_a_suspended_account_can_neither_open_nor_join_a_group(bob, staff, group, board_set):
    suspend(staff, bob)
    assert bob.post(f"/groups/new/{board_set.slug}/", {"name": "Mine"}).status_code == 403
    assert bob.post(at(group), {"nickname": "Bobby"}).status_code == 403


def test_a_suspended_members_nickname_shows_nowhere(ada, bob, staff, group):
    join(group, "Rudeword", bob)
    suspend(staff, bob)
    for page in ("results/", "results.csv", f"members/{bob.member.pk}/"):
        assert "Rudeword" not in ada.get(at(group, page)).text
    assert list(stars(ada, group)) == ["Someone"]


def test_a_suspended_owners_name_and_words_vanish_until_that_is_undone(ada, bob, guest, staff, group, board_set):
    join(group, "Bobby", bob)
    ada.post(at(group, f"members/{bob.member.pk}/"), {"nickname": "Rudeword"})
    suspend(staff, ada)
    pages = [at(group), at(group, "not-you/"), board_set.get_absolute_url(), "/sets/", "/accounts/everything.json"]
    for page in [guest.get(at(group)), *map(bob.get, pages)]:
        assert not re.search(r"\bAda\b|Year 5|Rudeword", page.text)
    assert guest.post(at(group), {"nickname": "Kim"}).status_code == 403
    undo(staff, "suspend")
    assert "Year 5" in guest.get(at(group)).text


def test_a_suspended_owner_sees_no_results_and_writes_nothing_but_can_delete(ada, staff, group, sam):
    suspend(staff, ada)
    assert "Sam" not in ada.get(at(group, "results/")).text
    assert [ada.get(at(group, page)).status_code for page in ("results/grid/", "results.csv")] == [403, 403]
    assert ada.post(at(group, "rename/"), {"name": "Rude"}).status_code == 403
    assert ada.post(at(group, f"members/{sam.member.pk}/"), {"nickname": "Rude"}).status_code == 403
    assert ada.post(at(group, "delete/")).status_code == 302


def test_a_hidden_set_pauses_its_groups_and_is_named_by_none(ada, guest, group, sam, board_set, boards):
    win(sam, boards[0])
    BoardSet.objects.update(hidden=True)
    assert ada.post(f"/groups/new/{board_set.slug}/", {"name": "Mine"}).status_code == 404
    assert "paused" in guest.post(at(group), {"nickname": "Kim"}).text
    for client in (ada, sam, guest):
        for address in (at(group), at(group, "results/"), "/sets/"):
            assert board_set.title not in client.get(address).text
    assert stars(ada, group) == {"Sam": ["3", "", ""]}


def test_a_board_hidden_after_closing_leaves_the_grid(ada, group, sam, boards):
    ada.post(at(group, "close/"))
    Board.objects.filter(pk=boards[0].pk).update(hidden=True)
    assert "Walk 1" not in ada.get(at(group, "results.csv")).text


def test_an_owner_can_hand_their_own_computer_to_a_member(ada, group):
    assert f'href="{at(group, "not-you/")}"' in ada.get(at(group)).text
    ada.post(at(group, "not-you/"))
    assert not join(group, "Kim", ada).member.player.has_account
    assert ada.get(at(group, "results/")).status_code == 404


def test_an_account_is_told_that_high_scores_still_name_it(bob, guest, group):
    assert "high scores still show" in bob.get(at(group)).text
    assert "high scores still show" not in guest.get(at(group)).text
