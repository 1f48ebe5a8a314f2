"""What only a browser shows of the questions that are dragged, slid and sorted."""

import pytest

from tests.support.playing import next_gestures
from tests.support.tabs import Tab

TABLET = {"width": 768, "height": 1024}


def example(stand, slug, skips=0, **options):
    widget = stand.show(f"Lesson({slug!r}, seed=7)", **options)
    widget.click(*["skip"] * skips)
    return widget


def slots(stand):
    return list(stand.python("shown._presenter.session.state.attempt.draft.slots"))


@pytest.mark.parametrize("finger", [False, True])
def test_cards_are_dragged_in_and_swapped_and_a_wobbly_tap_is_a_tap(stand, finger):
    widget = example(stand, "my-day", 1, viewport=TABLET)
    widget.drag_to("choice-1", "slot-3", finger=finger)
    x, y = widget.middle("choice-2")
    widget.drag([(x, y), (x + 12, y), (x + 22, y - 6)], finger=finger)
    assert slots(stand) == [1, None, 0]
    widget.drag_to("slot-3", "slot-1", finger=finger)
    assert slots(stand) == [0, None, 1]


def test_enter_places_each_card_and_then_reaches_check(stand):
    widget = example(stand, "my-day", 1)
    widget["choice-2"].focus()
    widget.press("Enter", "Enter", "Enter")
    assert (slots(stand), widget.focused) == ([1, 0, 2], "check")


def test_the_marker_follows_a_finger_and_the_keys(stand, tmp_path):
    (tmp_path / "ours.toml").write_text("""title = "A line"
        [[section]]
        kind = "examples"
        questions = [{ ask = "mark", show = "digits", time = "3:20" }]
        [[section]]
        kind = "check"
        questions = [{ ask = "mark", show = "digits", time = "3:25" }]""")
    widget = stand.show(f"Lesson.from_file({str(tmp_path / 'ours.toml')!r})", viewport=TABLET)
    marker, (x, y) = widget["marker"], widget.middle("marker")
    widget.drag([(x - 200, y), (x - 100, y), (x, y)], finger=True)
    assert marker.get_attribute("aria-valuetext") == "6 big marks after 3:00"
    pin = widget.root.locator("[data-sprite=marker]").bounding_box()
    assert pin["x"] + pin["width"] / 2 == pytest.approx(x, abs=2)
    for key in ("End", "ArrowRight", "Home", *["ArrowRight"] * 5, "ArrowLeft"):
        widget.page.keyboard.press(key)  # With no wait between them.
    widget.settle()
    widget.press("Enter")
    assert widget.status.endswith("It is 3:20.")


def test_jumps_are_made_by_keyboard(stand):
    widget, twin = example(stand, "time-stories", 1), Tab.at_lesson("time-stories").do("skip")
    for target, _ in next_gestures(twin):
        widget.tab_to(target)
        widget.press("Enter")
    assert widget.status.endswith("What time do you get out?")


def test_a_phrase_is_built_by_keyboard(stand):
    widget = example(stand, "quarters", 3)
    for target in ("word-15", "word-to", "key-7"):
        widget.tab_to(target)
        widget.press("Enter")
    assert widget.focused == "check"
    widget.press("Enter")
    assert widget.status.endswith("It is quarter to seven.")


@pytest.mark.parametrize("by_finger", [True, False])
@pytest.mark.parametrize(
    ("slug", "kinds"),
    [
        ("calendar", ["weekday", "date"]),
        ("fives", ["label"]),
        ("long-times", ["duration"]),
        ("numbers-to-20", ["most"]),
        ("oclock", ["mend"]),
        ("past-to", ["sort"]),
        ("seconds", ["race"]),
    ],
)
def test_a_kind_is_answered_by_finger_and_by_keyboard(stand, slug, kinds, by_finger):
    widget, twin = example(stand, slug, viewport=TABLET), Tab.at_lesson(slug)
    for kind in kinds:
        while twin.state.attempt.step.kind != kind:
            skips = "skip" in twin.controls and not twin.state.attempt.done
            for target, degrees in [("skip", 0)] if skips else next_gestures(twin):
                twin.do(target, degrees=degrees)
                answer_with(widget, target, degrees, by_finger=False)
        while not twin.state.attempt.done:
            for target, degrees in next_gestures(twin):
                twin.do(target, degrees=degrees)
                answer_with(widget, target, degrees, by_finger=by_finger)
        assert widget.status.strip() == twin.status


def answer_with(widget, target, degrees, *, by_finger):
    if by_finger and degrees:
        widget.turn(target, degrees, finger=True)
    elif by_finger:
        widget.touch(target)
    else:
        widget[target].focus()
        notches = round(degrees / float(widget[target].get_attribute("data-step") or 1))
        widget.press(*["ArrowUp" if notches > 0 else "ArrowDown"] * abs(notches) or ["Enter"])
