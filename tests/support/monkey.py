"""A seeded six-year-old: mashing, two fingers, wild drags, keys, resizes and reloads."""

import random
import re
from collections import Counter
from types import SimpleNamespace

import psutil

from tests.support.browser import Widget
from tests.support.hosts import Voila

STARS = {"clockwidget.1.stars.roman.3": "true", "clockwidget.1.stars.counting.1": "true"}
_KEYS = ["Enter", "Space", "Tab", "Shift+Tab", "Escape", "ArrowUp", "ArrowLeft", "d", "7", "k", "0"]
_SIZES = [(1366, 657), (768, 1024), (390, 844), (1000, 600)]
# These leave the page, or the player whose stars are being watched.
_OUT_OF_REACH = "a, .cw-who, [data-target=fullscreen], [data-target=file]"
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

_HELPERS = """
from clockwidget.drawing.painters.svg import svg

def truth(stage):
    presenter = stage._presenter
    sprites = {s.name: svg(s.picture, "", 96) for board in presenter.scene.boards() for s in board.sprites}
    styles = {name: presenter._sent.elements["@" + name]["attrs"]["style"] for name in sprites}
    return presenter.scene.status, sprites, styles, sorted(presenter.session.context.learner.progress.stars_by_slug.items())
"""
# Python's SVG of each sprite is an independent painting of what its canvas should hold.
_DISAGREEMENTS = """async (root, [sprites, styles]) => {
    const shrunk = (source) => {
        const [large, small] = [96, 12].map((side) => new OffscreenCanvas(side, side).getContext("2d"));
        large.imageSmoothingQuality = small.imageSmoothingQuality = "high";
        large.fillRect(0, 0, 96, 96);
        large.drawImage(source, 0, 0, 96, 96);
        small.drawImage(large.canvas, 0, 0, 12, 12);
        return small.getImageData(0, 0, 12, 12).data;
    };
    const found = [];
    const nodes = root.querySelectorAll("[data-sprite]");
    if (nodes.length !== Object.keys(sprites).length) found.push("the number of sprites");
    for (const node of nodes) {
        const name = node.dataset.sprite;
        const wanted = document.createElement("div");
        wanted.style.cssText = styles[name];
        if (wanted.style.cssText !== node.style.cssText) found.push(`${name}: ${node.style.cssText}`);
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(sprites[name])}`;
        await image.decode();
        const [painted, expected] = [node.firstElementChild, image].map(shrunk);
        const error = painted.reduce((sum, value, i) => sum + Math.abs(value - expected[i]), 0);
        if (error / painted.length > 6) found.push(`${name}: pixels off by ${error / painted.length}`);
    }
    return found;
}"""


def disagreements(host, widget, truth=None):
    """Ways in which the page differs from Python's scene, which must be called `stage`."""
    status, sprites, styles, _ = truth or host.python("truth(stage)")
    found = widget.root.evaluate(_DISAGREEMENTS, [sprites, styles])
    return found + ([f"status: {widget.status}"] if widget.status != status.strip() else [])


