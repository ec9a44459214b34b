"""The home page and the menu."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from editor.models import Draft
from games.dice_path.models import Board, Progress
from games.engines.dice_path import parse, solve
from games.players.models import Player
from tests.five_dice.playing import begun
from tests.moves import best_route, finish, send

pytestmark = pytest.mark.usefixtures("twelve")


def home(client):
    return client.get("/").context["home"]


def listed(client):
    return {heading: [way.title for way in ways] for heading, ways in home(client).sections}


def test_a_newcomer_gets_board_1_and_looking_stores_nothing(guest):
    assert 'data-save="/path/1/"' in guest.get("/").text
    assert not Player.objects.exists()


def test_a_new_site_shows_no_empty_or_invented_section(guest, ada):
    assert list(listed(guest)) == ["More to play", "Today"]
    assert list(listed(ada)) == ["Today", "More to play"]


def test_the_twelve_lead_then_todays_board_and_then_todays_dice(ada):
    finish(ada, 1)
    assert home(ada).lead.action == "Play board 2"
    for number in range(2, 13):
        finish(ada, number)
    assert home(ada).lead.title == "Today’s board"
    assert listed(ada)["Today"] == ["Today’s dice"]
    daily = Board.objects.dailies().get()
    send(ada, daily.get_absolute_url(), solve(daily.puzzle).route)
    assert home(ada).lead.title == "Today’s dice"
    assert home(ada).today[0].says.endswith("Your streak is 1 day.")


def test_what_was_just_left_leads_and_after_two_days_is_only_listed(ada):
    finish(ada, 1)
    send(ada, "/path/1/", best_route(1)[:1])
    assert home(ada).lead.action == "Resume"
    Progress.objects.update(route_at=timezone.now() - timedelta(days=3))
    assert home(ada).lead.action == "Play board 2"
    assert listed(ada)["Where you stopped"] == ["Sidestep"]


def test_a_friend_who_waits_comes_before_everything(ada, bob):
    game = begun(ada, bob)
    for client in (ada, bob):
        send(client, "/path/1/", best_route(1)[:1])
    assert home(ada).lead.address == game.get_absolute_url()
    assert home(bob).lead.address == "/path/1/"


def test_new_boards_are_other_peoples_public_ones_from_this_week_that_you_have_not_begun(ada, bob):
    def published(title, **details):
        puzzle = parse(f"title: {title}\nS{'.' * len(title)}F")
        return Board.objects.add_solved_here(puzzle, kind="published", **{"author": bob.player} | details)

    published("New")
    published("Mine", author=ada.player)
    published("Secret", link_only=True)
    published("Put away", hidden=True)
    send(ada, published("Begun").get_absolute_url(), "E")
    Board.objects.filter(pk=published("Too old").pk).update(created=timezone.now() - timedelta(days=8))
    assert listed(ada)["New this week"] == ["New"]


@pytest.mark.parametrize(
    ("address", "place"),
    [("/daily/", "Dice Path"), ("/practice/", "Dice Path"), ("/five-dice/today/", "Five Dice"), ("/sets/", "Boards")],
)
def test_the_menu_has_five_places_and_marks_the_one_that_holds_the_page(guest, address, place):
    menu = guest.get(address).text.partition('id="menu"')[2].partition("</nav>")[0]
    assert menu.count("<a ") == 5
    assert re.findall(r'aria-current="true">([^<]*)', menu) == [place]


def test_a_game_with_friends_is_named_for_the_game_and_the_others(ada, bob):
    begun(ada, bob, computers=["sharp"])
    assert home(ada).lead.title == "Five Dice with Bob and Sharp"


def test_a_full_table_is_named_for_one_friend(ada, bob):
    begun(ada, bob, computers=["sharp", "master"])
    assert home(ada).lead.title == "Five Dice with Bob and 2 others"


def test_a_streak_that_ends_tonight_comes_before_the_twelve(ada, time_machine):
    assert home(ada).lead.action == "Play board 1"
    daily = Board.objects.dailies().get()
    send(ada, daily.get_absolute_url(), solve(daily.puzzle).route)
    assert home(ada).lead.action == "Play board 1"
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert home(ada).lead.title == "Today’s board"


def test_a_draft_is_not_where_you_stopped_until_you_have_changed_it(ada):
    ada.post(reverse("editor:blank"))
    assert home(ada).lead.action == "Play board 1"
    Draft.objects.update(version=2)
    assert home(ada).lead.action == "Keep drawing"


def test_the_dice_path_page_does_not_list_again_what_leads_it(ada):
    for number in range(1, 13):
        finish(ada, number)
    page = ada.get("/path/").context
    assert [way.title for way in (page["lead"], *page["ways"])] == ["Today’s board", "Practice", "Sets"]
