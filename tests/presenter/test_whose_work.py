"""A seeded week in a school: no star is lost, and none goes to a child who didn't earn it.

Two classes with the same animals share three tablets and a board. The children tell the truth,
except for a wrong yes that a grown-up undoes at once.
"""

import os
import random
from contextlib import ExitStack
from itertools import product
from urllib.parse import urlencode

import pytest

from clockwidget.course.result_codes import read_result
from clockwidget.learner.classes import SchoolClass
from clockwidget.teacher.board.model import Member
from tests.support.boards import FAILURES, Classroom
from tests.support.earning import earn, every_skill, skills, skills_in
from tests.support.playing import after, play
from tests.support.tabs import COURSE, Device, Tab

CLASSES = ("2A 2026", "2B 2026")
CHILDREN = [(name, number) for name in CLASSES for number in (1, 7)]
LESSONS = ("numbers-to-60", "time-units", "oclock", "roman")


class School:
    def __init__(self, path, seed):
        self.luck, self.room = random.Random(seed), Classroom(path)
        self.devices, self.laptop = [Device() for _ in range(3)], Device()
        self.earned = {child: set() for child in CHILDREN}
        self.guests = {}  # By tablet: who played there without being asked, and what they earned.
        self.tabs = {}  # By tablet: the child who was last there, and their tab.
        self.unheard = set()  # Each child and tablet that may still have erased stars.
        self.board_is_on, self.failure, self.stack = True, None, ExitStack()

    def open_tab(self, link, device):
        return self.room.pupil(link, device) if self.board_is_on else Tab(link, device)

    def sit(self, child, tablet):
        """At the menu, by a card or a class link. They say yes only to their own work."""
        (name, number), device = child, self.devices[tablet]
        if self.luck.random() < 0.5:
            tab = self.open_tab(urlencode({"class": name, "player": number}), device)
        else:
            tab = self.open_tab(urlencode({"class": name}), device).do(f"player-{number}")
        owner, theirs = self.guests.get(tablet, (None, set()))
        if "mine" in tab.controls and owner == child:
            tab.do("mine")
            self.earned[child] |= theirs
            del self.guests[tablet]
        elif "mine" in tab.controls:
            tab.do(
                *self.luck.choice([["not-mine"], ["mine", "home", "codes", "give-back", "close"]]),
                if_offered=True,
            )
        self.tabs[tablet] = child, tab.do("home", if_offered=True)
        if self.board_is_on and not self.failure:
            self.unheard.discard((child, tablet))
        assert (child, tablet) in self.unheard or skills(tab) <= self.earned[child]
        return tab

    def anyone(self):
        child, tablet = self.luck.choice(CHILDREN), self.luck.randrange(3)
        return child, tablet, self.sit(child, tablet)

    def lesson(self, tab):
        """Play one, and give the skills that the child showed in it."""
        slug, had = self.luck.choice(LESSONS), skills(tab)
        shown = read_result(earn(tab, slug, self.luck.choice([None, 0, 2])), COURSE).earned
        assert skills(tab) >= had | {(slug, place) for place in shown}
        tab.do("home")
        if had >= every_skill(slug):  # No skill was left out of the run.
            had = set()
        return {(slug, place) for place in shown} - had

    def plays(self):
        child, _, tab = self.anyone()
        self.earned[child] |= self.lesson(tab)

    def plays_on_after_a_reload(self):
        if self.tabs:
            child, tab = self.tabs[self.luck.choice(sorted(self.tabs))]
            self.earned[child] |= self.lesson(tab.reload().do("home", if_offered=True))

    def leaves_a_lesson_half_done(self):
        play(self.anyone()[2].do(f"open-{self.luck.choice(LESSONS)}"), until=after(4))

    def plays_unasked(self):
        if free := sorted({0, 1, 2} - self.guests.keys()):
            tablet = self.luck.choice(free)
            theirs = self.lesson(
                self.open_tab("class=off", self.devices[tablet]).do("home", if_offered=True)
            )
            self.guests[tablet] = self.luck.choice(CHILDREN), theirs

    def types_a_code(self):
        owner, tablet, first = self.anyone()
        if (owner, tablet) in self.unheard:
            return
        code, carried = first.do("codes").words("progress-code"), skills(first)
        first.do("close")
        typist, tablet, tab = self.anyone()
        tab.do("codes").fill(code=code).do("load")
        if typist[0] != owner[0]:  # The picture shows that it would go to the wrong child.
            tab.do("not-mine", "close")
            return
        assert skills(tab.do("mine", "close")) >= carried
        self.tabs[tablet] = owner, tab

    def a_class_is_cleared_by_mistake(self):
        (name, _), tablet, _ = self.anyone()
        screen = self.open_tab(urlencode({"class": name}), self.devices[tablet]).do("device")
        screen.do("clear-class").fill(word="erase").do("fresh-yes")
        self.sit(self.luck.choice(CHILDREN), tablet)
        self.open_tab(urlencode({"class": name}), self.devices[tablet]).do("device", "fresh-undo")

    def the_teacher_erases_a_child(self):
        self.mend_the_board()
        name, number = child = self.luck.choice(CHILDREN)
        self.desk(name)
        self.room.file().erase(Member(number, SchoolClass.named(name)), self.laptop.moment)
        self.earned[child] = set()
        # The tablets hear of it only when the child is next there, with the board on.
        self.unheard |= {(child, tablet) for tablet in range(3)}

    def the_board_fails(self):
        self.mend_the_board()
        if failure := self.luck.choice([*FAILURES, None]):
            self.stack.enter_context(failure(self.room))
            self.failure = failure
        self.board_is_on = failure is not None

    def the_boards_file_is_lost(self):
        self.mend_the_board()
        for child, tablet in sorted(self.unheard):  # Only the file knows of an erasure.
            self.sit(child, tablet)
        self.room.path.unlink()
        self.room = Classroom(self.room.path)
        self.laptop = Device(today=self.laptop.today, minute=self.laptop.minute)
        self.tabs = {}

    def mend_the_board(self):
        self.stack.close()
        self.board_is_on, self.failure = True, None

    def a_day_passes(self):
        for device in (*self.devices, self.laptop):
            device.today += 1

    def desk(self, name):
        desk = self.room.teacher(self.laptop).do("class-new", if_offered=True)
        return desk.fill(class_name=name).do("class-keep")

    def live(self, events):
        often = [self.plays] * 5 + [self.plays_on_after_a_reload, self.the_board_fails] * 2
        seldom = [
            *(self.leaves_a_lesson_half_done, self.plays_unasked, self.types_a_code),
            *(self.a_class_is_cleared_by_mistake, self.the_teacher_erases_a_child),
            *(self.the_boards_file_is_lost, self.mend_the_board, self.a_day_passes),
        ]
        with self.stack:
            for _ in range(events):
                self.luck.choice(often + seldom)()
                for device in (*self.devices, self.laptop):
                    device.minute += 1
        self.mend_the_board()


@pytest.mark.parametrize("seed", range(int(os.environ.get("CLOCKWIDGET_SCHOOLS", 4))))
def test_no_star_is_lost_or_given_to_another_child(tmp_path, seed):
    school = School(tmp_path / "board.sqlite", seed)
    school.live(events=30)
    for child, tablet in product(CHILDREN, range(3)):
        school.sit(child, tablet)
    assert any(school.earned.values())
    for child, tablet in product(CHILDREN, range(3)):
        assert skills(school.sit(child, tablet)) == school.earned[child]
    for name in CLASSES:
        desk = school.desk(name)
        pupils = desk.state.summary(desk.session.context).pupils
        in_the_book = {(name, each.who.player.number): skills_in(each.progress) for each in pupils}
        for child in (each for each in CHILDREN if each[0] == name):
            assert in_the_book.get(child, set()) == school.earned[child]
