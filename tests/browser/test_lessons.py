import pytest
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.progress import Progress
from clockwidget.lessons.result import Result

from clockwidget.activities.lesson.state import Learning
from clockwidget.art import theme
from clockwidget.ui.clock import notches
from clockwidget.ui.scene import Gesture
from tests.support.browser import Widget
from tests.support.pupils import always_right, next_gesture, some_wrong_answer


def by_touch(widget, lesson, gesture):
    if gesture.degrees:
        widget.turn(gesture.target, gesture.degrees, finger=True)
    else:
        widget.touch(gesture.target)


def by_keyboard(widget, lesson, gesture):
    widget.tab_to(gesture.target)
    if gesture.degrees:
        notch = notches(lesson.run.item.question.step, geared=lesson.geared)[gesture.target]
        widget.press(
            *["ArrowUp" if gesture.degrees > 0 else "ArrowDown"]
            * round(abs(gesture.degrees) / notch)
        )
    else:
        widget.press("Enter")


@pytest.mark.parametrize("slug", ["counting", "half-past"])
@pytest.mark.parametrize("make", [by_touch, by_keyboard])
def test_a_lesson_is_finished_with_a_slip_and_a_reload(home, device, slug, make):
    tablet = (
        {"viewport": {"width": 768, "height": 1024}, "has_touch": True} if make is by_touch else {}
    )
    widget = Widget.at(device(**tablet), f"{home.address}?lesson={slug}&seed=7")
    lesson, reloaded = Learning.opened(COURSE[slug], 7), False
    while not lesson.shown.finished:
        place = len(lesson.run.marks)
        if place == 9 and not (reloaded or lesson.given):
            card = widget["card"].get_attribute("aria-label")
            widget.reload()
            assert widget["card"].get_attribute("aria-label") == card
            reloaded = True
        pupil = some_wrong_answer if place == 4 and not lesson.tried else always_right
        gesture = Gesture("next") if lesson.given else next_gesture(lesson, pupil(lesson))
        make(widget, lesson, gesture)
        lesson = lesson.respond(gesture)
    result = Result.parse(widget.text("result-code"))
    assert (result.right, result.stars, reloaded) == (result.asked - 1, 3, True)
    assert widget.share_of(theme.GOLD, *widget.on_board("result", 0.5, 0), 12) > 0.9
    make(widget, lesson, Gesture("home"))
    assert "3 stars" in widget[f"open-{slug}"].get_attribute("aria-label")


def test_stars_travel_by_code_survive_two_tabs_and_can_be_erased(home, device):
    context = device()
    one, other = Widget.at(context, home.address), Widget.at(context, home.address)
    for widget, code in ((one, "p52o ooox"), (other, Progress(frozenset({("roman", 1)})).code)):
        widget.page.bring_to_front()
        widget.click("codes")
        widget["code"].fill(code)
        widget.press("Enter")
        assert widget.status == "Your stars are back!"
    other.reload()
    assert other.root.locator(".cw-earned").count() == 3 + 2 + 1 + 1
    other.click("codes", "fresh", "fresh-yes")
    other.reload()
    assert other.root.locator(".cw-earned").count() == 0


@pytest.mark.parametrize(
    "damage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked') } })",
        "for (const name of ['start', 'audience', 'lesson.roman']) localStorage['clockwidget.1.' + name] = '{['",
    ],
    ids=["blocked", "damaged"],
)
def test_bad_storage_breaks_nothing(home, device, damage):
    context = device()
    context.add_init_script(f"if (location.host) {{ {damage} }}")
    widget = Widget.at(context, f"{home.address}?lesson=roman&lang=es")
    widget.click("pile-6")
    assert "Es el seis" in widget.status


def test_a_lessons_notebook_has_its_widget_above_the_fold(home, device):
    widget = Widget.at(device(), f"{home.address}voila/render/06-half-past.ipynb")
    assert widget.root.bounding_box() == {
        "x": 0,
        "y": 0,
        "width": pytest.approx(1366, abs=20),
        "height": 657,
    }
    widget.page.get_by_role("link", name="Count by fives").click()
    widget.page.get_by_text("Goal: Count round the dial").wait_for()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_tap_is_one_move_and_no_mistake(voila, motion):
    notebook = voila("lesson = Lesson('oclock', seed=7)\nlesson", reduced_motion=motion)
    widget = notebook.widget()
    widget.click("skip", "skip", "skip")
    widget[f"pile-{notebook.python('lesson.game.next_card.rank')}"].dblclick(delay=40)
    widget.settle()
    assert notebook.python("len(lesson.game.turns), lesson._activity.run.current.first_try") == (
        1,
        True,
    )
