import pytest

from games.dice_path.models import Board, Progress
from games.players.models import Player
from tests.moves import best_route, finish, longer, send

pytestmark = pytest.mark.usefixtures("twelve")
ONE = "/path/1/"


def shown(client, address=ONE):
    return client.get(address).context["scene"]


def press(client, button, address=ONE, scene=None):
    """Presses a button as a browser without JavaScript does."""
    state = {"route": scene.attempt.route, "undone": scene.undone} if scene else {"route": ""}
    return client.post(address, state | {"button": button}, follow=True).context["scene"]


def test_looking_makes_no_player_and_a_first_move_does(guest):
    for address in ("/", "/path/", ONE, "/scores/", "/editor/"):
        assert guest.get(address).status_code == 200
    assert not Player.objects.exists()
    send(guest, ONE, best_route(1)[:1])
    send(guest, ONE, best_route(1)[:2])
    assert Player.objects.count() == 1


def test_an_attempt_resumes_on_another_device_and_for_nobody_else(ada, bob, guest):
    send(ada, ONE, best_route(1)[:3])
    guest.force_login(ada.player.user)
    assert shown(guest).attempt.route == best_route(1)[:3]
    assert shown(bob).attempt.route == ""


def test_each_board_unlocks_the_next_with_any_stars(guest):
    assert guest.get("/path/2/").url == "/path/"
    assert guest.post("/path/2/", {"route": best_route(2)}).url == "/path/"
    assert send(guest, "/path/2/", best_route(2)).status_code == 403
    send(guest, "/path/1/", best_route(1)[:-1])
    assert guest.get("/path/2/").status_code == 302
    finish(guest, 1, extra=40)
    assert Progress.objects.get().stars == 1
    assert guest.get("/path/2/").status_code == 200
    assert guest.get("/path/3/").status_code == 302
    assert guest.get("/path/13/").status_code == 404


def test_a_worse_finish_never_replaces_a_better_one(ada):
    for extra, best in [(2, 2), (40, 2), (0, 0), (2, 0)]:
        finish(ada, 1, extra)
        assert Progress.objects.get().best_route == longer(best_route(1), best)
    assert Progress.objects.get().stars == 3


def test_sending_a_win_again_changes_nothing(ada):
    finish(ada, 1)
    first = Progress.objects.get().best_at
    finish(ada, 1)
    assert Progress.objects.get().best_at == first


@pytest.mark.parametrize(
    ("route", "status", "cause"),
    [("NNNNN", 422, "is refused"), ("EX", 400, "“X”"), ("E" * 5001, 400, "5,000"), ("\0", 400, "Null")],
    ids=range(4),
)
def test_a_bad_route_is_explained_and_changes_nothing(ada, route, status, cause):
    send(ada, ONE, best_route(1)[:2])
    reply = send(ada, ONE, route)
    assert (reply.status_code, cause in reply.text) == (status, True)
    assert shown(ada).attempt.route == best_route(1)[:2]


def test_a_post_without_a_route_does_not_wipe_the_attempt(ada):
    assert ada.post(ONE, {}).status_code == 400


def test_a_late_request_cannot_turn_the_attempt_back(ada):
    route = best_route(1)
    send(ada, ONE, route[:3], page="a", counter=3)
    send(ada, ONE, route[:2], page="a", counter=2)
    assert shown(ada).attempt.route == route[:3]
    send(ada, ONE, route[:1], page="b", counter=1)
    assert shown(ada).attempt.route == route[:1]
    send(ada, ONE, route[:4])
    assert shown(ada).attempt.route == route[:4]


def test_a_late_win_counts_and_leaves_the_newer_attempt(ada):
    send(ada, ONE, best_route(1)[:1], page="a", counter=9)
    send(ada, ONE, best_route(1), page="a", counter=5)
    assert (Progress.objects.get().stars, Progress.objects.get().route) == (3, best_route(1)[:1])


def test_hints_count_once_a_position_and_stay_with_the_finish(ada):
    route = best_route(1)
    for played in ("", "", longer(route, 2)[:2], route[:1]):
        assert "Hint: roll" in send(ada, ONE, played, button="hint")["HX-Trigger"]
    send(ada, ONE, "")
    finish(ada, 1)
    send(ada, ONE, route[:2], button="hint")
    finish(ada, 1)
    progress = Progress.objects.get()
    assert (progress.best_hints, len(progress.hinted), progress.stars) == (2, 3, 3)


def test_the_page_holds_no_solution(ada):
    assert best_route(1) not in ada.get(ONE).text


