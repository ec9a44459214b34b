"""Classes and leagues: joining, coming back on another browser, further sets, routes, closing and reopening."""

import re

from hypothesis import strategies as st
from hypothesis.stateful import rule

from editor.groups.models import Member
from games.dice_path.models import Board
from games.five_dice.models.game import yesterday
from tests.forms import Forms
from tests.stateful.world import Class, World, browsers, has_account, pick, picks


class Groups(World):
    @rule(number=browsers, which=picks)
    def open_a_group(self, number, which):
        browser, board_set = self.at(number, has_account), pick(self.sets, which)
        if board_set and (address := browser.submit(f"/groups/new/{board_set.slug}/", name=self.new_word("Class"))):
            self.classes.append(Class(address, browser.person, board_set, {board_set: set()}))

    @rule(number=browsers)
    def open_a_league(self, number):
        browser, nickname = self.at(number, has_account), self.new_word("Friend")
        if address := browser.submit("/groups/new/", name=self.new_word("League"), nickname=nickname):
            self.classes.append(Class(address, browser.person, members={nickname: browser.person}))

    @rule(number=browsers, which=picks)
    def join_a_group(self, number, which):
        browser, group, nickname = self.at(number), pick(self.classes, which), self.new_word("Pupil")
        if group and browser.submit(group.address, nickname=nickname):
            group.members[nickname] = browser.person

    @rule(number=browsers, which=picks)
    def leave_a_group(self, number, which):
        browser, group = self.at(number), pick(self.classes, which)
        if group and browser.submit(group.address, f"{group.address}leave/"):
            group.members = {nickname: each for nickname, each in group.members.items() if each is not browser.person}

    @rule(number=browsers, which=picks, says_mine=st.booleans())
    def come_back_by_code(self, number, which, says_mine):
        browser = self.at(number)
        if not (chosen := pick(((group, name) for group in self.classes for name in group.members), which)):
            return
        group, nickname = chosen
        code = Member.objects.get(nickname=nickname).code
        reply = browser.post("/join/", browser.form("/join/") | {"code": code})
        while answers := {fields["who"]: fields for _, fields in Forms(reply).found if "who" in fields}:
            answer = answers["same" if says_mine and "same" in answers else "other"]
            reply = browser.post("/join/", answer)
            if answer["who"] == "other":
                browser.unsent = [entry for entry in browser.unsent if entry.owner != "nobody"]
                self.leave(browser)
        if reply.status_code == 302:
            assert not group.members[nickname].name
            assert browser.person is not group.owner
            self.hand_over(group, nickname, browser.person)

    def hand_over(self, group, nickname, person):
        before, group.members[nickname] = group.members[nickname], person
        if before is person:
            return
        dailies = Board.objects.filter(date__gte=yesterday()) if not group.current else []
        for slug in {board.slug for board in dailies} & before.best.keys():
            person.won(slug, before.best[slug])
        others = [each.boards for each in self.classes if before in each.members.values()]
        for slug in group.boards & before.best.keys():
            person.won(slug, before.best[slug])
            if not any(slug in boards for boards in others):
                del before.best[slug]

    @rule(number=browsers, which=picks, which_set=picks)
    def set_another(self, number, which, which_set):
        browser, group, board_set = (
            self.at(number, self.is_teacher),
            pick(self.classes, which),
            pick(self.sets, which_set),
        )
        if group and board_set and browser.submit(board_set.address, f"{group.address}sets/"):
            group.current = board_set
            group.kept.setdefault(board_set, set())

    @rule(number=browsers, which=picks)
    def follow_a_route(self, number, which):
        browser, group = self.at(number, self.is_teacher), pick(self.classes, which)
        grid = browser.get(f"{group.address}results/").text if group else ""
        if address := pick(re.findall(r'id="route-[\d-]+" href="([^"]+)"', grid), which):
            browser.submit(address)
            assert 'id="review"' in browser.get(address).text

    @rule(number=browsers, which=picks)
    def see_an_answer_key(self, number, which):
        if board_set := pick(self.sets, which):
            self.at(number).submit(f"{board_set.address}print/key/")

    @rule(number=browsers, which=picks)
    def close_or_reopen(self, number, which):
        browser, group = self.at(number, self.is_teacher), pick(self.classes, which)
        if group and browser.submit(f"{group.address}results/", f"{group.address}close/"):
            group.close()
        elif group and browser.submit(f"{group.address}results/", f"{group.address}reopen/"):
            group.is_closed = False

    @rule(number=browsers, which=picks)
    def carry_on(self, number, which):
        browser, group = self.at(number), pick(self.classes, which)
        if group and browser.submit(group.address, f"{group.address}carry-on/"):
            group.final = {
                name: rolls for name, rolls in group.final.items() if group.members.get(name) is not browser.person
            }

    def is_teacher(self, person):
        return any(each.owner is person for each in self.classes)
