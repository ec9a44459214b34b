"""One journey in three browsers. `make journeys` runs it, and `make test` does not collect it."""

import pytest
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import webdrivers
from tests.browser.chromium import new_name
from tests.moves import best_route
from tests.visitor import PASSWORD

ARROWS = {"N": Keys.UP, "E": Keys.RIGHT, "S": Keys.DOWN, "W": Keys.LEFT}
# A layout can be published only once, so each browser draws its own wall.
BROWSERS = [(webdrivers.chromium, 1), (webdrivers.firefox, 2), (webdrivers.webkit, 3)]


def text_of(element):
    """WebKit's driver leaves out of `.text` some words that are shown, such as the name in the header."""
    return element.get_property("innerText").strip()


class Person:
    """Presses only what is shown, with real keys and a real pointer, and waits for it to show."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def visit(self, address):
        self.driver.get(self.site.url + address)

    def until(self, condition, what):
        changing = [NoSuchElementException, StaleElementReferenceException]
        return WebDriverWait(self.driver, 30, 0.1, changing).until(lambda _: condition(), f"Waited for {what}.")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def sees(self, selector, text=None):
        def shown():
            found = (each for each in self.all(selector) if each.is_displayed() and each.is_enabled())
            return next((each for each in found if text is None or text_of(each) == text), None)

        return self.until(shown, f"{selector} {text or ''}")

    def presses(self, name):
        self.sees("button", name).click()

    def types(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def waits_for_the_server(self):
        self.until(lambda: not self.all(".htmx-request, .htmx-swapping, .htmx-settling"), "the reply")

    def square(self, row, column):
        return self.all(".easel [role=row]")[row].find_elements(By.CSS_SELECTOR, "[role=gridcell]")[column]


# Selenium's own WebKitGTK driver makes the call that it warns of.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize(("start", "wall_row"), BROWSERS, ids=[start.__name__ for start, _ in BROWSERS])
def test_a_guest_plays_both_games_signs_up_and_publishes(site, tmp_path, start, wall_row):
    with start() as driver:
        driver.set_window_size(1280, 900)
        person, name = Person(driver, site), new_name()
        try:
            win_by_keys(person)
            win_by_pointer(person)
            play_a_turn(person)
            sign_up(person, name)
            draw(person, wall_row)
            publish(person, f"By {name}")
        finally:
            driver.save_screenshot(tmp_path / "last.png")
            print(f"It ended at {driver.current_url}, as shown in {tmp_path / 'last.png'}")


def win_by_keys(person):
    person.visit("/path/1/")
    person.sees("#path[data-saving=saved]")
    person.types("".join(ARROWS[roll] for roll in best_route(1)))
    person.sees('.win .stars[aria-label="3 of 3 stars"]')
    person.sees("#path[data-saving=saved]")


def win_by_pointer(person):
    person.visit("/path/2/")
    person.sees("#path[data-saving=saved]")
    first, *rest = best_route(2)
    ActionChains(person.driver).click(person.sees(f'[data-roll="{first}"]')).perform()
    for roll in rest:
        person.sees(f'.pad [value="{roll}"]').click()
    person.sees('.win .stars[aria-label="3 of 3 stars"]')
    person.sees("#path[data-saving=saved]")


def play_a_turn(person):
    person.visit("/five-dice/")
    person.presses("Play solo")
    person.sees("#roll").click()
    person.sees('[data-part="rolls-left"]', "2 left")
    person.waits_for_the_server()
    held = faces(person)[0]
    person.sees(".hold").click()
    person.sees("#roll").click()
    person.sees('[data-part="rolls-left"]', "1 left")
    person.waits_for_the_server()
    assert person.all("#hold-1:checked")
    assert faces(person)[0] == held
    person.sees("#box-any", str(sum(faces(person)))).click()
    person.sees('[data-part="rolls-left"]', "3 left")


def faces(person):
    return [int(use.get_dom_attribute("href")[-1]) for use in person.all(".hold use")]


def sign_up(person, name):
    person.visit("/accounts/signup/")
    person.sees("[name=username]").send_keys(name)
    person.sees("[name=password1]").send_keys(PASSWORD)
    person.presses("Sign up")
    person.sees(".header .account", name)
    person.visit("/scores/overall/")
    person.sees(".mine td", "6")


def draw(person, row):
    person.visit("/editor/")
    person.presses("Draw a new board")
    person.sees("#editor[data-saving=saved]")
    ActionChains(person.driver).drag_and_drop(person.square(row, 0), person.square(row, 3)).perform()
    person.types(Keys.RIGHT * 4 + "*")
    person.sees('.easel [data-mark="*"]')
    person.sees("#editor[data-saving=saved]")
    person.driver.refresh()
    person.sees("#editor[data-saving=saved]")
    assert "".join(person.square(row, column).get_dom_attribute("data-mark") for column in range(6)) == "####*."
    person.sees('[data-part="par"]', "10")


def publish(person, title):
    person.presses("Publish…")
    person.sees("#published-title").send_keys(title)
    person.presses("Publish")
    person.sees("#path[data-saving=saved]")
    assert "/boards/" in person.driver.current_url
    person.visit("/boards/")
    assert title in text_of(person.sees("main"))
