"""Who gets which language."""

import re
from datetime import date
from html.parser import HTMLParser

import pytest
from allauth.account.models import EmailAddress
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import reverse
from django.utils import timezone, translation

from dicesite import environment
from editor.sets.shipped import load_shipped_sets
from games.web import words
from tests.five_dice.playing import at, begun, finished, sign_in, take_turn
from tests.moves import HTMX, finish, new_draft, publish, start_game
from tests.site.addresses import RULES, furnish
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")
FIRST_BOARD = {"en-gb": "Sidestep", "de": "Seitenschritt", "es": "Paso lateral", "sv": "Sidosteg"}
GERMAN = {"Accept-Language": "de"}


def asking_for(accepted):
    return Client(headers={"Accept-Language": accepted})


def language_of(client):
    reply = client.get("/path/1/")
    language = re.search('<html lang="(.*?)"', reply.text)[1]
    assert reply["Content-Language"] == language
    assert [code for code, title in FIRST_BOARD.items() if title in reply.text] == [language]
    return language


def choose(client, language):
    chosen = {"language": language, "theme": "system", "sounds": "off", "shortcuts": "on"}
    assert client.post("/settings/", chosen).status_code == 302


@pytest.mark.parametrize(
    ("accepted", "read"),
    [("de-AT,de;q=0.9", "de"), ("es-419", "es"), ("fi, sv;q=0.8, en;q=0.5", "sv"), ("en-US", "en-gb"), ("ja", "en-gb")],
)
def test_the_browsers_language_is_used(accepted, read):
    assert language_of(asking_for(accepted)) == read


@pytest.mark.parametrize(("accepted", "read"), [("ja", "sv"), ("", "sv"), ("en-US", "en-gb"), ("de", "de")])
def test_the_sites_default_is_for_browsers_that_ask_for_none_of_its_languages(settings, accepted, read):
    settings.LANGUAGE_CODE = "sv"
    assert language_of(asking_for(accepted)) == read


def test_a_default_that_the_site_does_not_speak_is_refused_with_those_that_it_does(monkeypatch):
    monkeypatch.setenv("LANGUAGE_CODE", "fr")
    with pytest.raises(ImproperlyConfigured, match=r"LANGUAGE_CODE.*de"):
        environment.language(list(FIRST_BOARD))


def test_a_guests_choice_overrides_the_browser_until_it_is_undone():
    choose(guest := asking_for("de"), "es")
    assert language_of(guest) == "es"
    choose(guest, "")
    assert language_of(guest) == "de"


def test_an_accounts_choice_follows_it_to_another_browser_and_does_not_stay_there(ada):
    choose(ada, "sv")
    sign_in(library := asking_for("de"))
    assert language_of(library) == "sv"
    library.post("/accounts/logout/")
    assert language_of(library) == "de"


def test_a_guests_choice_goes_into_the_account_that_they_make():
    choose(guest := Client(), "es")
    guest.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD})
    sign_in(elsewhere := Client())
    assert language_of(elsewhere) == "es"


def test_two_people_in_one_game_each_read_their_own(ada, bob):
    choose(ada, "de")
    choose(bob, "sv")
    take_turn(ada, game := begun(ada, bob))
    for client, own, other in [(ada, "Einser", "Ettor"), (bob, "Ettor", "Einser"), (ada, "Einser", "Ones")]:
        page = client.get(game.get_absolute_url()).text
        assert (own in page, other in page) == (True, False)


@pytest.mark.parametrize(("page_language", "reloads"), [("de", True), ("es", False)])
def test_a_tab_that_was_left_in_another_language_has_its_move_made_and_reloads(ada, page_language, reloads):
    game, headers = start_game(ada), HTMX | {"Page-Language": page_language}
    choose(ada, "es")
    reply = ada.post(game.get_absolute_url(), {"do": "roll", "version": 0}, headers=headers)
    game.refresh_from_db()
    assert (game.version, "HX-Refresh" in reply, "quedan 2" in reply.text) == (1, reloads, not reloads)


