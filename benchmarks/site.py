"""The static site beside `clockwidget` under Voilà: loading, bytes, and from a tap to its motion.

python -m benchmarks.site
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from benchmarks.release import checked_out
from clockwidget import Deal, Game
from tests.support import servers, site
from tests.support.browser import Widget, chromium, watched_context
from tests.support.proxy import slow_wifi

TRIALS = 7
TAPS = 20
LESSON = "?lesson=half-past"
REST = 4  # Seconds, in which Voilà warms its next kernel and the site finishes keeping itself.

# These time things in the page, where the test driver's own delays don't count.
WATCH_LOADING = """
new MutationObserver(() => {
    if (document.querySelector(".cw-scene") && !document.getElementById("loading")) {
        window.playableAt ??= performance.now();
    }
}).observe(document, { childList: true, subtree: true });
"""
FIRST_PICTURE = "performance.getEntriesByName('first-paint')[0].startTime"
WATCH_TAPS = """() => {
    window.delays = [];
    addEventListener("pointerup", ({ timeStamp }) => {
        const look = () => {
            const moving = document.getAnimations().some((each) =>
                each.effect.target.matches("[data-sprite]") && each.currentTime >= 0);
            if (moving) delays.push(performance.now() - timeStamp);
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, true);
}"""


def visit(context, address, sent):
    """Seconds until it plays and until the first picture, and bytes by then and afterwards."""
    time.sleep(REST)
    sent.clear()
    page = context.new_page()
    page.goto(address, wait_until="commit")
    playable = page.wait_for_function("window.playableAt", polling=250).json_value()
    picture = page.evaluate(FIRST_PICTURE)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    time.sleep(1)
    early = sum(
        size
        for path, size in sent
        if path.startswith(("files/", "index")) or any(name.endswith(path) for name in fetched)
    )
    page.goto("about:blank")
    page.close()
    return playable / 1000, picture / 1000, early, sum(size for _, size in sent)


def loading(browser, hosts):
    visits = {(name, number): [] for name in hosts for number in ("first", "second")}
    for _ in range(TRIALS):
        for name, (address, sent) in hosts.items():
            context = watched_context(browser, [])
            context.add_init_script(WATCH_LOADING)
            for number in ("first", "second"):
                visits[name, number].append(visit(context, address + LESSON, sent))
            context.close()
    for (name, number), made in visits.items():
        playable, picture, early, in_all = map(median, zip(*made, strict=True))
        print(f"{name}, {number} visit: {playable:.2f} s, first picture {picture:.2f} s", end="")
        print(f", {early:,.0f} bytes for the lesson, {in_all:,.0f} in all" * bool(in_all))


def over_slow_wifi(browser, static):
    """Seconds for a first visit at 2 Mbit/s. The line decides this, so one visit is enough."""
    static.bytes_a_second, context = 250_000, watched_context(browser, [])
    context.add_init_script(WATCH_LOADING)
    playable, *_ = visit(context, static.address + LESSON, static.sent)
    context.close()
    return playable


def site_of(source):
    folder = source / "built"
    subprocess.run([sys.executable, "-m", "clockwidget", "site", folder], cwd=source, check=True)
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def tap_to_motion(browser, address):
    """In milliseconds, over a round trip of 200 ms."""
    parts = urlsplit(address)
    with slow_wifi(parts.port) as wifi:
        context = watched_context(browser, [])
        game = Widget.at(context, f"{wifi.address}{parts.path[1:]}?deal=W42&mode=tap")
        time.sleep(REST)
        game.page.evaluate(WATCH_TAPS)
        for turn in Game(Deal.winning(42)).finish().turns[:TAPS]:
            game.click(f"pile-{turn.source}")
        delays = game.page.evaluate("delays")
        context.close()
    assert len(delays) == TAPS
    return median(delays)


def main():
    with (
        checked_out() as release,
        site.hosted() as static,
        site.hosted(site_of(release)) as released_static,
        servers.clockwidget() as voila,
        servers.clockwidget(environment={"PYTHONPATH": str(release)}) as released_voila,
        chromium() as browser,
    ):
        hosts = {
            "Voilà": (voila.address, []),
            "The release's Voilà": (released_voila.address, []),
            "The site": (static.address, static.sent),
            "The release's site": (released_static.address, released_static.sent),
        }
        loading(browser, hosts)
        print(f"tap to motion: {tap_to_motion(browser, static.address):.0f} ms")
        now, released = (over_slow_wifi(browser, each) for each in (static, released_static))
        print(f"at 2 Mbit/s: {now:.2f} s, and the release {released:.2f} s")


if __name__ == "__main__":
    main()
