"""Every kind of screen, reached by real gestures, and a way to flip through them in a browser."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from clockwidget import Deal, Game, Time
from clockwidget.activities.base import Activity, Audience, Visit
from clockwidget.activities.chance.last_card import Arguing
from clockwidget.activities.chance.will_i_win import Guessing
from clockwidget.activities.chance.xray import Predicting
from clockwidget.activities.clock.state import PARTS, Dialling
from clockwidget.activities.desk.state import Desk
from clockwidget.activities.lesson.state import Learning
from clockwidget.activities.solitaire.state import Solitaire
from clockwidget.activities.start.state import Start
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.plan import Part
from clockwidget.lessons.progress import Progress
from clockwidget.lessons.result import Result
from clockwidget.scene.model import Field, stack
from clockwidget.widgets.stage import Stage
from tests.support.pupils import always_right, do, give, mistaken_answer, some_wrong_answer

CLASS_LIST = "\n".join(
    f"{name}, {Result(COURSE[slug], right, 20, 2, frozenset(COURSE[slug].mistakes[:slips])).code}"
    for name, slug, right, slips in [
        ("Seat 1", "half-past", 18, 0),
        ("Seat 2", "half-past", 13, 2),
        ("Seat 3", "half-past", 15, 1),
        ("Seat 3", "quarters", 9, 3),
    ]
)


def _game_screens():
    table = Solitaire.opened(42)
    lost = table.at(table.game.finish(), "turn")
    watch = Solitaire.opened(42, rules="watch")
    while not watch.game.swaps:
        watch = watch.stepped()
    middle = Solitaire.opened("W42")
    while len(middle.game.turns) < 30 or middle.game.turns[-1].card.rank != 12:
        middle = middle.stepped()
    return {
        "game-start": table,
        "game-middle": middle,
        "game-settings": do(table, "settings"),
        "game-help": do(table, "help"),
        "game-hint": do(Solitaire.opened(42, mode="place"), "card", "hint"),
        "game-auto": do(Solitaire.opened(42, mode="auto"), "step", "step"),
        "game-swap": do(watch, "card"),
        "game-lost": lost,
        "game-won": table.at(Game(Deal.winning(42)).finish(), "turn"),
        "game-faces": do(Solitaire.opened(7, 2, mode="place", faces="fives"), "card"),
    }


def _other_screens():
    clock, chance, desk = Dialling(time=Time(15, 37)), Guessing(seed=1), Desk.opened("en")
    xray = Predicting(game=Game(Deal.numbered(42)))
    stars = Progress(frozenset({("numerals", 3), ("counting", 2), ("number-words", 1)}))
    few = do(chance, "guess-25", "games-10", "games-10", "games-10", "games-1")
    desk = do(do(desk, "where", text="binder"), "repo", text="our-school/clockwidget")
    return {
        "menu": Start(progress=stars),
        "menu-bad-link": Start().visited(Visit(query="lesson=half-passed")),
        "menu-codes": do(Start(progress=stars), "codes", "load"),
        "menu-fresh": do(Start(progress=stars), "codes", "fresh"),
        "clock": clock,
        "clock-everything": replace(clock, show=frozenset(PARTS), start=Time(14, 17)),
        "clock-settings": do(replace(clock, numerals="roman"), "settings"),
        "chance-guess": chance,
        "chance-few": few,
        "chance-many": do(few, "games-10000"),
        "chance-class": do(do(do(few, "class"), "class-games", text="90"), "class-wins", text="4"),
        "xray": xray,
        "xray-loop": do(xray, "predict-win", "finish"),
        "last-card": do(Arguing(), "next", "next"),
        "desk-link": desk,
        "desk-qr": do(desk, "project"),
        "desk-print": do(desk, "tab-print"),
        "desk-results": do(
            do(desk, "tab-results"), "list", text=f"{CLASS_LIST}\nSeat 4, R000-12345"
        ),
    }


def _lesson_screens(slug):
    """Each example, and the first question of each kind with every level of its help."""
    lesson, screens, seen = Learning.opened(COURSE[slug], 7), {}, set()
    while not lesson.run.finished:
        item = lesson.run.item
        kind = (item.part, item.question.task, type(item.question.figure))
        name = f"{slug}-{len(lesson.run.marks):02}-{item.part}-{item.question.task}"
        if item.part is Part.SHOW or kind not in seen:
            screens[name] = lesson
        if kind not in seen and item.part is not Part.SHOW and item.scored:
            slips = (mistaken_answer(lesson, mistake) for mistake in lesson.run.unit.mistakes)
            wrong = give(lesson, next(filter(None, slips), None) or some_wrong_answer(lesson))
            screens[f"{name}-wrong"] = wrong = wrong if wrong.given else do(wrong, "hint")
            if not wrong.given:
                screens[f"{name}-shown"] = do(wrong, "hint")
        seen.add(kind)
        lesson = give(lesson, always_right(lesson))
        lesson = do(lesson, "next") if lesson.given else lesson
    return screens | {f"{slug}-result": lesson}


@cache
def screens():
    found = _game_screens() | _other_screens()
    for slug in COURSE:
        found |= _lesson_screens(slug)
    return found


def screen(name, lang):
    activity = screens()[name]
    return replace(
        activity, audience=Audience(lang, has_menu=not isinstance(activity, Start | Desk))
    )


@dataclass(frozen=True, kw_only=True)
class _Gallery(Activity):
    showing: str = "menu en"

    def respond(self, gesture):
        return replace(self, showing=gesture.text)

    def scene(self):
        scene = screen(*self.showing.split()).scene()
        remote = stack("unseen", Field("gallery", "Screen"))
        scene = replace(scene, motions=(), tick_after=None)
        if scene.sheet:
            return replace(
                scene, sheet=replace(scene.sheet, children=(*scene.sheet.children, remote))
            )
        return replace(scene, page=stack("", scene.page, remote))

    _act = _scene = None


def gallery():
    return Stage(_Gallery())


def flip_to(widget, name, lang):
    assert name in screens(), name
    widget["gallery"].evaluate(
        """(field, text) => {
            field.value = text;
            field.dispatchEvent(new Event("input", { bubbles: true }));
            field.dispatchEvent(new Event("change", { bubbles: true }));
        }""",
        f"{name} {lang}",
    )
    widget.settle()


NOTEBOOK = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from tests.support.gallery import gallery
gallery()
"""
