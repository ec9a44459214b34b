"""Delivery, to a push service on loopback and to the mail."""

import io
import re
from datetime import UTC, datetime

import pytest
from allauth.account.models import EmailAddress
from django.db.backends.base.base import BaseDatabaseWrapper
from django.test import Client

from dicesite import mail
from dicesite.accounts import account_data
from dicesite.alerts import delivery, hosts, pushing
from dicesite.alerts.delivery import send_due
from dicesite.alerts.models import Choices, PushKey, Subscription
from dicesite.backups.restoring import restore
from dicesite.backups.saving import back_up_to_stream
from dicesite.tasks import remind
from games.five_dice.tasks import tell_those_who_went_away
from games.players.limits import DAY, Limit
from tests.five_dice.playing import TODAY, begun, press, sign_in, take_turn
from tests.moves import act, publish, win
from tests.news.alerting import news, subscribe
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table", "twelve")
YOUR_TURN = "It is your turn."


@pytest.fixture
def bobs_turn(slow_game, ada, bob, service):
    """He has subscribed, and no worker has looked yet."""
    subscribe(bob, service.endpoint())
    take_turn(ada, slow_game)
    return slow_game


def test_a_turn_is_pushed_once_encrypted_and_signed(bobs_turn, service, wait):
    send_due()
    wait(minutes=5)
    send_due()
    address = bobs_turn.get_absolute_url()
    assert service.messages == [{"title": "Five Dice with Ada", "body": YOUR_TURN, "address": address, "tag": address}]
    assert f"k={PushKey.objects.get().public}" in service.requests[0][1]["Authorization"]


def test_an_alert_is_in_the_language_of_its_readers_browser(slow_game, ada, bob, service):
    bob.defaults["HTTP_ACCEPT_LANGUAGE"], ada.defaults["HTTP_ACCEPT_LANGUAGE"] = "de", "es"
    subscribe(bob, service.endpoint())
    take_turn(ada, slow_game)
    send_due()
    assert [(sent["title"], sent["body"]) for sent in service.messages] == [("Fünf Würfel mit Ada", "Du bist dran.")]


def test_coming_and_going_in_one_turn_raises_no_second_alert(bobs_turn, bob, service, wait):
    send_due()
    press(bob, bobs_turn, "here")
    act(bob, bobs_turn, "roll")
    wait(minutes=1)
    tell_those_who_went_away()
    send_due()
    assert service.bodies == [YOUR_TURN]


@pytest.mark.parametrize(
    ("kinds", "sent"),
    [(["end"], []), (["nudge"], ["Ada nudges you. It is your turn."]), (["turn", "nudge"], [YOUR_TURN])],
)
def test_a_turn_has_one_alert_of_the_kinds_that_were_chosen(bobs_turn, ada, bob, service, kinds, sent):
    subscribe(bob, service.endpoint(), kinds)
    send_due()
    act(ada, bobs_turn, "nudge")
    send_due()
    assert service.bodies == sent


def test_liking_again_raises_no_second_alert(ada, bob, service, wait):
    win(bob, board := publish(ada, "S . F"))
    wait(days=1)
    subscribe(ada, service.endpoint(), push=["boards"])
    for liked in ("yes", "no", "yes"):
        bob.post(f"{board.get_absolute_url()}like/", {"liked": liked})
        wait(hours=2)
        send_due()
    assert service.bodies == ["1 new like."]
    assert news(ada)[0].endswith(": 1 new like.")


def test_a_browser_that_lacks_the_chosen_alerts_says_so_and_is_offered_them(slow_game, ada):
    ada.defaults["SERVER_NAME"] = "localhost"
    subscribe(ada, endpoint="")
    assert "this browser gets no alerts" in ada.get("/").text
    assert "/inbox/alerts/" in take_turn(ada, slow_game).text


@pytest.mark.parametrize("what", ["read", "played", "too late"])
def test_what_is_no_longer_news_is_not_sent(bobs_turn, bob, service, wait, what):
    {"read": lambda: news(bob), "played": lambda: take_turn(bob, bobs_turn), "too late": lambda: wait(days=1)}[what]()
    send_due()
    assert service.requests == []


