from datetime import timedelta
from hashlib import sha256

import pytest
from django.utils import timezone

from games.dice_path.models import Board, Progress
from games.dice_path.services.daily import todays_board
from games.players.models import today
from tests.moves import best_route, finish, longer, send, win

pytestmark = pytest.mark.usefixtures("twelve")


def review_of(board):
    return f"/path/review/{board.slug}/"


@pytest.fixture
def first(ada):
    """The first board, which Ada has finished four rolls over par."""
    assert "Where did I lose rolls?" in finish(ada, 1, extra=4).text
    return Board.objects.get(number=1)


def hints(client, board):
    return len(Progress.of(client.player, board).hinted)


def test_it_says_its_price_first_and_counts_each_marked_roll_once(ada, first):
    asking = ada.get(review_of(first))
    assert ("at most 4 hints" in asking.text, "was best" in asking.text, hints(ada, first)) == (
        True,
        False,
        0,
    )
    assert ('class="board"' in asking.text, 'class="cost"' in asking.text) == (True, False)
    for _ in range(2):
        page = ada.post(review_of(first), follow=True)
        costs = [step.cost for step in page.context["review"].costly]
        assert (costs, hints(ada, first), "was best" in page.text) == ([2, 2], 2, True)
    assert Progress.of(ada.player, first).best_hints == 0
    finish(ada, 1)
    assert Progress.of(ada.player, first).best_hints == 2


def test_another_route_pays_only_for_its_new_marks(ada, first):
    ada.post(review_of(first))
    address = f"{review_of(first)}?route={longer(best_route(1), 6)}"
    assert "was best" not in ada.get(address).text
    ada.post(address)
    assert hints(ada, first) == 3


def test_a_best_route_counts_a_hint_a_roll(ada, first):
    assert f"{first.par} hints" in ada.get(f"{review_of(first)}?best=1").text
    page = ada.post(f"{review_of(first)}?best=1", follow=True)
    assert (page.context["review"].finish.route, hints(ada, first)) == (best_route(1), first.par)


def test_the_price_of_a_best_route_draws_none_of_it(ada, first):
    assert 'class="groove"' in ada.get(review_of(first)).text
    assert 'class="groove"' not in ada.get(f"{review_of(first)}?best=1").text


def test_all_of_it_is_free_after_par(ada, first):
    finish(ada, 1)
    for query in (f"route={longer(best_route(1), 2)}", "best=1", "best=1&at=999"):
        assert "Try again from here" in ada.get(f"{review_of(first)}?{query}").text
        ada.post(f"{review_of(first)}?{query}")
    assert hints(ada, first) == 0


def test_trying_again_resumes_just_before_the_roll_shown(ada, first):
    ada.post(review_of(first))
    route = ada.get(f"{review_of(first)}?at=2").context["review"].route_to_retry
    page = ada.post("/path/1/", {"route": route}, follow=True)
    assert page.context["scene"].attempt.route == longer(best_route(1), 4)[:2]


@pytest.mark.parametrize(("route", "status"), [("X", 400), ("NNNNNNNNN", 422), (best_route(1)[:1], 422)])
def test_only_a_winning_route_has_a_review(ada, first, route, status):
    assert ada.post(f"{review_of(first)}?route={route}").status_code == status
    assert hints(ada, first) == 0


def test_it_needs_a_finish_and_a_daily_needs_its_day_to_be_over(ada, bob, first, time_machine):
    send(bob, "/path/1/", best_route(1)[:1])
    assert bob.get(review_of(first)).status_code == 403
    time_machine.move_to(timezone.now() - timedelta(days=today().weekday()))  # Monday’s has no total to overshoot
    daily = todays_board()
    assert "Where did I lose" not in win(ada, daily, extra=2).text
    assert [ada.get(review_of(daily)).status_code, ada.post(f"{review_of(daily)}?best=1").status_code] == [403, 403]
    Board.objects.filter(pk=daily.pk).update(date=daily.date - timedelta(days=1))
    assert "was best" in ada.post(review_of(daily), follow=True).text


def test_a_long_route_is_on_its_page_a_few_times_and_not_once_a_roll(ada, first):
    finish(ada, 1)
    route = longer(best_route(1), 4970)
    page = ada.get(f"{review_of(first)}?route={route}").text
    assert len(page) < 100_000
    assert "2,465 more rolls were costly too." in page


def test_hints_stop_at_a_limit_and_help_is_then_free(ada, first, monkeypatch):
    monkeypatch.setattr("games.dice_path.models.progress.MOST_HINTS", 3)
    page = ada.post(f"{review_of(first)}?route={longer(best_route(1), 20)}", follow=True)
    assert hints(ada, first) == 3
    assert "was best" in page.text


def test_a_review_that_was_paid_for_in_an_earlier_release_stays_paid(ada, first):
    route = longer(best_route(1), 4)
    paid = [f"review {sha256(route[:rolls].encode()).hexdigest()[:12]}" for rolls in range(1, len(route))]
    ada.player.progress.update(hinted=paid)
    assert "was best" in ada.get(review_of(first)).text
