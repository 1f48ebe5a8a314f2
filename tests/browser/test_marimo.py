"""marimo has no ipycanvas views, and puts a widget in a shadow tree."""

from tests.browser.test_lessons import by_touch
from tests.support import servers
from tests.support.browser import Widget
from tests.support.playing import next_gestures
from tests.support.tabs import Tab

NOTEBOOK = """
import marimo

app = marimo.App(width="full")


@app.cell
def _():
    from clockwidget import Lesson

    Lesson("half-past", seed=7)
    return
"""


def test_a_lesson_is_played_in_marimo(device, tmp_path):
    (tmp_path / "lesson.py").write_text(NOTEBOOK)
    arguments = ("run", tmp_path / "lesson.py", "--headless", "--port", "{port}")
    private = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), str(tmp_path))
    with servers.running("marimo", *arguments, environment=private) as server:
        tablet = device(viewport={"width": 1366, "height": 900}, has_touch=True)
        widget, twin = Widget.at(tablet, server.address), Tab.at_lesson("half-past")
        while len(twin.state.run.outcomes) < 7:
            assert widget.status == twin.status
            for target, degrees in next_gestures(twin):
                if target.startswith("pile-"):
                    widget.drag_to("card", target, finger=True)
                else:
                    by_touch(widget, None, target, degrees)
                twin.do(target, degrees=degrees)
        assert widget.status == twin.status
        assert widget.root.locator("[data-sprite] > svg").count()
        assert widget.focused
        widget.page.goto("about:blank")
        assert "Traceback" not in server.output
