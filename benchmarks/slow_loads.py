"""Many loads on slow Wi-Fi, a few at once. Every one must end at a lesson that can be played.

python -m benchmarks.slow_loads [--loads 100]
"""

import argparse
import time
from statistics import median

from playwright.sync_api import TimeoutError as TimedOut

from tests.support import servers
from tests.support.browser import Widget, chromium, watched_context
from tests.support.proxy import slow_wifi

AT_ONCE = 4
BYTES_A_SECOND = 250_000  # For each device: 2 Mbit/s.
ROUND_TRIP, JITTER = 0.4, 0.3  # Seconds.
NOTE_WHEN_PLAYABLE = """setInterval(() => {
    const playable = !document.getElementById("loading") && document.querySelector(".cw-scene");
    if (playable) window.playableAt ??= Date.now() / 1000;
}, 100)"""


def begin(browser, link):
    """A device with an empty cache, the pages that it loads, and when it began."""
    page, loads = watched_context(browser, []).new_page(), []
    page.add_init_script(NOTE_WHEN_PLAYABLE)
    page.on("domcontentloaded", loads.append)
    speeds = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})
    page.goto(link, wait_until="commit")
    return page, loads, time.time()


def plays(page):
    """When the page could first be played, or None if it never answers a tap."""
    try:
        playable_at = page.wait_for_function("window.playableAt", timeout=180_000).json_value()
        Widget(page).click("minute-forward")
        page.get_by_role("status").get_by_text("half past two").wait_for(state="attached")
    except TimedOut:
        return None
    return playable_at


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=100)
    total, seconds, retried = parser.parse_args().loads, [], 0
    serving = ("serve", "--pupils", 3 * AT_ONCE, "--ip", "127.0.0.1", "--lesson", "half-past")
    with (
        servers.clockwidget(*serving) as server,
        slow_wifi(server.port, ROUND_TRIP, JITTER) as wifi,
        chromium() as browser,
    ):
        link = server.class_link().replace(server.address, wifi.address)
        for done in range(0, total, AT_ONCE):
            for page, loads, began in [
                begin(browser, link) for _ in range(min(AT_ONCE, total - done))
            ]:
                if playable_at := plays(page):
                    seconds.append(playable_at - began)
                retried += len(loads) > 1
                page.goto("about:blank")
                page.context.close()
            print(f"{len(seconds)} played so far", end="\r", flush=True)
    print(
        f"{len(seconds)} of {total} loads could be played, and {retried} reloaded by themselves. "
        f"Median {median(seconds):.0f} s, slowest {max(seconds):.0f} s"
    )


if __name__ == "__main__":
    main()