def test_a_day_has_a_cap(bobs_turn, ada, bob, service, wait, monkeypatch):
    monkeypatch.setattr(delivery, "DAILY_CAP", Limit("alerts", 2, DAY, ""))
    for hours in (0, 0, 0, 24):
        send_due()
        wait(hours=hours)
        take_turn(bob, bobs_turn)
        take_turn(ada, bobs_turn)
    assert len(service.messages) == 2
    send_due()
    assert len(service.messages) == 3


def test_a_boards_day_is_one_alert_an_hour_after_its_first_play(ada, service, wait):
    subscribe(ada, service.endpoint(), push=["boards"])
    first, second = publish(ada, "S . F"), publish(ada, "S . . F")
    for board in (first, first, second, second):
        win(Client(), board)
        wait(minutes=31)
        send_due()
    assert service.bodies == ["2 new plays."]


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(bobs_turn, service, status):
    service.status = status
    send_due()
    assert not Subscription.objects.exists()


def test_a_failure_is_tried_three_times(bobs_turn, service, wait):
    service.status = 503
    for _ in range(5):
        send_due()
        wait(minutes=3)
    assert len(service.requests) == 3
    assert Subscription.objects.exists()


def test_a_service_that_hangs_is_given_up_on_and_tried_again(bobs_turn, service, wait, monkeypatch):
    service.is_awake.clear()
    with monkeypatch.context() as hurried:
        hurried.setattr(pushing, "TIMEOUT_SECONDS", 0.3)
        send_due()
    service.is_awake.set()
    wait(minutes=3)
    send_due()
    assert len(service.requests) == 2


def test_a_redirect_is_not_followed(bobs_turn, service):
    service.status = 307
    send_due()
    assert [path for path, _ in service.requests] == ["/a"]


def test_nothing_goes_to_a_host_that_has_left_the_list(bobs_turn, service, settings):
    settings.PUSH_HOSTS = ["push.example"]
    send_due()
    assert service.requests == []


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ],
)
def test_the_four_browsers_services_are_allowed(endpoint):
    assert hosts.is_allowed(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.dice.example/a",
        "https://fcm.googleapis.com@dice.example/a",
        "https://dice.example\\@fcm.googleapis.com/a",
        "https://dice.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: b",
    ],
)
def test_any_other_address_is_refused_and_nothing_is_stored(ada, endpoint):
    assert "PUSH_HOSTS" in subscribe(ada, endpoint).text
    assert not Subscription.objects.exists()


def test_signing_out_ends_that_browsers_alerts_alone(bob, service):
    sign_in(phone := Client(), "bob")
    subscribe(bob, service.endpoint("desk"))
    subscribe(phone, service.endpoint("phone"))
    phone.post("/accounts/logout/")
    assert Subscription.objects.get().endpoint == service.endpoint("desk")


@pytest.mark.parametrize("way", ["up", "in"])
def test_a_guest_who_signs_up_or_in_keeps_their_alerts(ada, bob, guest, service, wait, way):
    game = begun(ada, guest)
    subscribe(guest, service.endpoint())
    if way == "in":
        sign_in(guest, "bob")
    else:
        guest.post("/accounts/signup/", {"username": "Cleo", "password1": PASSWORD})
    wait(minutes=5)
    take_turn(ada, game)
    send_due()
    assert service.bodies == [YOUR_TURN]


@pytest.mark.parametrize("next_person", ["signs in", "plays as a guest", "subscribes"])
def test_another_person_taking_the_browser_over_ends_them(bobs_turn, bob, sign_up, service, settings, next_person):
    settings.SECRET_KEY = "another, which signs accounts out"
    bob.get("/")
    if next_person == "signs in":
        sign_in(bob, "ada")
    elif next_person == "subscribes":
        subscribe(sign_up("Cleo"), service.endpoint())
    else:
        bob.post("/five-dice/", {"kind": "solo"})
    send_due()
    assert service.requests == []


