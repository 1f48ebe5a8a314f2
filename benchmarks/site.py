"""The static site beside `clockwidget` under Voilà: loading, bytes, and from a tap to its motion.

python -m benchmarks.site
"""

import time
from statistics import median
from urllib.parse import urlsplit

from clockwidget import Deal, Game
from tests.support import servers, site
from tests.support.browser import Widget, chromium, watched_context
from tests.support.proxy import slow_wifi

TRIALS = 9
TAPS = 20
LESSON = "?lesson=half-past"
REST = 5  # Seconds, in which Voilà warms its next kernel and the site finishes keeping itself.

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
    for number in ("first", "second"):
        playable, picture, early, in_all = map(median, zip(*visits["site", number], strict=True))
        baseline = median(times[0] for times in visits["Voilà", number])
        print(
            f"{number} visit: Voilà {baseline:.2f} s, site {playable:.2f} s "
            f"({playable / baseline:.2f}). The site's first picture {picture:.2f} s. "
            f"{early:,.0f} bytes for the lesson, and {in_all:,.0f} in all",
            flush=True,
        )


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
    with site.hosted() as static, servers.clockwidget() as voila, chromium() as browser:
        loading(browser, {"Voilà": (voila.address, []), "site": (static.address, static.sent)})
        print(f"tap to motion: {tap_to_motion(browser, static.address):.0f} ms")


if __name__ == "__main__":
    main()