class Monkey:
    """On any host, at an address."""

    def __init__(self, address, context, seed):
        stars = "".join(
            f"localStorage.setItem({name!r}, {text!r});" for name, text in STARS.items()
        )
        context.add_init_script(
            f"if (location.host && !sessionStorage.seen) {{ sessionStorage.seen = 1; {stars} }}"
        )
        self.widget = self._open(address, context)
        self.page = self.widget.page
        self.touch = context.new_cdp_session(self.page)
        self.luck = random.Random(seed)
        self.made = Counter()
        self._fence()

    def _open(self, address, context):
        return Widget.at(context, address)

    def run(self, gestures):
        kinds = [
            self.tap,
            self.mash,
            self.two_fingers,
            self.drag,
            self.key,
            self.resize,
            self.reload,
        ]
        for _ in range(gestures):
            (gesture,) = self.luck.choices(kinds, [50, 10, 8, 14, 15, 2, 0.6])
            gesture()
            self.made[gesture.__name__] += 1
            self.page.wait_for_timeout(self.luck.choice([0, 0, 20, 80, 380]))

    def open(self, activity):
        self.calm_down()
        for target in ("close", "home", f"open-{activity}"):
            if self.widget[target].count():
                self.widget.click(target)

    def calm_down(self):
        self.page.wait_for_function(
            "[...document.querySelectorAll('[data-limit]')].every((field) => !field.unsent)"
        )
        for target in ("close", "pause", "finish"):
            self.page.wait_for_function(
                """(target) => {
                    const button = document.querySelector(`[data-target=${target}]`);
                    button?.click();
                    return !button;
                }""",
                arg=target,
                polling=200,
            )
        self.widget.settle()

    def check(self):
        """Let go, and see that nothing is stuck, broken, lost or out of step."""
        self.calm_down()
        self.page.evaluate(_TWO_FRAMES)  # A resize is acted on in a later frame.
        self.widget.settle()
        assert not self.page.locator(
            ".cw-fault, .cw-notice, [data-pressed], [data-turning]"
        ).count()
        assert not self.page.locator("[data-sprite]:empty, #loading").count()
        # It may have chosen an animal, and said that the guest's stars are its own.
        stored = self.page.evaluate("Object.keys(localStorage)")
        assert STARS.keys() <= {re.sub(r"\.p\d+\.", ".", name) for name in stored}

    def tap(self):
        self.page.touchscreen.tap(*self._spot())

    def mash(self):
        spot = self._spot()
        for _ in range(self.luck.randint(2, 5)):
            self.page.mouse.click(*spot)

    def two_fingers(self):
        fingers = [dict(zip("xy", self._spot(), strict=True), id=finger) for finger in (0, 1)]
        moved = [finger | {"y": finger["y"] + 30} for finger in fingers]
        ending = self.luck.choice(["touchEnd", "touchCancel"])
        for kind, points in (
            ("touchStart", fingers[:1]),
            ("touchStart", fingers),
            ("touchMove", moved),
            (ending, []),
        ):
            self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(self):
        outside = (self.luck.choice([-40, 2500]), self.luck.uniform(-40, 1200))
        end = self.luck.choice([outside, self._spot()])
        self.widget.drag(
            [self._spot("[data-drags], [data-gears]"), self._spot(), end], release=False
        )
        self.page.mouse.up()

    def key(self):
        self.page.keyboard.press(self.luck.choice(_KEYS))

    def resize(self):
        width, height = self.luck.choice(_SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.reload()
        self.widget.root.locator("[data-target]").first.wait_for()
        self._fence()

    def _fence(self):
        self.page.add_style_tag(content=f"{_OUT_OF_REACH} {{ visibility: hidden !important }}")

    def _spot(self, preferred="[aria-current], .cw-primary"):
        """Somewhere near a control. Often it is the right one, so that lessons move on."""
        selector = self.luck.choice([preferred, "[data-target]:not([data-target=home], select)"])
        boxes = self.page.evaluate(
            """(selector) => [selector, "button"].map((s) =>
                [...document.querySelectorAll(`.clockwidget :is(${s}):not([inert] *)`)]
                    .map((node) => node.getBoundingClientRect().toJSON())).find((all) => all.length)""",
            selector,
        )
        box = self.luck.choice(boxes or [{"x": 0, "y": 0, "width": 300, "height": 300}])
        return box["x"] + box["width"] * self.luck.uniform(0.2, 0.8), box["y"] + box[
            "height"
        ] * self.luck.uniform(0.2, 0.8)


class VoilaMonkey(Monkey):
    """At a widget in a notebook of its own, so it can also compare the page with Python's scene."""

    def __init__(self, server, context, seed, widget="StartPage()", shown="stage"):
        self._cell = f"stage = {widget}\n{shown}"
        super().__init__(server, context, seed)

    def _open(self, server, context):
        self.host = Voila(server, context, _HELPERS, self._cell)
        return self.host.widget()

    def check(self):
        super().check()
        assert disagreements(self.host, self.widget) == []
        assert {("counting", 1), ("roman", 3)} <= {*self.host.python("truth(stage)[3]")}


class FarMonkey(VoilaMonkey):
    """At two views of one widget, over slow Wi-Fi, with a kernel that stalls and then dies."""

    def __init__(self, server, wifi, context, seed, widget):
        far = SimpleNamespace(address=wifi.address, folder=server.folder)
        both = "import ipywidgets\nipywidgets.HBox([stage, stage])"
        super().__init__(far, context, seed, widget, both)
        self.check()

    def resize(self):
        """Two views need a wide window, so the kernel stalls instead."""
        self._kernel.suspend()
        self.tap()
        self.page.wait_for_timeout(600)
        self._kernel.resume()

    def calm_down(self):
        super().calm_down()
        Widget(self.page, 1)
        self.widget.settle()

    def check(self):
        super().check()
        self._kernel = psutil.Process(self.host.python("__import__('os').getpid()"))
        assert disagreements(self.host, Widget(self.page, 1)) == []

    def reload(self):
        super().reload()
        self.check()

    def check_a_death(self):
        """Whatever is tapped afterwards, each view ends on the kernel's last scene."""
        self.check()
        last = self.host.python("truth(stage)")
        self._kernel.kill()
        for view in self.page.locator(".clockwidget").all():
            view.locator(
                "[aria-current], .cw-below button:not([aria-disabled])"
            ).first.dispatch_event("click")
            view.locator(".cw-notice").wait_for()
            status = view.get_by_role("status").text_content().strip()
            assert disagreements(self.host, SimpleNamespace(root=view, status=status), last) == []
