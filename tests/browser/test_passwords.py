from playwright.sync_api import expect

from tests.browser.chromium import PHONE, button, new_name, sign_up


def test_a_password_can_be_shown_and_hidden_without_sending_the_form(visit):
    page = visit("/accounts/signup/", **PHONE)
    for press, kind in [("Show password", "text"), ("Hide password", "password"), ("Show password", "text")]:
        button(page, press).click()
        expect(page.get_by_label("Password")).to_have_attribute("type", kind)
    sign_up(page, new_name())
