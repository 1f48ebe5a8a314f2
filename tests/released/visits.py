"""Opens a device that a release left behind, and repeats the visits that are saved with it.

A device's file has `storage`, with the session's records under `tab.`, and the `tab` that was
open. Each `visit` may set the `day`, then `open` a new tab, `follow` a link or `reload`, and then
`do` some gestures. The release did the same, and `shows` and `writes` are what came of it.
"""

import re
import shlex
import tomllib
from pathlib import Path

from clockwidget.drawing.scenes.model import Grid, walk
from tests.support.tabs import Device, Tab

RELEASE = Path(__file__).with_name("0c06d50")

_COUNT_OR_CODE = re.compile(r"\b\d+/\d+\b|\b\d+ of \d+\b|\b[TQK][0-9A-Z]+(?:-[0-9A-Z]+)+\b")
_RANDOM_MARK = re.compile(r'"[0-9a-f]{8}"')


def read(name):
    return tomllib.loads((RELEASE / name).read_text("utf-8"))


def reloaded(saved, tab):
    """The tab, after a reload with the saved storage in place of its own."""
    storage = saved["storage"].items()
    tab.device = Device({n: text for n, text in storage if not n.startswith("tab.")})
    tab.device.today = saved["day"]
    tab._own = {n: text for n, text in storage if n.startswith("tab.")}
    return tab.reload()


def records(tab):
    return tab.device.stored | tab._own


def repeated(saved, open_tab=Tab):
    """What each of the saved visits shows and writes now."""
    tab, before, outcomes = reloaded(saved, Tab(saved["tab"])), saved["storage"], []
    for visit in saved["visit"]:
        tab.device.today = visit.get("day", tab.device.today)
        if "open" in visit:
            tab = open_tab(visit["open"], tab.device)
        elif "follow" in visit:
            tab.follow(visit["follow"])
        elif "reload" in visit:
            tab.reload()
        make(tab, visit.get("do", ""))
        outcomes.append({"shows": shown(tab), "writes": _written(before, records(tab))})
        before = records(tab)
    return outcomes


def make(tab, gestures):
    """`check` is a tap, `minute-hand@90` a turn, and `word=erase` is typed or chosen."""
    for gesture in shlex.split(gestures):
        if "=" in gesture:
            target, text = gesture.split("=", 1)
            tab.do(target, text=text)
        else:
            target, _, degrees = gesture.partition("@")
            tab.do(target, degrees=float(degrees or 0))


def shown(tab):
    controls = tab.controls
    parts = {
        "status": tab.status,
        "figures": _COUNT_OR_CODE.findall(f"{tab.words()} {tables(tab)}"),
        "stars": [f"{slug} {stars}" for slug, stars in sorted(tab.stars)],
        "choices": [target for target in controls if target.startswith("choice-")],
        "pressed": [target for target, it in controls.items() if getattr(it, "pressed", False)],
    }
    return {"player": tab.player} | {name: part for name, part in parts.items() if part}


def tables(tab):
    grids = (node for node in walk(tab.scene.dialog or tab.scene.page) if isinstance(node, Grid))
    return [list(row) for grid in grids for row in grid.rows]


def _written(before, after):
    """A removed record is false. A tab's copy of one that the device has too is left out."""
    changed = {name for name, _ in before.items() ^ after.items()}
    copies = {f"tab.{name}" for name in after} | {
        name for name in before.keys() - after.keys() if name.startswith("tab.")
    }
    return {
        name: _RANDOM_MARK.sub('"random"', after[name]) if name in after else False
        for name in sorted(changed - copies)
    }
