"""From a move, through a worker and a push service on loopback, to Chromium's own service worker."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import button, fill_by_mouse, link, part
from tests.browser.five_dice import roll
from tests.live_site import LiveSite, eventually
from tests.news.alerting import KEYS, PushService
from tests.visitor import Visitor

# The real ones would reach the browser's maker.
STAND_IN = """
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
# Only a person's press lets a worker open a window, so this notes which it would open.
PRESS = """async () => {
  const [notification] = await registration.getNotifications();
  const opened = new Promise((resolve) => { clients.openWindow = async (address) => resolve(address); });
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  return opened;
}"""


@pytest.fixture
def service(tmp_path):
    with PushService(tmp_path) as running:
        yield running


@pytest.fixture
def site(tmp_path, service):
    with LiveSite(tmp_path / "site", **service.environment) as running:
        yield running


@pytest.fixture
def context(browser, site, service):
    """Of the full Chromium, since the headless shell shows no notifications."""
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Install the full Chromium, as with: apt install chromium")
    full = browser.browser_type.launch(executable_path=program, args=["--disable-gpu"])
    context = full.new_context(base_url=site.url, permissions=["notifications"])
    context.add_init_script(STAND_IN % json.dumps({"endpoint": service.endpoint(), "keys": KEYS}))
    yield context
    full.close()


def deliver(page, origin, message):
    """As the browser does once it has decrypted one."""
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.wait_for_timeout(50) or registrations)
    sent = {"origin": origin, "registrationId": registrations[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", sent)


def test_a_slow_games_alert_is_shown_and_opens_the_game_though_the_service_hangs_at_first(site, service, context):
    ada, bob = context.new_page(), Visitor(site)
    ada.goto("/five-dice/")
    button(ada, "Play with friends over days").click()
    expect(part(ada, "link")).to_be_visible()
    game = ada.url.removeprefix(site.url)
    bob.post(game, do="join", name="Bob")
    button(ada, "Start the game").click()
    roll(ada)
    fill_by_mouse(ada)
    link(ada, "Alert me on my turn").click()
    button(ada, "Save").click()
    ada.wait_for_url(site.url + game)
    ada.goto("/about/")
    cookies = {cookie["name"]: cookie["value"] for cookie in context.cookies()}
    assert Visitor(site, cookies).move(game, do="away").is_success  # her page says so too, but in its own time

    service.is_awake.clear()
    bob.move(game, version=2, do="roll")
    bob.move(game, version=3, do="any")
    eventually(lambda: service.requests)
    assert bob.wait_for_par(bob.draft("S . F")) == 2
    service.is_awake.set()
    [message] = eventually(lambda: service.messages)

    deliver(ada, site.url, message)
    [worker] = context.service_workers
    shown = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"
    assert eventually(lambda: worker.evaluate(shown)) == [["Five Dice with Bob", "It is your turn."]]
    ada.goto(worker.evaluate(PRESS))
    expect(ada.locator("#roll")).to_be_visible()
    assert ada.url == site.url + game
