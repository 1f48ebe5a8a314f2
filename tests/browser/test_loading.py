"""From a link to a page that can be played, when something goes wrong on the way."""

import pytest

from tests.support.browser import Widget, give_storage
from tests.support.playing import play
from tests.support.tabs import Tab

LINK = "?lesson=roman&seed=7"

# The widget manager looks for a model every 100 ms, for two seconds, and takes no last look. Here
# its last wait is made long, and the state is held back until that wait has begun.
LATE_STATE = """
if (location.host && !sessionStorage.raced) {
    sessionStorage.raced = "yes";
    let release;
    const lastWait = new Promise((resolve) => (release = resolve));
    const wait = window.setTimeout;
    window.setTimeout = (then, delay, ...rest) => {
        if (delay !== 100 || !new Error().stack.includes("get_model")) return wait(then, delay, ...rest);
        release();
        return wait(then, 3000);
    };
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", { set(listener) {
        set.call(this, (event) => {
            const text = typeof event.data === "string" ? event.data : new TextDecoder().decode(event.data);
            text.includes("update_states") ? lastWait.then(() => listener(event)) : listener(event);
        });
    } });
    new MutationObserver(() => {
        if (document.body?.textContent.includes("widget: model not found")) sessionStorage.lost = "yes";
    }).observe(document, { subtree: true, childList: true });
}
"""

# Notes any frame in which a child would see neither the loading clock nor something to play.
WATCH_FOR_GAPS = """
const look = () => {
    const nothing = document.getElementById("rendered_cells") && !document.querySelector("#loading, .cw-scene");
    if (nothing) sessionStorage.gap = "yes";
    requestAnimationFrame(look);
};
look();
"""


def drop_once(context, pattern):
    dropped = []
    context.route(pattern, lambda route: (dropped.append(1), route.abort()), times=1)
    return dropped


def test_state_that_arrives_just_too_late_is_fetched_again(home, device):
    context = device()
    context.add_init_script(LATE_STATE + WATCH_FOR_GAPS)
    widget = Widget.at(context, home.address + LINK)
    widget.click("skip")
    assert "I X" in widget.status
    assert widget.page.evaluate("[sessionStorage.lost, sessionStorage.gap]") == ["yes", None]


@pytest.mark.parametrize("part", ["**/voila.js", "**/ipycanvas/static/*", "**/api/kernels/*"])
def test_a_dropped_download_is_tried_again(home, device, faults, part):
    context = device()
    dropped = drop_once(context, part)
    assert Widget.at(context, home.address + LINK).text("title") == "Roman numerals"
    assert dropped
    faults.clear()  # Voilà throws on its way down.


def test_a_script_that_a_school_filter_adds_may_fail(home, device):
    context = device()
    context.add_init_script("""addEventListener("DOMContentLoaded", () => document.head.append(
        Object.assign(document.createElement("script"), { src: "/filter.js" })))""")
    page = Widget.at(context, home.address + LINK).page
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_a_widget_on_a_second_tab_does_not_hold_up_the_page(voila):
    host = voila("import ipywidgets\nipywidgets.Tab([TeachingClock(), ClockSolitaire()])")
    assert host.widget().text("title") == "Teaching clock"


def test_a_second_try_is_not_taken_for_the_last_childs_reload(home, device):
    context, finished = device(), play(Tab(LINK[1:]))
    give_storage(context, finished.device)
    drop_once(context, "**/voila.js")
    assert Widget.at(context, home.address + LINK).status == Tab(LINK[1:]).status


def test_after_five_tries_it_waits_for_a_tap(home, device):
    context = device()
    context.add_init_script(
        "if (location.host) sessionStorage.began ??= sessionStorage['clockwidget-tries'] = 5"
    )
    drop_once(context, "**/voila.js")
    page = context.new_page()
    page.goto(home.address + LINK)
    page.get_by_role("button", name="Reload").click()
    assert Widget(page).text("title") == "Roman numerals"


def test_a_second_visit_downloads_no_script(home, device):
    widget = Widget.at(device(), home.address + LINK)
    widget.page.goto(home.address + "?lesson=clock&si=1")
    assert Widget(widget.page).text("title") == "Teaching clock"
    fetched = widget.page.evaluate("""performance.getEntriesByType("resource")
        .filter((file) => file.transferSize && file.initiatorType !== "fetch")
        .map((file) => file.name)""")
    assert fetched == []