def test_a_new_password_ends_them_in_other_browsers(bob, service):
    sign_in(phone := Client(), "bob")
    subscribe(bob, service.endpoint("desk"))
    subscribe(phone, service.endpoint("phone"))
    new = "another long phrase"
    bob.post("/accounts/password/change/", {"oldpassword": PASSWORD, "password1": new, "password2": new})
    assert Subscription.objects.get().endpoint == service.endpoint("desk")


def test_the_download_has_the_choices_without_the_keys_and_deleting_takes_all(bobs_turn, bob, service):
    saved = bob.get("/accounts/everything.json")
    assert saved.json()["alerts"]["push"] == ["turn"]
    assert service.endpoint() not in saved.text
    account_data.erase(bob.player)
    assert not Subscription.objects.exists()
    assert not Choices.objects.exists()


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_subscriptions_survive_a_restore_which_sends_nothing_old(bobs_turn, ada, bob, service, monkeypatch):
    # Django's test case would refuse the scratch database that a restore opens.
    monkeypatch.setattr(BaseDatabaseWrapper, "ensure_connection", lambda it: it.connection or it.connect())
    back_up_to_stream(backup := io.BytesIO())
    backup.seek(0)
    restore(backup, "The backup", replace=True)
    send_due()
    assert service.requests == []
    take_turn(bob, bobs_turn)
    take_turn(ada, bobs_turn)
    send_due()
    assert service.bodies == [YOUR_TURN]


@pytest.mark.parametrize(
    ("where", "is_offered"), [({"SERVER_NAME": "localhost"}, True), ({"secure": True}, True), ({}, False)]
)
def test_push_is_offered_only_on_https_or_localhost(guest, where, is_offered):
    page = guest.get("/inbox/alerts/", **where).text
    assert ('name="push"' in page, "iPhone" in page) == (is_offered, is_offered)


@pytest.mark.parametrize(("is_sent", "is_confirmed"), [(True, True), (True, False), (False, True)])
def test_mail_takes_a_mail_server_and_a_confirmed_address(ada, settings, is_sent, is_confirmed):
    settings.EMAIL_IS_SENT = is_sent
    EmailAddress.objects.create(user=ada.player.user, email="ada@example.org", verified=is_confirmed)
    assert ('name="mail"' in ada.get("/inbox/alerts/").text) == (is_sent and is_confirmed)


def test_mail_has_the_link_and_stops_in_one_click(slow_game, ada, bob, settings, mailoutbox):
    settings.EMAIL_IS_SENT = True
    settings.EMAIL_DELIVERY_BACKEND, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "dicesite.mail.StoringBackend"
    EmailAddress.objects.create(user=bob.player.user, email="bob@example.org", verified=True)
    bob.post("/inbox/alerts/", {"mail": "turn", "hour": 18})
    take_turn(ada, slow_game)
    send_due()
    mail.send_due()
    [sent] = mailoutbox
    assert f"http://testserver{slow_game.get_absolute_url()}" in sent.body
    assert sent.extra_headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    stop, mail_program = (
        re.fullmatch("<(.*)>", sent.extra_headers["List-Unsubscribe"])[1],
        Client(enforce_csrf_checks=True),
    )
    mail_program.get(stop)
    assert Choices.objects.get().mail == ["turn"]
    mail_program.post(stop, {"List-Unsubscribe": "One-Click"})
    assert Choices.objects.get().mail == []


def test_the_reminder_comes_at_the_players_hour_and_only_if_they_have_not_played(ada, service, time_machine):
    subscribe(ada, service.endpoint(), push=["reminder"], hour=19, time_zone="Europe/Stockholm")

    def sent_by(day, hour):
        time_machine.move_to(datetime(2027, 3, day, hour, 1, tzinfo=UTC))
        remind()
        send_due()
        return len(service.messages)

    assert [sent_by(1, 17), sent_by(1, 18), sent_by(1, 19), sent_by(2, 17)] == [0, 1, 1, 1]
    ada.post(TODAY)
    assert sent_by(2, 18) == 1
    assert sent_by(27, 23) == 1  # the scheduler was down at that hour
    assert sent_by(28, 17) == 2  # the clocks have gone forward
    assert news(ada) == []