def test_undo_redo_and_restart_without_javascript(guest):
    first, second, *_ = best_route(1)
    scene = None
    for button, route, undone in [
        (first, first, ""),
        (second, first + second, ""),
        ("undo", first, second),
        ("restart", "", first + second),
        ("redo", first, second),
        (second, first + second, ""),
    ]:
        scene = press(guest, button, scene=scene)
        assert (scene.attempt.route, scene.undone) == (route, undone)


def test_refusals_hints_and_wins_without_javascript(guest):
    scene = shown(guest)
    blocked = next(arrow.roll for arrow in scene.arrows if not arrow.allowed)
    assert press(guest, blocked).says in ("That is the edge of the board.", "A rock is in the way.")
    while not scene.attempt.won:
        scene = press(guest, press(guest, "hint", scene=scene).hinted, scene=scene)
    assert (scene.stars, scene.next_star) == (3, "That is par. It cannot be done in fewer.")
    assert shown(guest).attempt.route == ""


def test_a_board_with_progress_cannot_be_deleted(ada):
    finish(ada, 1)
    with pytest.raises(Exception, match="protected"):
        Board.objects.get(number=1).delete()


def test_a_route_delayed_offline_yields_to_newer_play_on_another_device(ada):
    send(ada, ONE, best_route(1)[:3], page="laptop", counter=1)
    send(ada, ONE, best_route(1)[:1], page="phone", counter=1, age=60)
    assert shown(ada).attempt.route == best_route(1)[:3]
    send(ada, ONE, best_route(1)[:4], page="laptop", counter=2, age=60)
    assert shown(ada).attempt.route == best_route(1)[:4]


def test_without_javascript_the_longest_route_takes_no_more_rolls(guest):
    reply = guest.post(ONE, {"route": "NS" * 2500, "button": "N"}, follow=True)
    assert "The limit is 5,000" in reply.context["scene"].says


def test_a_win_made_offline_counts_and_leaves_a_newer_attempt_from_elsewhere(ada):
    send(ada, ONE, best_route(1)[:2], page="laptop", counter=1)
    send(ada, ONE, best_route(1), page="phone", counter=5, age=60)
    assert (Progress.objects.get().stars, Progress.objects.get().route) == (3, best_route(1)[:2])


def test_of_two_delayed_routes_the_one_played_later_stands(ada):
    send(ada, ONE, best_route(1)[:1], page="phone", counter=1, age=600)
    send(ada, ONE, best_route(1)[:2], page="laptop", counter=1, age=60)
    assert shown(ada).attempt.route == best_route(1)[:2]


def test_without_javascript_a_reload_after_a_win_shows_the_result(guest):
    address = guest.post(ONE, {"route": best_route(1)}).url
    assert [shown(guest, address).attempt.won for _ in range(2)] == [True, True]


def test_without_javascript_undo_takes_back_a_restart(guest):
    scene = guest.post(ONE, {"route": best_route(1)[:3], "button": "restart"}, follow=True).context["scene"]
    posted = {"route": "", "undone": scene.undone, "restarted": scene.restarted, "button": "undo"}
    scene = guest.post(ONE, posted, follow=True).context["scene"]
    assert (scene.attempt.route, scene.undone) == (best_route(1)[:3], "")


@pytest.mark.parametrize(
    ("address", "route", "verdict"),
    [(ONE, "", "accepted"), (ONE, "NNNNN", "refused"), ("/boards/gone/", "", "refused"), ("/path/2/", "", "later")],
)
def test_the_outbox_gets_a_receipt_for_each_entry(guest, address, route, verdict):
    reply = guest.post(address, {"route": route}, headers={"HX-Request": "true", "Outbox-Entry": "abc1"})
    assert reply["Outbox-Receipt"] == f"abc1 {verdict}"


def test_a_reload_shows_the_finish_that_was_just_made(guest):
    finish(guest, 1)
    finish(guest, 1, extra=2)
    assert f"Finished in {len(best_route(1)) + 2} rolls" in guest.get("/path/1/?result").text


@pytest.mark.parametrize(("extra", "hints"), [(2, len(best_route(1))), (0, 0)])
def test_editing_a_copy_before_par_counts_as_seeing_a_best_route(guest, extra, hints):
    finish(guest, 1, extra)
    for _ in range(2):
        guest.post(f"/boards/{Progress.objects.get().board.slug}/copy/")
    finish(guest, 1)
    assert Progress.objects.get().best_hints == hints
