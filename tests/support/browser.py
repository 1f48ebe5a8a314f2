"""Chromium, and a widget as its page contract describes it."""

import io
import math
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image, ImageColor
from playwright.sync_api import sync_playwright

CHROMEBOOK = {"width": 1366, "height": 657}
POLL_EVERY = 20  # Milliseconds. Playwright would poll in animation frames, at five times the CPU.
AS_AN_OLD_IPAD = "delete AbortSignal.any; delete AbortSignal.timeout;"
# After a tap, the outbox and the guard ignore a second one for up to 800 ms. On a page with this
# script those waits end only at `endTapWaits`, so a test neither sits through them nor races them.
MANUAL_TAP_WAITS = """{
    const [set, clear, waits] = [setTimeout, clearTimeout, new Map()];
    window.setTimeout = (then, delay, ...rest) => {
        const caller = new Error().stack.split("\\n")[2];
        if (!/ (Outbox|Guard)\\./.test(caller)) return set(then, delay, ...rest);
        const id = set(() => {});
        waits.set(id, { then, delay });
        return id;
    };
    window.clearTimeout = (id) => (waits.delete(id), clear(id));
    window.endTapWaits = (upTo = Infinity) => {
        for (const [id, { then, delay }] of [...waits]) if (delay <= upTo && waits.delete(id)) then();
    };
}"""
# The headless shell is Chromium without its toolbars, so a page loads with 40% less CPU.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A test's page is too short-lived to repay V8's optimising compilers, or an emulated GPU.
THRIFTY = (
    "--js-flags=--no-turbofan --no-maglev --no-wasm-tier-up --no-wasm-dynamic-tiering"
    " --single-threaded-gc --min-semi-space-size=64",
    "--disable-gpu",
    "--disable-software-rasterizer",
)


def find_chromium():
    candidates = [os.environ.get("CLOCKWIDGET_CHROMIUM"), *map(shutil.which, _NAMES), *_PLACES]
    return next((path for path in candidates if path and Path(path).exists()), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*_QUIET, *flags])


def watched_context(browser, faults, **options):
    """A fresh browser profile that adds page errors and outside requests to `faults`."""
    context = browser.new_context(**{"viewport": CHROMEBOOK} | options)
    context.set_default_timeout(120_000)

    def note(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"Outside request to {request.url}")

    context.on("request", note)
    context.on(
        "weberror", lambda error: faults.append(f"{error.error.message}\n{error.error.stack}")
    )
    return context


def storage_of(device):
    """What a browser would hold in the place of a device from `tabs.py`."""
    return {f"clockwidget.{name}": text for name, text in device.stored.items()}


def give_storage(context, device):
    """The profile starts with that device's records."""
    fill = f"Object.assign(localStorage, {storage_of(device)})"
    context.add_init_script(f"if (location.host && !localStorage.length) {fill}")


