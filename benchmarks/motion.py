"""Motion, press, drag and traffic over slow Wi-Fi, beside a plain ipycanvas frame loop.

python -m benchmarks.motion [--throttle 4] [--site]
"""

import argparse
from contextlib import nullcontext
from functools import partial
from statistics import mean, median

from clockwidget import Deal, Game
from tests.support import servers, site
from tests.support.browser import Widget, chromium, watched_context
from tests.support.playing import next_gestures
from tests.support.proxy import slow_wifi
from tests.support.tabs import Tab

FRAMES = 24  # A 400 ms flight at 60 frames a second.
TRIALS = 10

# Each picture carries its own number in the red of its first pixel.
PLAIN_LOOP = f"""
import time
from ipycanvas import Canvas, hold_canvas

canvas = Canvas(width=600, height=400)

def draw(number):
    with hold_canvas():
        canvas.clear()
        canvas.fill_style = f"rgb({{number}},0,0)"
        canvas.fill_rect(0, 0, 4, 4)
        canvas.fill_rect(2 * number, 100, 60, 84)

def fly(*_):
    start = time.monotonic()
    for frame in range(1, {FRAMES} + 1):
        draw(frame)
        time.sleep(max(0, start + frame / 60 - time.monotonic()))

canvas.on_key_down(fly)
canvas.on_mouse_move(lambda x, y: draw(round(x / 2)))
canvas
"""
PLAIN_NUMBER = "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data[0]"
FLIGHT_TIME = "document.querySelector('[data-sprite=flying]')?.getAnimations()[0]?.currentTime"
CARD_X = """(({ left, width }) => left + width / 2)(
    document.querySelector('[data-sprite^=card-]').getBoundingClientRect())"""
HAND_TURN = "parseFloat(document.querySelector('[data-sprite=minute-hand]').style.rotate) || 0"
PRESSED = "Number(Boolean(document.querySelector('[data-pressed]')))"

# Notes what each frame shows, timed just after it is painted, and when each pointer event was made.
RECORDER = """(shown) => {
    const read = new Function(`return ${shown}`);
    const log = (window.log = { frames: [], pointerdown: [], pointermove: [] });
    const frame = () => {
        const value = read();
        setTimeout(() => log.frames.push([performance.now(), value]));
        if (window.log === log) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    for (const type of ["pointerdown", "pointermove"]) {
        addEventListener(type, (event) => log[type].push(event.timeStamp), true);
    }
}"""


def recorded(page, shown, action):
    page.evaluate(RECORDER, shown)
    action()
    page.wait_for_timeout(700)
    return page.evaluate("() => { const done = log; window.log = null; return done; }")


def drag_lag(page, shown, points, values):
    """The median time from each move of the pointer to the first frame that has caught up."""
    page.mouse.move(*points[0])
    page.mouse.down()
    page.mouse.move(*points[1])
    page.wait_for_timeout(600)

    def drag():
        for point in points[2:]:
            page.mouse.move(*point)

    log = recorded(page, shown, drag)
    page.mouse.up()
    return median(
        next(at for at, value in log["frames"] if at > made and value >= wanted - 1) - made
        for made, wanted in zip(log["pointermove"], values[2:], strict=True)
    )


def plain_loop(page):
    canvas = page.locator("canvas")
    canvas.wait_for()
    page.wait_for_timeout(1500)
    canvas.focus()
    shares = []
    for _ in range(TRIALS):
        log = recorded(
            page, PLAIN_NUMBER, lambda: (page.keyboard.press("a"), page.wait_for_timeout(400))
        )
        shares.append(len({number for _, number in log["frames"] if number}) / FRAMES)
    box, numbers = canvas.bounding_box(), range(30, 230, 4)
    lag = drag_lag(
        page, PLAIN_NUMBER, [(box["x"] + 2 * n, box["y"] + 200) for n in numbers], numbers
    )
    return mean(shares), lag


class Trial:
    """One activity's measurements."""

    def __init__(self, page, traffic):
        self.page, self.widget, self._traffic = page, Widget(page), traffic
        self.flights, self.presses, self.costs, self.trips = [], [], [], []

    def move(self, action):
        self._traffic.clear()
        action()
        self.page.wait_for_timeout(100)
        self.costs.append(sum(size for _, size in self._traffic))
        self.trips.append(sum(way == "sent" for way, _ in self._traffic))

    def tap(self, target, watching=None):
        def press():
            self.page.mouse.click(*self.widget.middle(target), delay=120)
            self.widget.settle()

        def watched():
            log = recorded(self.page, f"[{PRESSED}, {watching}]", press)
            shown = next(at for at, (pressed, _) in log["frames"] if pressed)
            self.presses.append(shown - log["pointerdown"][0])
            if times := {
                time for _, (_, time) in log["frames"] if time is not None and 0 <= time <= 400
            }:
                self.flights.append(min(1, len(times) / FRAMES))

        self.move(watched if watching else press)

    def card_lag(self):
        x, y = self.widget.middle("card")
        points = [(x, y), *((x - 170 + 6 * step, y) for step in range(48))]
        return drag_lag(self.page, CARD_X, points, [point[0] for point in points])


