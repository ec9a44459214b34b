"""A teacher's group, from its set to its spreadsheet, and a computer that pupils share."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import PHONE, button, by_arrows, in_view, link, new_name, part, saved
from tests.browser.network import Gate
from tests.groups.classroom import lines
from tests.visitor import Visitor

# Each is won by rolling east. The rocks lie out of the way, and tell these from other tests' boards.
LENGTHS = (2, 3, 4)


def post(page, address, **form):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    reply = page.request.post(address, form=form, headers={"X-CSRFToken": token}, max_redirects=0)
    assert reply.status == 302
    return reply.headers["location"]


def signed_up(visit, **options):
    page = visit("/accounts/signup/", **options)
    post(page, "/accounts/signup/", username=new_name("Teacher"), password1=chromium.PASSWORD)
    return page


def publish_into_set(page, title, length, set_title):
    rocks = [" ".join(random.choices(".#", k=length + 1)) for _ in range(4)]
    grid = "\n".join([f"S {'. ' * (length - 1)}F", "# " * (length + 1), *rocks])
    page.goto(post(page, "/editor/", text=f"title: {title}\n{grid}"))
    expect(part(page, "par")).to_have_text(str(length))
    button(page, "Publish…").click()
    page.get_by_label("By link only").check()
    if length == LENGTHS[0]:
        page.get_by_label("Add it to").select_option("new")
        page.get_by_label("The new set’s title").fill(set_title)
    else:
        page.get_by_label("Add it to").select_option(label=f"{set_title} (by link only)")
    button(page, "Publish").click()
    page.wait_for_url(lambda url: "/editor/" not in url)


def join(page, nickname):
    page.get_by_label("Nickname").fill(nickname)
    button(page, "Join and play").click()
    expect(page.locator(".playing-as")).to_contain_text(f"Playing as {nickname}")


def begin(page):
    link(page, "Play board 1").click()
    saved(page)


def win(page, route):
    by_arrows(page, route)
    expect(page.locator("#place")).to_contain_text("Your best")


def next_board(page):
    address = page.url
    chromium.after_win(page, "Next board")
    page.wait_for_url(lambda url: url != address and "?" not in url)
    saved(page)


def cells(teacher, nickname):
    return teacher.get_by_role("row").filter(has=link(teacher, nickname)).locator("td")


@pytest.mark.journey
def test_a_class_plays_a_link_only_set_and_a_stranger_finds_none_of_it(visit):
    teacher, secret = signed_up(visit), new_name("Secret")
    for length in LENGTHS:
        publish_into_set(teacher, f"{secret} {length}", length, secret)
    teacher.goto("/sets/")
    teacher.get_by_role("link", name=secret).first.click()
    set_address = teacher.url
    link(teacher, "Open a group").click()
    teacher.get_by_label("Group’s name").fill(f"{secret} class")
    button(teacher, "Open the group").click()
    invitation = part(teacher, "link").inner_text()
    link(teacher, "Results").click()
    expect(teacher.locator("#grid")).to_contain_text("Nobody has joined yet")

    ann, ben = visit(invitation, **PHONE), visit(invitation)
    join(ann, "Ann")
    begin(ann)
    for length in LENGTHS[:-1]:
        win(ann, "E" * length)
        next_board(ann)
    by_arrows(ann, "E")
    saved(ann)
    ben.get_by_label("Nickname").fill("ann")
    button(ben, "Join and play").click()
    expect(ben.locator(".errorlist")).to_contain_text("has that nickname already")
    join(ben, "=Ben")
    begin(ben)
    button(ben, "Hint").click()
    expect(part(ben, "message")).to_contain_text("Hint")
    win(ben, "EWEE")

    expect(cells(teacher, "Ann")).to_have_text(["6", "★★★ 2 rolls", "★★★ 3 rolls", "Begun"])
    expect(cells(teacher, "=Ben")).to_have_text(["2", "★★☆ 4 rolls, 1 hint", "Not begun", "Not begun"])
    with teacher.expect_download() as download:
        link(teacher, "Download CSV").click()
    assert lines(download.value.path().read_text("utf-8-sig")) == {
        "'=Ben": ["2", "4", "1", "", "", "", "", "", ""],
        "Ann": ["3", "2", "0", "3", "3", "0", "begun", "", ""],
    }

    stranger = visit("/").request
    profile = teacher.locator("body").get_attribute("data-owner-name")
    for address in ["/", "/sets/", "/boards/", "/sitemap.xml", "/scores/", f"/players/{profile}/"]:
        for query in ("", "?q=Secret"):
            text = stranger.get(address + query).text()
            assert not [
                each for each in (secret, set_address.split("/")[-2], invitation.split("/")[-2]) if each in text
            ]
    for person in (stranger, ann.request):
        assert [person.get(invitation + page).status for page in ("results/", "results.csv")] == [404, 404]


@pytest.fixture(scope="module")
def set_slug(site):
    making = "made = walks(None, 8); made.boards().update(link_only=True); print(made.slug)"
    return site.python(f"from tests.groups.classroom import walks; {making}")


@pytest.fixture
def teacher(visit, set_slug):
    """On the results of a new group."""
    page = signed_up(visit, **PHONE)
    page.group = post(page, f"/groups/new/{set_slug}/", name="Year 5")
    page.goto(f"{page.group}results/")
    return page


def look_now(teacher):
    teacher.locator("#grid").dispatch_event("look")


def test_an_update_keeps_the_scroll_position_the_focus_and_an_open_dialog(site, teacher):
    def arrive(nickname):
        assert Visitor(site).post(teacher.group, nickname=nickname).status_code == 302

    for number in range(16):
        arrive(f"Pupil {number:02}")
    look_now(teacher)
    link(teacher, "Pupil 08").focus()
    frame = teacher.locator("#grid")
    frame.evaluate("frame => frame.scrollTo(300, 200)")
    arrive("Yan")
    look_now(teacher)
    expect(link(teacher, "Yan")).to_be_attached()
    assert frame.evaluate("frame => [frame.scrollLeft, frame.scrollTop]") == [300, 200]
    expect(link(teacher, "Pupil 08")).to_be_focused()
    assert in_view(teacher, link(teacher, "Pupil 08"))
    assert in_view(teacher, teacher.get_by_text("17 members"))

    button(teacher, "Manage…").click()
    teacher.get_by_label("Group’s name").fill("Half typ")
    arrive("Zed")
    look_now(teacher)
    expect(frame).to_contain_text("Zed")
    expect(teacher.get_by_label("Group’s name")).to_be_focused()
    expect(teacher.get_by_label("Group’s name")).to_have_value("Half typ")


def test_the_grid_says_when_it_is_out_of_date_and_goes_when_its_owner_signs_out(teacher):
    gate = Gate(teacher, "**/grid/*")
    gate.drop()
    look_now(teacher)
    expect(teacher.locator("#stale")).to_be_visible()
    gate.open()
    look_now(teacher)
    expect(teacher.locator("#stale")).to_be_hidden()
    post(teacher, "/accounts/logout/")
    look_now(teacher)
    expect(teacher.get_by_role("heading", name="Nothing here")).to_be_visible()


@pytest.fixture
def shared(visit, teacher, set_slug):
    """Sam's browser, where he has won the first board while no play reaches the site."""
    page = visit(teacher.group, reduced_motion="reduce")
    page.online = True

    def treat(route):
        route.continue_() if page.online or route.request.method == "GET" else route.abort()

    page.context.route(f"**/sets/{set_slug}/*/", treat)
    page.reload()
    join(page, "Sam")
    begin(page)
    page.online = False
    by_arrows(page, "EE")
    expect(part(page, "unsaved")).to_be_visible()
    return page


