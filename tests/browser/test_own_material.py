"""What only a browser shows of a teacher's own material."""

import pytest
from PIL import Image

from clockwidget import Deal, Game
from tests.support.browser import Widget
from tests.support.own_lessons import OUR_DAY, TITLE
from tests.support.servers import wait_until

# Each message waits this long on its way to the kernel.
SLOW_LINE = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 700) };
}"""


@pytest.fixture
def desk(home, device):
    context = device(permissions=["clipboard-read", "clipboard-write"])
    return Widget.at(context, f"{home.address}voila/render/teacher.ipynb?lang=es")


def test_copy_waits_for_what_was_typed_and_a_files_link_shows_its_words_as_text(desk, tmp_path):
    assert desk.text("title") == "Panel docente"
    desk.page.evaluate("window.hiddenClipboard = navigator.clipboard")
    desk.click("tab-own", "make-own")
    (tmp_path / "ours.toml").write_text(OUR_DAY, "utf-16")
    desk["lesson-file"].set_input_files(tmp_path / "ours.toml")
    desk["copy"].wait_for()
    desk.page.evaluate(SLOW_LINE)
    desk["seed"].press_sequentially("12")
    assert "&seed=12&" in desk.copy_link()
    desk.page.evaluate("Object.defineProperty(navigator, 'clipboard', {})")  # As on plain HTTP.
    desk["seed"].fill("7")
    link = desk.copy_link()
    assert link == desk.text("address")
    assert "&seed=7&" in link
    desk.reload()
    assert desk.text("address") == link
    desk.page.goto(link)
    desk.settle()
    desk.click("player-3")
    assert (desk.text("title"), desk.root.locator("b, img").count()) == (TITLE, 0)


def test_ones_own_pictures_are_painted(stand, tmp_path):
    for name, colour in (("face.png", "#ff00ff"), ("back.jpg", "#00ffff")):
        Image.new("RGB", (300, 420), colour).save(tmp_path / name)
    face, back = str(tmp_path / "face.png"), str(tmp_path / "back.jpg")
    first = Game(Deal.of("7-1")).next_card.rank
    widget = stand.show(
        f"ClockSolitaire(7, mode='place', faces={{{face!r}: {first}}}, back={back!r})"
    )
    wait_until(lambda: widget.shows("#00ffff", "card") > 0.9)  # A photo is decoded in its own time.
    widget.click("card")
    wait_until(lambda: widget.shows("#ff00ff", "card") > 0.9)


def test_one_key_runs_the_projectors_routine(stand):
    widget = stand.show("TeachingClock(times=['3:45', '12:30'])")
    widget.click("next")
    for key, status in (
        ("r", "quarter to four"),
        ("n", "short hand"),
        ("PageDown", "half past twelve"),
        ("PageDown", "short hand"),
        (" ", "quarter to four"),
    ):
        widget.press(key)
        assert status in widget.status
    widget.click("settings", "close")
    widget.press(" ")
    assert "short hand" in widget.status
