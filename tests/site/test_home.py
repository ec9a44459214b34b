"""The home page and the menu."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from editor.models import Draft
from games.dice_path.models import Board, Progress
from games.engines.dice_path import parse, solve
from games.five_dice.models import Game
from games.players.models import Player
from tests.five_dice.logs import store_finished
from tests.five_dice.playing import begun
from tests.groups.classroom import open_group, walks
from tests.moves import best_route, finish, play_out, publish, send, start_game, win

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
    [
        ("/daily/", "Dice Path"),
        ("/practice/", "Dice Path"),
        ("/five-dice/today/", "Five Dice"),
        ("/sets/", "Dice Path"),
    ],
)
def test_the_menu_has_four_places_and_marks_the_one_that_holds_the_page(guest, address, place):
    menu = guest.get(address).text.partition('id="menu"')[2].partition("</nav>")[0]
    assert menu.count("<a ") == 4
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
    assert [way.title for way in (page["lead"], *page["ways"])] == ["Today’s board", "Practice"]


def test_an_author_is_led_to_the_editor_and_told_of_their_board(ada, bob):
    finish(ada, 1)
    board = publish(ada, "S . . F")
    assert home(ada).lead.address == "/editor/"
    win(bob, board)
    assert home(ada).lead.says == "1 player has tried your latest board."


def test_the_gallery_leads_only_while_it_has_a_board_left_to_finish(ada, bob):
    win(bob, publish(ada, "S . . F"))
    assert home(bob).lead.action == "Play board 1"
    publish(ada, "S . . . F")
    assert home(bob).lead.address == "/boards/"


def test_a_teacher_is_led_to_a_class_until_it_has_gone_quiet(ada, bob, time_machine):
    group = open_group(ada, walks(bob.player))
    assert home(ada).lead.address == f"{group.get_absolute_url()}results/"
    time_machine.move_to(timezone.now() + timedelta(days=22))
    assert home(ada).lead.action == "Play board 1"


def test_a_family_is_led_to_play_together(ada, table):
    play_out(ada, start_game(ada, "people", person1="Ada", person2="Bob"))
    assert home(ada).lead.action == "Play together again"


def test_someone_who_plays_five_dice_is_led_to_todays(ada, table):
    play_out(ada, start_game(ada, "solo"))
    assert home(ada).lead.title == "Today’s dice"


def test_someone_in_a_set_is_led_to_its_next_board(ada, bob):
    first, second, _ = (board_set := walks(bob.player, link_only=False)).boards()
    win(ada, first)
    assert home(ada).lead.address == f"/sets/{board_set.slug}/{second.slug}/"


class TestComingBack:
    @pytest.fixture(autouse=True)
    def next_day(self, time_machine):
        def next_day():
            time_machine.shift(timedelta(days=1))
            return self.daily()

        time_machine.move_to("2030-06-03 12:00Z")  # a Monday
        return next_day

    def daily(self):
        return Board.objects.add_solved_here(parse("S . F"), kind="daily", date=timezone.now().date())

    def test_it_says_how_yesterdays_board_ended(self, ada, next_day):
        win(ada, self.daily())
        win(ada, next_day(), extra=2)
        assert home(ada).recap == "You made par on yesterday’s board."
        send(ada, next_day().get_absolute_url(), "E")
        assert home(ada).recap == "You finished yesterday’s board in 4 rolls, with par at 2."
        next_day()
        assert home(ada).recap.startswith("Yesterday’s board is still open.")

    def test_it_says_that_a_streak_has_ended_and_offers_the_days_missed(self, ada, next_day):
        self.daily()
        for _ in range(3):
            win(ada, next_day())
        _, missed, todays = (next_day() for _ in range(3))
        assert home(ada).recap == "Your streak on the daily board has ended, at 3 days."
        assert listed(ada)["Days that you missed"] == ["Saturday 8 June", "Friday 7 June"]
        win(ada, todays)
        win(ada, missed)
        assert home(ada).recap.endswith("yesterday’s board. Your streak on the daily board has ended, at 3 days.")
        win(ada, next_day())
        assert home(ada).recap == "You made par on yesterday’s board."

    def test_it_says_the_same_of_the_dice(self, ada, bob, next_day):
        for _ in range(2):
            for client, total in [(ada, 200), (bob, 250)]:
                store_finished([client.player], [total], Game.Kind.DAILY, try_for=timezone.now().date(), own_until=0)
            next_day()
        assert home(ada).recap == "You scored 200 with yesterday’s dice, for place 2 of 2."
        next_day()
        assert home(ada).recap == "Your streak on the daily dice has ended, at 2 days."
