"""Signing up, in and out, starting afresh, deletion, moderation, repeats and the clock."""

from datetime import timedelta
from urllib.parse import quote

from django.apps import apps
from hypothesis import strategies as st
from hypothesis.stateful import rule

from dicesite.accounts.models import User
from dicesite.tasks import prune
from games.five_dice.tasks import close_idle_games, judge_waiting, tell_those_who_went_away
from tests.forms import Forms
from tests.stateful.world import Browser, Person, World, browsers, has_account, pick, picks
from tests.visitor import PASSWORD


def row_counts():
    models = [model for model in apps.get_models() if model._meta.app_label not in ("players", "dicesite")]
    return {model._meta.label: model._base_manager.count() for model in models}


class People(World):
    staff = None

    @rule(number=browsers, says_mine=st.booleans())
    def sign_up(self, number, says_mine):
        account = Person(self.new_word("Name"))
        if self.enter(number, account, "/accounts/signup/", says_mine, username=account.name, password1=PASSWORD):
            self.accounts.append(account)

    @rule(number=browsers, which=picks, says_mine=st.booleans())
    def sign_in(self, number, which, says_mine):
        if account := pick((each for each in self.accounts if not each.is_deleted), which):
            self.enter(number, account, "/accounts/login/", says_mine, login=account.name, password=PASSWORD)

    def enter(self, number, account, page, says_mine, **typed):
        browser = self.at(number, lambda person: not person.name)
        guest = browser.person
        if guest.name:
            return False
        classes = [each for each in self.classes if guest in each.members.values()]
        if classes:
            typed["play"] = browser.form("/path/1/")["page_owner"].removeprefix("player-") if says_mine else "no"
        assert browser.submit(page, **typed)
        if classes and (not says_mine or account in (each.owner for each in classes)):
            browser.set_aside = guest
        else:
            self.merge(guest, account, classes)
        browser.becomes(account)
        return True

    def merge(self, guest, account, classes):
        guest.became = account
        account.games |= guest.games
        for slug, rolls in guest.best.items():
            account.won(slug, rolls)
        for each in classes:
            nicknames = {person: nickname for nickname, person in each.members.items()}
            if account not in nicknames:
                each.members[nicknames[guest]] = account
                continue
            del each.members[nicknames[guest]]
            if nicknames[guest] not in each.final:
                each.final.pop(nicknames[account], None)
            elif nicknames[account] in each.final:
                both = Person(best=each.final[nicknames[account]])
                for slug, rolls in each.final[nicknames[guest]].items():
                    both.won(slug, rolls)

    @rule(number=browsers)
    def sign_out(self, number):
        browser = self.at(number, has_account)
        if browser.submit("/accounts/logout/"):
            self.leave(browser)

    def leave(self, browser):
        browser.becomes(browser.set_aside or Person())
        browser.set_aside = None

    @rule(number=browsers, which=picks)
    def start_afresh(self, number, which):
        browser, group = self.at(number), pick(self.classes, which)
        if group and browser.submit(f"{group.address}not-you/"):
            browser.unsent = [entry for entry in browser.unsent if entry.owner != "nobody"]
            self.leave(browser)

    @rule(number=browsers, boards=st.sampled_from(["keep", "withdraw"]))
    def delete_own_data(self, number, boards):
        browser = self.at(number)
        person = browser.person
        if not browser.submit("/accounts/delete/", password=PASSWORD, boards=boards):
            return
        person.is_deleted = True
        for each in self.browsers:
            if each.person is person:
                self.leave(each)
        self.classes = [each for each in self.classes if each.owner is not person]
        for each in self.classes:
            each.members = {nickname: member for nickname, member in each.members.items() if member is not person}
        for board_set in self.sets:
            if board_set.author is person and (boards == "withdraw" or not board_set.boards):
                self.note_deletion(board_set)

    @rule(number=browsers, which=picks)
    def report_a_player(self, number, which):
        if account := pick(self.accounts, which):
            self.at(number, has_account).submit(f"/players/{quote(account.name)}/report/", reason="Rude")

    @rule(number=browsers, which=picks)
    def report_a_work(self, number, which):
        if work := pick(self.boards + self.sets + self.classes, which):
            self.at(number, has_account).submit(work.address, f"{work.address}report/", reason="Rude")

    @rule(which=picks, action=st.sampled_from(["suspend", "hide", "dismiss"]))
    def settle(self, which, action):
        cases = [form for form in Forms(self.as_staff().get("/staff/reports/")).found if "seen" in form[1]]
        if case := pick(cases, which):
            address, fields = case
            self.staff.post(address, fields | {"action": action})
            self.note_suspensions()

    @rule(which=picks)
    def undo(self, which):
        if form := pick(Forms(self.as_staff().get("/staff/log/")).found, which):
            self.staff.post(*form)
            self.note_suspensions()

    def as_staff(self):
        self.latest = None
        if not self.staff:
            self.staff = Browser()
            self.staff.client.force_login(User.objects.create_superuser("Staff"))
        return self.staff

    def note_suspensions(self):
        suspended = User.objects.exclude(player__suspended="").values_list("player__name", flat=True)
        for account in self.accounts:
            account.is_suspended = account.name in suspended

    @rule()
    def repeat_the_last_post(self):
        browser, before = self.latest, row_counts()
        if browser and browser.last_post:
            browser.post(*browser.last_post)
            assert row_counts() == before

    @rule()
    def cross_midnight(self):
        self.clock.shift(timedelta(days=1))
        self.latest, self.days = None, self.days + 1
        for chore in (prune, close_idle_games, judge_waiting, tell_those_who_went_away):
            chore()
