import pytest

from clockwidget.course.result_codes import read_result
from clockwidget.drawing import theme
from clockwidget.drawing.scenes.clock import Hand, notch
from clockwidget.learner.progress_code import ProgressCode
from tests.support.browser import Widget, give_storage, storage_of
from tests.support.playing import after, at, last_question, next_gestures, play
from tests.support.pupils import AlwaysWrong
from tests.support.servers import wait_until
from tests.support.tabs import COURSE, Tab


def by_touch(widget, step, target, degrees):
    if degrees:
        widget.turn(target, degrees, finger=True)
    else:
        widget.touch(target)


def by_keyboard(widget, step, target, degrees):
    if degrees:
        widget.tab_to(target)
        one_press = notch(Hand(target.removesuffix("-hand")), step.step, geared=False)
        for _ in range(round(abs(degrees) / one_press)):
            widget.page.keyboard.press("ArrowUp" if degrees > 0 else "ArrowDown")
        widget.settle()
    elif target.startswith("key-"):
        widget.press(*target.removeprefix("key-"))
    elif target == "check" and step.kind not in ("shade", "either"):  # There, Enter makes a choice.
        widget.press("Enter")
    else:
        widget.tab_to(target)
        widget.press("Enter")


def resumed(stand, query, until):
    """A start page, and its twin with no browser, which have both come this far in a lesson."""
    twin = play(Tab(query), until=until)
    widget = stand.show("StartPage()", query=query, stored=storage_of(twin.device))
    widget.click("resume")
    return widget, twin


def erase(widget):
    widget.click("codes", "fresh")
    widget["word"].fill("erase")
    widget.click("fresh-yes")
    # A change to storage takes a moment to reach the device's other tabs.
    tabs = widget.page.context.pages
    wait_until(
        lambda: len({tab.evaluate("localStorage['clockwidget.1.erased']") for tab in tabs}) == 1
    )


def finish(widget, twin, make):
    """The twin, with no browser, says what to do next and what the page should say."""
    while attempt := twin.state.attempt:
        done = len(twin.state.run.outcomes)
        if done == 9 and not (attempt.done or attempt.step_number):
            widget.reload()
            twin.reload()
        assert widget.status == twin.status
        for target, degrees in next_gestures(
            twin, AlwaysWrong() if done == 4 and attempt.outcome.first_try else None
        ):
            make(widget, attempt.step, target, degrees)
            twin.do(target, degrees=degrees)
    return read_result(widget.text("result-code"), COURSE)


def test_a_lesson_is_finished_by_touch_with_a_slip_and_a_reload(home, device):
    tablet = device(viewport={"width": 768, "height": 1024}, has_touch=True)
    widget = Widget.at(tablet, f"{home.address}?lesson=half-past&seed=7")
    result = finish(widget, Tab("lesson=half-past&seed=7"), by_touch)
    assert (result.right, result.stars) == (result.asked - 1, 3)
    assert widget.share_of(theme.GOLD, *widget.on_board("result", 0.39, 0), 12) > 0.9
    widget.touch("home")
    assert "3 stars" in widget["open-half-past"].get_attribute("aria-label")


def test_the_last_cards_and_the_check_are_answered_by_keyboard_alone(stand):
    widget, twin = resumed(stand, "lesson=half-past&seed=7", until=after(15))
    assert finish(widget, twin.reload(), by_keyboard).stars == 3
    by_keyboard(widget, None, "home", 0)
    assert "3 stars" in widget["open-half-past"].get_attribute("aria-label")


def test_a_slow_second_tap_neither_skips_the_result_nor_erases_it(stand):
    widget, twin = resumed(stand, "lesson=oclock&seed=7", until=last_question)
    while not twin.state.attempt.done:
        for target, degrees in next_gestures(twin):
            widget.turn(target, degrees) if degrees else widget.click(target)
            twin.do(target, degrees=degrees)
    widget.tap_twice("next")
    assert widget.text("prompt") == "You finished! Hooray!"
    widget.click("home", "codes")
    widget.tap_twice("fresh")
    assert widget.root.locator(".cw-earned").count() == 3


def test_a_slow_second_tap_on_a_wrong_answer_is_one_miss(stand):
    widget, _ = resumed(stand, "lesson=half-past&seed=7", until=at("play", "card"))
    widget.tap_twice("pile-2")
    assert widget.text("hint") == "Not quite. Try again."
    widget.click("pile-2")
    assert widget.text("hint").startswith("The short hand is the hour hand")


def test_a_slow_second_tap_types_no_digit_and_restarts_no_game(stand):
    tablet = {"width": 768, "height": 1024}
    widget = stand.show("ClockSolitaire('7-1', mode='place', faces='minutes')", viewport=tablet)
    widget.click("card", "pile-10", "key-5", "key-3")
    widget.tap_twice("check")
    stand.python("shown.step(), shown.step()")
    widget.root.get_by_text("3/13").first.wait_for()
    widget.click("card")
    widget.tap_twice("pile-5")
    assert stand.python("len(shown.game.turns), shown._state.attempt.draft") == (3, None)


