from clockwidget.drawing import theme
from tests.support.browser import Widget


def test_the_chance_lab_by_keyboard_alone_from_the_start_page(home, device):
    widget = Widget.at(device(), home.address)
    for target in ("open-chance", "guess-25", "games-100", "games-10000", "class"):
        widget.tab_to(target)
        widget.press("Enter")
    for field, count in (("class-games", "90"), ("class-wins", "4")):
        widget.tab_to(field)
        widget.page.keyboard.type(count)
    widget.root.get_by_text("That is ordinary luck").first.wait_for()
    widget.press("Escape")
    assert "out of 10,100 games" in widget.status
    assert widget.focused == "class"
    assert widget.share_of(theme.GOLD, *widget.on_board("charts", 0.8, -16), 30) > 0.05


def test_the_xray_marks_a_loop_after_playing_the_deal(stand):
    widget = stand.show("XRay('1-1')")
    middle = widget.on_board("table", 0, 0)
    assert widget.share_of(theme.RED, *middle, 110) < 0.001
    widget["predict-lose"].focus()
    widget.page.keyboard.press("Enter")
    widget["new"].wait_for()
    assert "You called it" in widget.status
    assert stand.python("shown.game == Game(Deal.of('1-1')).finish()")
    assert widget.share_of(theme.RED, *middle, 110) > 0.01
