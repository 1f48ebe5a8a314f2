"""Taps under `clockwidget serve` over slow Wi-Fi, beside a release that waits for every answer.

python -m benchmarks.far_kernel [--rounds 2]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median

import psutil

from benchmarks.release import PROJECT, RELEASE, checked_out
from clockwidget import Deal, Game
from tests.support import servers
from tests.support.browser import Widget, chromium, watched_context
from tests.support.proxy import slow_wifi

THINKING = 300  # Milliseconds between the end of one move and the next tap.

# Each version asks its own questions, so each works out its own answers.
RIGHT_RUN = """
import json
from tests.support.playing import next_gestures
from tests.support.tabs import Tab

twin, gestures = Tab.at_lesson("half-past"), []
while twin.state.attempt:
    for target, degrees in next_gestures(twin):
        twin.do(target, degrees=degrees)
        gestures.append((target, degrees))
print(json.dumps(gestures))
"""
# A tap's delay ends with the first frame in which words or pictures have changed, and any motion
# has started. The press that shows under the finger doesn't count.
WATCH_TAPS = """() => {
    let tappedAt;
    const look = () => {
        const motions = document.getAnimations().filter((each) => !each.animationName);
        const waits = (each) => each.playState === "paused" || each.currentTime < 0;
        if (motions.some(waits)) requestAnimationFrame(look);
        else window.latest = { delay: performance.now() - tappedAt, moves: motions.length > 0 };
    };
    const shown = new MutationObserver(() => (shown.disconnect(), requestAnimationFrame(look)));
    const root = document.querySelector(".clockwidget");
    addEventListener("pointerdown", () => shown.observe(root, { childList: true, subtree: true }));
    addEventListener("pointerup", ({ timeStamp }) => (tappedAt = timeStamp), true);
}"""


@dataclass
class Plays:
    """What one version has measured in one activity."""

    delays: dict = field(default_factory=lambda: defaultdict(list))  # By the kind of tap.
    sizes: list = field(default_factory=list)
    cpu: list = field(default_factory=list)  # Seconds for each gesture, in each round.


def game(_):
    piles = [(turn.source, turn.target) for turn in Game(Deal.winning(42)).finish().turns]
    return "deal=W42&mode=place", [(f"pile-{pile}", 0) for pair in piles for pile in pair]


def lesson(source):
    answers = subprocess.check_output([sys.executable, "-c", RIGHT_RUN], cwd=source)
    return "lesson=half-past&seed=7", json.loads(answers)


def mistakes(_):
    """Taps that no scene expects: each card goes to a wrong pile first."""
    turns = Game(Deal.winning(42)).finish().turns[:15]
    piles = [(turn.source, turn.target % 13 + 1, turn.target) for turn in turns]
    return "deal=W42&mode=place", [(f"pile-{pile}", 0) for three in piles for pile in three]


def cpu_seconds(server):
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))


def play(browser, source, activity, plays):
    query, gestures = activity(source)
    arguments = ("--pupils", 1, "--ip", "127.0.0.1")
    environment = {"PYTHONPATH": os.fspath(source)}
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.clockwidget(
            "serve", *arguments, "--board", f"{folder}/board.sqlite", environment=environment
        ) as server,
        slow_wifi(server.port) as wifi,
    ):
        faults, frames = [], []
        page = watched_context(browser, faults).new_page()

        def listen(socket):
            for way in ("framesent", "framereceived"):
                socket.on(way, lambda frame: frames.append(len(frame)))

        page.on("websocket", listen)
        link = server.class_link().replace(server.address, wifi.address)
        page.goto(f"{link}&{query}&player=1")
        widget = Widget(page)
        time.sleep(5)  # The server warms a spare kernel.
        page.evaluate(WATCH_TAPS)
        cpu_at_start = cpu_seconds(server)
        for target, degrees in gestures:
            frames.clear()
            if degrees:
                widget.turn(target, degrees)
            else:
                page.mouse.click(*widget.middle(target))
                widget.settle()
            page.wait_for_timeout(THINKING)
            plays.sizes.append(sum(frames))
            if not degrees:
                tap = page.evaluate("latest")
                plays.delays[target.partition("-")[0], tap["moves"]].append(tap["delay"])
        plays.cpu.append((cpu_seconds(server) - cpu_at_start) / len(gestures))
        page.context.close()
    assert not faults, faults


def report(name, released, now):
    """Each tap is compared with the release's median for its kind: its control, and if it moves."""
    usual = median(delay for delays in released.delays.values() for delay in delays)
    shares = [
        delay / median(released.delays.get(kind, [usual]))
        for kind, delays in now.delays.items()
        for delay in delays
    ]
    delays = [delay for delays in now.delays.values() for delay in delays]
    print(f"{name}: the median tap {median(delays):.0f} ms, against {usual:.0f} ms")
    print(f"  {sum(share <= 0.25 for share in shares) / len(shares):.0%} in at most a quarter")
    if waiting := [share for share in shares if share > 0.6]:
        print(f"  {len(waiting)} wait for the kernel, {median(waiting):.2f} times as long")
    for label, plays in (("now", now), (RELEASE, released)):
        print(
            f"  {label}: a move {median(plays.sizes) / 1000:.1f} KB "
            f"(worst {max(plays.sizes) / 1000:.1f}), CPU {1000 * median(plays.cpu):.1f} ms"
        )
    print(f"  CPU ratio {median(now.cpu) / median(released.cpu):.2f}", flush=True)


def main():
    activities = {each.__name__: each for each in (game, lesson, mistakes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--only", choices=activities)
    rounds, only = vars(parser.parse_args()).values()
    with checked_out() as release, chromium() as browser:
        for name in [only] if only else activities:
            released, now = Plays(), Plays()
            for _ in range(rounds):
                play(browser, release, activities[name], released)
                play(browser, PROJECT, activities[name], now)
            report(name, released, now)


if __name__ == "__main__":
    main()
