import re
from datetime import timedelta

import pytest
from django.apps import apps

from dicesite import privacy
from games.dice_path.models import Board, Kind
from games.dice_path.services.daily import todays_board
from games.players.models import Player, today
from tests.moves import finish, new_draft, publish
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")


def test_the_sites_name_is_in_its_header_titles_mail_and_manifest(guest, settings, mailoutbox):
    settings.SITE_NAME = "Tom & Jo’s"
    for address in ("/", "/nowhere/"):
        page = guest.get(address).text
        assert "· Tom &amp; Jo’s</title>" in page
        assert not re.search(r"dicesite(?!/|_visit_)", page)
    assert guest.get("/manifest.webmanifest").json()["name"] == "Tom & Jo’s"
    guest.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD, "email": "a@example.org"})
    assert ("Tom & Jo’s" in mailoutbox[0].subject, "Tom & Jo’s" in mailoutbox[0].body) == (True, True)


@pytest.mark.parametrize("address", ["/about/", "/privacy/"])
def test_the_footer_leads_to_a_page_with_the_owners_address(guest, settings, address):
    settings.CONTACT_EMAIL = "owner@example.org"
    assert f'href="{address}"' in guest.get("/").text.partition("<footer")[2]
    assert 'href="mailto:owner@example.org"' in guest.get(address).text


def test_closed_sign_ups_make_no_account_and_invite_nobody(ada, guest, settings):
    settings.SIGNUPS = "closed"
    assert "Sign up" not in finish(guest, 1).text + guest.get("/scores/").text + guest.get("/accounts/login/").text
    assert "Sign-ups are closed" in guest.post("/accounts/signup/", {"username": "Bob", "password1": PASSWORD}).text
    assert not Player.objects.filter(name="Bob").exists()
    assert guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD}).status_code == 302


def test_the_privacy_page_accounts_for_every_model(guest):
    listed = [name for each in privacy.STORED for name in each.models]
    assert sorted([*listed, *privacy.IMPERSONAL]) == sorted(model._meta.label for model in apps.get_models())
    assert all(str(each.heading) in guest.get("/privacy/").text for each in privacy.STORED)


def test_no_model_that_is_called_impersonal_points_at_a_person():
    for name in privacy.IMPERSONAL:
        targets = {field.related_model._meta.label for field in apps.get_model(name)._meta.fields if field.is_relation}
        assert targets <= set(privacy.IMPERSONAL), name


def test_the_sitemap_lists_only_what_a_stranger_can_open_and_robots_may_fetch(ada, guest, settings):
    settings.SITE_URL = "http://dice.example"
    listed, withdrawn, hidden = (publish(ada, f"S {'. ' * gap}F") for gap in (1, 2, 3))
    Board.objects.filter(pk=withdrawn.pk).update(listed=False)
    Board.objects.filter(pk=hidden.pk).update(hidden=True)
    Board.objects.add_solved_here(listed.puzzle, kind=Kind.DAILY, date=today() + timedelta(days=1))
    daily, draft = todays_board(), new_draft(ada, "S . F")
    found = re.findall(r"<loc>http://dice.example(.*?)</loc>", guest.get("/sitemap.xml").text)
    assert [each for each in found if each.startswith("/boards/")] == ["/boards/", listed.get_absolute_url()]
    assert daily.get_absolute_url() in found
    assert {guest.get(address).status_code for address in found} == {200}

    robots = guest.get("/robots.txt").text
    allowed = re.compile("|".join(re.findall(r"^Allow: (.*)", robots.replace("*", ".*"), re.MULTILINE)))
    assert all(map(allowed.match, found))
    assert not any(map(allowed.match, ["/accounts/", "/admin/", "/five-dice/abc/", draft.get_absolute_url()]))
    assert "Disallow: /\n\nSitemap: http://dice.example/sitemap.xml" in robots