def test_the_clock_to_be_read_is_large_on_a_phone(stand):
    widget = stand.show("Lesson('half-past', lang='es')", viewport={"width": 375, "height": 667})
    widget.click("skip", "skip")
    assert widget["card"].bounding_box()["width"] >= 155
    assert widget.page.title() == "Y media"


def test_two_tabs_keep_their_own_lessons_and_share_stars_until_they_are_erased(home, device):
    context = device()
    one, other = Widget.at(context, home.address), Widget.at(context, home.address)
    one.click("codes")
    one["code"].fill("p52o ooox")
    one.press("Enter")
    one.click("mine", "close", "open-numerals", "skip")
    other.click("open-counting")
    one.reload()
    assert (one.text("title"), one.text("trail")) == ("Numbers", "Look")
    other.click("home")
    assert other.root.locator(".cw-earned").count() == 3 + 2 + 1
    erase(other)
    one.click("skip")
    assert one.text("trail") == "Explore"
    stored = one.page.evaluate("Object.keys(localStorage)")
    assert not [key for key in stored if "numerals" in key and "aside" not in key]


def finished_with_storage_full(context, home):
    twin = play(Tab("lesson=roman&seed=7"), until=last_question)
    give_storage(context, twin.device)
    widget = Widget.at(context, f"{home.address}?lesson=roman&seed=7")
    widget.click("resume")
    widget.page.evaluate("""() => {
        delete localStorage["clockwidget.3.lesson.roman.core"]; // It would shrink, and make room.
        for (let size = 1 << 22, part = 0; size; ) {
            try { localStorage[`filler${part++}`] = "x".repeat(size) } catch { size >>= 1 }
        }
    }""")
    widget.click(*(target for target, _ in next_gestures(twin)), "next")
    assert "can't save your stars" in widget.text("unsaved")
    return widget


def stars_saved_once_there_is_room(widget):
    widget.page.evaluate(
        "Object.keys(localStorage).forEach((k) => k.startsWith('filler') && delete localStorage[k])"
    )
    widget.root.locator(".cw-unsaved").wait_for(state="detached")
    stored = widget.page.evaluate("Object.keys(localStorage)")
    return [key for key in stored if key.startswith("clockwidget.1.skills")]


def test_with_storage_full_stars_survive_a_reload_and_are_saved_once_there_is_room(home, device):
    widget = finished_with_storage_full(device(), home)
    widget.reload()
    carried = ProgressCode.parse(widget.text("progress-code"), COURSE)
    assert carried.progress.stars_by_slug == {"roman": 3}
    assert stars_saved_once_there_is_room(widget) == ["clockwidget.1.skills.roman.111"]


def test_unsaved_stars_do_not_outlive_another_tabs_fresh_start(home, device):
    context = device()
    widget = finished_with_storage_full(context, home)
    erase(Widget.at(context, home.address))
    widget.page.bring_to_front()
    assert stars_saved_once_there_is_room(widget) == []


def test_erasing_on_a_full_device_can_still_be_undone(home, device):
    widget = finished_with_storage_full(device(), home)
    widget.click("home")
    erase(widget)
    widget.reload()
    widget.click("codes", "fresh-undo")
    assert stars_saved_once_there_is_room(widget) == ["clockwidget.1.skills.roman.111"]


@pytest.mark.parametrize(
    "damage",
    [
        "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new Error('Blocked') } })",
        "for (const name of ['1.start', '1.audience', '3.lesson.roman.core']) localStorage['clockwidget.' + name] = '{['",
    ],
    ids=["blocked", "damaged"],
)
def test_bad_storage_breaks_nothing(home, device, damage):
    context = device()
    context.add_init_script(f"if (location.host) {{ {damage} }}")
    widget = Widget.at(context, f"{home.address}?lesson=roman&lang=es")
    widget.click("hour-forward")
    assert "Es el dos" in widget.status


def test_a_lessons_notebook_has_its_widget_above_the_fold(home, device):
    widget = Widget.at(device(), f"{home.address}voila/render/06-half-past.ipynb")
    assert widget.root.bounding_box() == {
        "x": 0,
        "y": 0,
        "width": pytest.approx(1366, abs=20),
        "height": 657,
    }
    assert "Shift+Enter" not in widget.page.content()
    widget.page.get_by_role("link", name="Count by fives").click()
    widget.page.get_by_text("Goal: Count round the dial").wait_for()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_tap_is_one_move_and_no_mistake(stand, motion):
    widget = stand.show("Lesson('number-words', seed=7)")
    widget.click(*["skip"] * 4)
    stand.page.emulate_media(reduced_motion=motion)
    widget[f"pile-{stand.python('shown.game.next_card.rank')}"].dblclick(delay=40)
    widget.settle()
    assert stand.python("len(shown.game.turns), shown._state.attempt.outcome.first_try") == (
        1,
        True,
    )
