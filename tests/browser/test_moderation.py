from playwright.sync_api import expect

from tests.browser.chromium import PHONE, button, centre, link, new_name, sign_up, unlock
from tests.moves import best_route

PROMOTE = "from dicesite.accounts.models import User; User.objects.filter(player__name={!r}).update(is_staff=True)"


def test_a_reported_name_vanishes_when_staff_suspend_it_and_returns_on_undo(visit, site):
    rude, reporter, staff = (visit("/accounts/signup/", **PHONE) for _ in range(3))
    sign_up(rude, name := new_name("Rude"))
    sign_up(reporter, new_name())
    sign_up(staff, staff_name := new_name("Mo"))
    site.python(PROMOTE.format(staff_name))
    # All twelve, to be on the first page of a table that other tests share.
    unlock(rude, map(best_route, range(1, 13)))

    reporter.goto("/scores/overall/")
    link(reporter, name).click()
    link(reporter, "Report…").click()
    reporter.get_by_label("Reason").fill("An abusive name")
    button(reporter, "Send").click()
    expect(reporter.get_by_text("Staff will look at it")).to_be_visible()

    staff.goto("/staff/")
    link(staff, "Reports").click()
    case = staff.get_by_role("article", name=name)
    expect(case).to_contain_text("An abusive name")
    case.get_by_label("Why").fill("Names must be polite")
    button(case, "Suspend").click()
    expect(case).to_have_count(0)
    reporter.goto("/scores/overall/")
    expect(reporter.locator("main")).not_to_contain_text(name)
    rude.reload()
    expect(rude.get_by_label("Suspension")).to_contain_text("Names must be polite")

    button(staff, "Undo").click()
    expect(case).to_be_visible()
    reporter.reload()
    expect(link(reporter, name)).to_be_visible()

    # A second tap lands on the page that the first one loaded. Its clock is stopped, so that no timing is tested.
    staff.emulate_media(reduced_motion="reduce")
    staff.context.new_cdp_session(staff).send("Animation.setPlaybackRate", {"playbackRate": 0})
    staff.reload()
    button(case, "Suspend").scroll_into_view_if_needed()
    assert (
        staff.evaluate("([x, y]) => document.elementFromPoint(x, y).className", centre(button(case, "Suspend")))
        == "verdicts"
    )
