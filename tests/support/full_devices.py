"""Devices that hold many children or many results, made without playing every one."""

import random
from urllib.parse import urlencode

from clockwidget.course.result import Result, Score
from clockwidget.course.result_codes import with_code
from clockwidget.course.skill import Star
from clockwidget.course.stamp import Stamp
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.learner import Learner
from clockwidget.learner.players import PLAYERS
from clockwidget.learner.record_table import ANIMAL_CHOSEN, OPEN_CLASS
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage
from clockwidget.links.collect import collect_link
from clockwidget.teacher.book.book import Book, BookEntry, compact
from tests.support.tabs import COURSE, Device, Tab


def result_code(school_class, number, week, day):
    """A result that differs from child to child, as real ones do."""
    luck, lesson = (
        random.Random(f"{school_class.name} {number} {week}"),
        [*COURSE.values()][week // 5 % len(COURSE)],
    )
    stamp = Stamp(class_number=school_class.number, player=number, day=day, try_number=week % 4)
    by_skill = tuple(Star(luck.random() < 0.8) for _ in lesson.skills)
    result = Result(
        lesson=lesson,
        right=luck.randint(16, 24),
        asked=26,
        helped=2,
        check=Score(7, 8),
        by_skill=by_skill,
        stamp=stamp,
    )
    return with_code(result, lesson.mistakes[: luck.choice([0, 0, 1])])


def tablet(school_class, players, lessons, today=20_000):
    """Each of its players has finished this many lessons."""
    storage = Storage()
    for player in PLAYERS[:players]:
        child, records = Child(school_class, player), Records().written(ANIMAL_CHOSEN, True)
        for week in range(0, 5 * lessons, 5):
            result = result_code(school_class, player.number, week, today)
            records = Learner(COURSE, records, child, today).with_a_finish()
            records = Learner(COURSE, records, child, today).with_result(result)
        storage = storage.with_records(child, records)
    return Device(dict(storage.stored.texts), today=today)


def link_from(site, school_class, device):
    """The link in a tablet's Collect code."""
    context = Tab("class=off", device).session.context
    learners = map(context.learner_of, context.storage.children_in(school_class))
    return "".join(collect_link(site, school_class, list(learners), "en"))


def teachers_device(classes, results_each, children=40, today=20_600):
    """A book of these classes, with each child's results spread over a school year."""
    book = Book()
    for school_class in classes:
        added = {}
        for player in PLAYERS[:children]:
            days = [today - 280 + 280 * n // results_each for n in range(results_each)]
            results = (
                result_code(school_class, player.number, n, day) for n, day in enumerate(days)
            )
            added[Child(school_class, player)] = [
                BookEntry(day, compact(each.code)) for day, each in zip(days, results, strict=True)
            ]
        book = book.with_class(school_class, children).with_added(added, COURSE)
    return Device(dict(book.records.written(OPEN_CLASS, classes[0].name).texts), today=today)


def with_ten_classes(one_childs_records, today):
    """A tablet that ten classes of forty have used in turn, with these records for every child."""
    device = Device(today=today)
    for place in range(10):
        school_class = SchoolClass.named(f"Class {place}")
        storage = Storage.of(Records(device.stored))
        for player in PLAYERS:
            storage = storage.with_records(Child(school_class, player), one_childs_records)
        device.stored = dict(storage.stored.texts)
        Tab(urlencode({"class": school_class.name, "player": 1}), device)
    return device


def characters(device):
    """As a browser counts them against its quota."""
    return sum(len(f"clockwidget.{name}{text}") for name, text in device.stored.items())