@pytest.mark.slow
def test_built_in_boards_and_sets_are_found_by_the_names_that_their_reader_sees():
    load_shipped_sets()
    spanish = asking_for("es")
    assert "/sets/gentle/" in spanish.get("/sets/", {"q": "primeros"}).text
    assert "/sets/gentle/" not in spanish.get("/sets/", {"q": "endiablados"}).text
    assert "Cofre del tesoro" in spanish.get("/boards/", {"q": "tesoro cofre"}).text


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en-gb", ["3 December", "3 Dec", "2029-12-03", "12.5%", "5,000", "1, 2 and 3"]),
        ("de", ["3. Dezember", "3. Dez.", "03.12.2029", "12,5 %", "5.000", "1, 2 und 3"]),
        ("es", ["3 de diciembre", "3 dic", "3/12/2029", "12,5 %", "5 000", "1, 2 y 3"]),
        ("sv", ["3 december", "3 dec", "2029-12-03", "12,5 %", "5 000", "1, 2 och 3"]),
    ],
)
def test_dates_numbers_and_lists_follow_the_language(language, expected):
    with translation.override(language):
        dates = [words.written(date(2029, 12, 3), form) for form in ("day", "short", "digits")]
        made = [*dates, words.percentage(0.125, 1), words.grouped(5000), words.all_of([1, 2, 3])]
    assert [text.replace("\xa0", " ") for text in made] == expected


def test_a_players_title_is_never_translated(ada):
    board = publish(ada, "S . F", title="Sidestep")
    assert "Seitenschritt" not in asking_for("de").get(board.get_absolute_url()).text


def test_mail_is_in_its_readers_language_whoever_asks_for_it(ada, mailoutbox):
    choose(ada, "de")
    EmailAddress.objects.create(user=ada.player.user, email="ada@example.org", verified=True)
    asking_for("es").post("/accounts/password/reset/", {"email": "ada@example.org"})
    assert ["Passwort" in sent.subject and "Passwort" in sent.body for sent in mailoutbox] == [True]


def test_what_programs_and_staff_read_stays_english(ada, staff, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    finish(ada, 1)
    game, draft = finished(ada), new_draft(ada, "flag: 2\nS . F")
    ada.get("/")  # renews her session, which the download shows
    addresses = ["/accounts/everything.json", "/accounts/results.csv", at(game, "game.json")]
    addresses.append(f"{draft.get_absolute_url()}board.txt")
    replies = [(ada.get(address), ada.get(address, headers=GERMAN)) for address in addresses]
    assert {reply.status_code for pair in replies for reply in pair} == {200}
    assert [english.text for english, _ in replies] == [german.text for _, german in replies]
    assert staff.get("/staff/", headers=GERMAN)["Content-Language"] == "en-gb"


def test_the_pages_that_are_stored_for_offline_play_are_of_one_language():
    stored = {code: asking_for(code).get("/offline/site.json").json() for code in ("de", "es")}
    assert stored["de"]["version"] != stored["es"]["version"]
    for code, site in stored.items():
        assert FIRST_BOARD[code] in site["pages"]["/path/1/"]
        assert {re.search('<html lang="(.*?)"', page)[1] for page in site["pages"].values()} == {code}


def test_a_preview_that_caches_keep_is_the_same_for_everyone(ada):
    address = reverse("boards:image", args=[publish(ada, "total: 10\nS . F").slug])
    german, spanish = (asking_for(code).get(address) for code in ("de", "es"))
    assert (german.status_code, german.content) == (200, spanish.content)


class Figures(HTMLParser):
    """The attributes that a browser or a script reads as numbers, of which none may get a decimal comma."""

    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, _tag, attributes):
        self.found += [
            (name, value) for name, value in attributes if re.fullmatch(r"[-\d.,%\s]*\d[-\d.,%\s]*", value or "")
        ]
        self.found += [(name, value) for name, value in attributes if name in ("d", "transform", "datetime")]


def without_scripts(page):
    return re.sub(r"(?s)<script.*?</script>", "", page)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "es", "sv"])
def test_every_address_answers_with_the_same_figures_and_is_kept_by_no_cache(ada, bob, time_machine, language):
    time_machine.move_to(timezone.now(), tick=False)
    address = furnish(ada, bob)
    for name in RULES:
        english, other = ada.get(address(name)), ada.get(address(name), headers={"Accept-Language": language})
        assert english.status_code == other.status_code, name
        if "html" in other.get("Content-Type", "") and other.status_code == 200:
            assert "no-store" in other["Cache-Control"], name
            assert Figures(english.text).found == Figures(other.text).found, name
            assert not re.search(r"%\(\w+\)[sd]", without_scripts(other.text)), name
