import pytest
from playwright.sync_api import expect

from tests.browser.chromium import button, part, unlock
from tests.moves import best_route, longer


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without"])
def test_a_review_steps_by_its_buttons_and_goes_to_a_listed_roll(visit, scripts):
    page = visit("/path/1/", java_script_enabled=scripts)
    route = longer(best_route(1), 4)
    unlock(page, [route])
    page.goto("/path/1/?result")
    page.locator("#place").get_by_role("link", name="Where did I lose rolls?").press("Enter")
    button(page, "Show me").click()
    second_loss = page.locator(".costly-rolls button").nth(1)
    second_loss.click()
    expect(part(page, "message")).to_have_text(second_loss.inner_text())
    expect(part(page, "rolls")).to_have_text("3")
    button(page, "One roll on").click()
    expect(part(page, "message")).to_contain_text("is a best roll")
    button(page, "One roll back").click()
    expect(part(page, "rolls")).to_have_text("3")