class Widget:
    def __init__(self, page, index=0):
        self.page, self._index = page, index
        self.root = page.locator(".clockwidget").nth(index)
        self.settle()

    @classmethod
    def at(cls, context, address):
        page = context.new_page()
        page.goto(address)
        return cls(page)

    def __getitem__(self, target):
        return self.root.locator(f'[data-target="{target}"]')

    def settle(self):
        # A page that is still loading may start again, so each look finds the root afresh.
        self.page.wait_for_function(
            """(index) => {
                window.endTapWaits?.();
                const tree = document.querySelector("marimo-anywidget")?.shadowRoot ?? document;
                const root = tree.querySelectorAll(".clockwidget")[index];
                return root?.querySelector(".cw-scene") && root.offsetHeight
                    && !root.hasAttribute("data-busy") && !document.getElementById("loading");
            }""",
            arg=self._index,
            polling=POLL_EVERY,
        )

    def reload(self):
        self.page.reload()
        self.settle()

    @property
    def status(self):
        return self.root.get_by_role("status").text_content().strip()

    @property
    def focused(self):
        return self.root.evaluate("root => root.getRootNode().activeElement?.dataset.target")

    def text(self, style):
        return self.root.locator(f".cw-{style}").first.inner_text()

    def middle(self, target):
        box = self[target].bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *targets):
        for target in targets:
            self[target].click()
            self.settle()

    def touch(self, *targets):
        for target in targets:
            self[target].tap()
            self.settle()

    def tap_twice(self, target):
        """A child's slow double tap: the second comes 500 ms after the first has been answered."""
        spot = self.middle(target)
        self.page.mouse.click(*spot)
        self.page.wait_for_function(
            "endTapWaits(500), document.querySelector('[data-held], .clockwidget:not([data-busy])')"
        )
        self.page.mouse.click(*spot)
        self.settle()

    def copy_link(self):
        """What the Copy button puts on the clipboard. Its tick is too brief to poll for."""
        self.root.evaluate("""(root) => {
            window.ticked = false;
            const look = () => (window.ticked ||= Boolean(root.querySelector("[data-done=true]")));
            root.querySelector("[data-done]")?.removeAttribute("data-done");
            new MutationObserver(look).observe(root, { subtree: true, attributeFilter: ["data-done"] });
        }""")
        self["copy"].click()
        self.page.wait_for_function("ticked")
        return self.page.evaluate("(navigator.clipboard ?? window.hiddenClipboard).readText()")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def tab_to(self, target):
        """Reach a target as a keyboard user would, staying inside the widget."""
        for _ in range(60):
            if self.focused == target:
                return
            ahead = self[target].evaluate(
                "t => document.activeElement.compareDocumentPosition(t) & 4"
            )
            self.page.keyboard.press("Tab" if ahead else "Shift+Tab")
        raise AssertionError(f"Tab never reached {target}")

    def drag(self, points, *, finger=False, release=True):
        if finger:
            touch = self.page.context.new_cdp_session(self.page)
            for place, (x, y) in enumerate(points):
                kind = "touchMove" if place else "touchStart"
                touch.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
                )
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.mouse.move(*points[0])
            self.page.mouse.down()
            for point in points[1:]:
                self.page.mouse.move(*point)
            if release:
                self.page.mouse.up()
        if release:
            self.settle()

    def drag_to(self, source, target, **how):
        (x, y), (to_x, to_y) = self.middle(source), self.middle(target)
        self.drag([(x + (to_x - x) * i / 5, y + (to_y - y) * i / 5) for i in range(6)], **how)

    def on_board(self, board, share, angle):
        """The point at this share of a round board's radius, and this angle from the top."""
        box = self.root.locator(f'[data-board="{board}"]').bounding_box()
        radius, turn = box["width"] / 2, math.radians(angle)
        return box["x"] + radius * (1 + share * math.sin(turn)), box["y"] + radius * (
            1 - share * math.cos(turn)
        )

    def turn(self, hand, *turns, **how):
        """Drag a hand through each of these turns, in degrees, without letting go."""
        angles = [float(self[hand].get_attribute("data-angle"))]
        for turn in turns:
            start, steps = angles[-1], math.ceil(abs(turn) / 30)
            angles += [start + turn * (step + 1) / steps for step in range(steps)]
        share = 0.3 if hand == "hour-hand" else 0.64
        self.drag([self.on_board("clock", share, angle) for angle in angles], **how)

    def share_of(self, colour, x, y, reach):
        """How much of the painted square round a point has this colour."""
        clip = {"x": x - reach, "y": y - reach, "width": 2 * reach, "height": 2 * reach}
        image = Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("RGB")
        wanted, counts = ImageColor.getrgb(colour), image.getcolors(image.width * image.height)
        return sum(n for n, pixel in counts if math.dist(pixel, wanted) < 24) / (
            image.width * image.height
        )

    def shows(self, colour, target):
        """The same, for the middle of a target."""
        return self.share_of(
            colour, *self.middle(target), self[target].evaluate("t => t.offsetWidth") / 2.6
        )


def finish_a_quiz(widget):
    """One that asks for the hands to be set to one time. Enough hints put them in place."""
    for _ in range(2):  # A question that needed help is asked again.
        widget.click("hint", "hint", "hint", "check", "next")
