"""What 0c06d50 left in Chromium, with writes that were waiting for room."""

import json

from tests.released.visits import in_any_release, read
from tests.support.browser import Widget

SAVED = read("chromium-full.toml")


def test_writes_that_were_waiting_are_saved_and_the_result_is_still_there(home, device):
    context = device()
    context.add_init_script(f"""if (location.host && !localStorage.length) {{
        Object.assign(localStorage, {json.dumps(SAVED["local"])});
        Object.assign(sessionStorage, {json.dumps(SAVED["session"])});
    }}""")
    widget = Widget.at(context, f"{home.address}?{SAVED['tab']}")
    widget.click("player-7")
    assert widget.text("result-code") == SAVED["result_code"]
    stored = widget.page.evaluate("({ ...localStorage })")
    assert stored == SAVED["local"] | SAVED["once_there_is_room"]
    assert widget.page.evaluate("sessionStorage.getItem('clockwidget-waiting')") is None
    widget.click("home", "codes")
    assert in_any_release(widget.text("progress-code")) == in_any_release(SAVED["progress_code"])
