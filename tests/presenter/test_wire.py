from itertools import pairwise

from clockwidget.presenter import wire
from tests.support import gallery
from tests.support.tabs import NoPainter, Tab

BUTTON = {"tag": "button", "attrs": {"class": "a", "title": "b"}}


def test_only_what_changed_is_sent():
    assert wire.changes({"x": BUTTON}, {"x": BUTTON}) == {}
    restyled = BUTTON | {"attrs": {"class": "c", "title": "b"}}
    assert wire.changes({"x": BUTTON}, {"x": restyled}) == {"x": {"attrs": {"class": "c"}}}
    untitled = BUTTON | {"attrs": {"class": "a"}}
    assert wire.changes({"x": BUTTON}, {"x": untitled, "y": BUTTON}) == {"x": untitled, "y": BUTTON}


def test_the_changes_turn_any_screen_into_the_next_and_none_is_empty():
    scenes = (gallery.screen(name, "en").scene() for name in gallery.screens())
    pages = (wire.elements(scene, NoPainter().paint(())) for scene in scenes)
    for old, new in pairwise(pages):
        page = dict(old)
        for key, change in wire.changes(old, new).items():
            page[key] = (
                change
                if "tag" in change
                else old[key] | {"attrs": old[key]["attrs"] | change["attrs"]}
            )
            assert page[key] != old.get(key)
        assert {key: page[key] for key in new} == new


def test_every_control_on_every_screen_has_a_name():
    for name in gallery.screens():
        controls = gallery.screen(name, "en").scene().controls()
        assert [target for target, control in controls.items() if not control.label] == [], name


def test_a_stale_or_unoffered_gesture_is_dropped():
    tab = Tab("deal=42").do("card")
    assert tab.send({"type": "gesture", "target": "card", "scene": 0})["type"] == "stale"
    for target in ("keep-going", "tick", "say", "pile-14"):
        assert tab.send({"type": "gesture", "target": target})["type"] == "stale"
    assert len(tab.state.game.turns) == 1