def first_stars(teacher):
    return {name: row[0] for name, row in lines(teacher.request.get(f"{teacher.group}results.csv").text()).items()}


def test_not_you_first_sends_the_win_that_waits(teacher, shared):
    shared.goto(f"{teacher.group}not-you/")
    button(shared, "Start afresh").click()
    shared.online = True
    shared.evaluate("dispatchEvent(new Event('online'))")
    join(shared, "Kim")
    assert first_stars(teacher) == {"Kim": "", "Sam": "3"}


def test_a_win_that_cannot_be_sent_and_a_tab_left_open_do_not_become_the_next_persons(teacher, shared):
    tab = shared.context.new_page()
    tab.goto(f"{teacher.group}not-you/")
    button(tab, "Start afresh").click()
    expect(tab.locator("#unsent")).to_be_visible()
    button(tab, "Start afresh").click()
    join(tab, "Kim")
    begin(tab)
    expect(tab.locator("[name=route]")).to_have_value("")
    shared.online = True
    shared.evaluate("dispatchEvent(new Event('online'))")
    expect(part(shared, "message")).to_contain_text("has signed out or started afresh")
    assert first_stars(teacher) == {"Kim": "", "Sam": ""}
    win(tab, "EE")
    assert first_stars(teacher) == {"Kim": "3", "Sam": ""}


def test_a_board_says_whose_play_it_is_without_scrolling_and_the_grid_cuts_no_name_short(visit, teacher):
    page = visit(teacher.group, **chromium.DESKTOP)
    join(page, "Alexandra Brown")
    begin(page)
    assert in_view(page, link(page, "Not you?"))
    look_now(teacher)
    name = link(teacher, "Alexandra Brown").locator("bdi")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_the_invitation_counts_arrivals_by_itself_and_breaks_its_link_only_at_a_slash(site, teacher):
    link(teacher, "Invite").click()
    expect(teacher.locator("#arrivals")).to_have_text("Nobody has joined yet")
    for count, nickname in enumerate(["Ann", "Ben"], 1):
        Visitor(site).post(teacher.group, nickname=nickname)
        expect(teacher.locator("#arrivals b")).to_have_text(str(count))
    lines_of_each = """link => [...link.childNodes].filter(node => node.data).map(node => {
        const range = new Range();
        range.selectNodeContents(node);
        return range.getClientRects().length;
    })"""
    assert set(part(teacher, "link").evaluate(lines_of_each)) == {1}