def game(trial):
    turns = Game(Deal.winning(42)).finish().turns
    trial.tap("pile-13")
    lag = trial.card_lag()
    for place, turn in enumerate(turns[:TRIALS]):
        if place:
            trial.tap(f"pile-{turn.source}")
        trial.tap(f"pile-{turn.target}", FLIGHT_TIME)
    trial.widget.click("settings", "mode-tap", "close")
    for turn in turns[TRIALS:]:
        trial.tap(f"pile-{turn.source}")
    return lag


def lesson(trial):
    twin, lag = Tab.at_lesson("half-past"), None
    while twin.state.run.part != "check":
        if twin.state.run.item.game and twin.state.attempt.step.kind == "card" and lag is None:
            lag = trial.card_lag()
        for target, degrees in next_gestures(twin):
            twin.do(target, degrees=degrees)
            if degrees:
                trial.move(partial(trial.widget.turn, target, degrees))
            else:
                flies = any(motion.sprite == "flying" for motion in twin.scene.motions)
                trial.tap(target, FLIGHT_TIME if flies else None)
    return lag


def clock(trial):
    turns = range(0, 300, 6)
    points = [trial.widget.on_board("clock", 0.7, turn) for turn in turns]
    lag = drag_lag(trial.page, HAND_TURN, points, turns)
    trial.widget.settle()
    trial.widget.click("mark")
    trial.move(partial(trial.widget.turn, "minute-hand", 400))
    for _ in range(TRIALS):
        trial.tap(
            "sweep",
            "document.querySelector('[data-sprite=minute-hand]').getAnimations()[0]?.currentTime",
        )
    return lag


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--throttle", type=float, default=1, help="slow the browser's CPU this many times"
    )
    parser.add_argument("--only", choices=["game", "lesson", "clock"])
    parser.add_argument("--site", action="store_true", help="on the static site, not under Voilà")
    throttle, only, on_site = vars(parser.parse_args()).values()
    with (
        servers.voila() as server,
        slow_wifi(server.port) as wifi,
        site.hosted() if on_site else nullcontext() as static,
        chromium() as browser,
    ):
        notebooks = f"{wifi.address}voila/render/"
        start_page = static.address if on_site else f"{notebooks}start.ipynb"
        servers.write_notebook(server.folder / "plain.ipynb", PLAIN_LOOP)
        traffic = []

        def listen(socket):
            socket.on("framesent", lambda frame: traffic.append(("sent", len(frame))))
            socket.on("framereceived", lambda frame: traffic.append(("received", len(frame))))

        def visit(address):
            page = watched_context(browser, []).new_page()
            page.on("websocket", listen)
            page.goto(address)
            page.context.new_cdp_session(page).send(
                "Emulation.setCPUThrottlingRate", {"rate": throttle}
            )
            return page

        page = visit(f"{notebooks}plain.ipynb")
        frames, plain_lag = plain_loop(page)
        page.close()
        print(f"plain loop: {frames:.0%} of frames, drag lag {plain_lag:.0f} ms", flush=True)
        for measure, query in (
            (game, "deal=W42&mode=place"),
            (lesson, "lesson=half-past&seed=7"),
            (clock, "lesson=clock"),
        ):
            if only not in (None, measure.__name__):
                continue
            trial = Trial(visit(f"{start_page}?{query}"), traffic)
            lag = measure(trial)
            trial.page.close()
            print(
                f"{measure.__name__}: {mean(trial.flights):.0%} of frames, "
                f"press {median(trial.presses):.0f} ms (worst {max(trial.presses):.0f}), "
                f"drag lag {lag:.0f} ms ({lag / plain_lag:.2f} of plain)",
                flush=True,
            )
            if on_site:
                continue  # Nothing travels.
            print(
                f"  a move {median(trial.costs) / 1000:.1f} KB "
                f"(worst {max(trial.costs) / 1000:.1f}) "
                f"and at most {max(trial.trips)} message out",
                flush=True,
            )


if __name__ == "__main__":
    main()
