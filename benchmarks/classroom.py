"""Thirty pupils arrive together, at stock Voilà and at `clockwidget serve`.

python -m benchmarks.classroom
"""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import psutil

from tests.support import servers
from tests.support.browser import Widget, chromium, watched_context

PUPILS = 30


def gigabytes(server):
    parent = psutil.Process(server.process.pid)
    return (
        sum(
            process.memory_full_info().pss for process in (parent, *parent.children(recursive=True))
        )
        / 1e9
    )


def arrive(name, server, link):
    def seconds_to_page(_):
        start = time.monotonic()
        status, page = servers.fetch(link)
        assert status == 200 and "widget-view" in page, page[-500:]
        return time.monotonic() - start

    with ThreadPoolExecutor(PUPILS) as pupils:
        waits = list(pupils.map(seconds_to_page, range(PUPILS)))
    print(
        f"{name}: median {median(waits):.2f} s, slowest {max(waits):.2f} s, "
        f"{len(server.kernels())} kernels, {gigabytes(server):.2f} GB (PSS)",
        flush=True,
    )
    return max(waits)


def serve():
    return servers.clockwidget(
        "serve", "--pupils", PUPILS, "--ip", "127.0.0.1", "--lesson", "half-past"
    )


def main():
    with servers.voila("start.ipynb") as server:
        stock = arrive("stock Voilà", server, server.address)
    with serve() as server:
        start, link = time.monotonic(), server.class_link()
        print(f"warming took {time.monotonic() - start:.0f} s")
        ours = arrive("clockwidget serve", server, link)
        print(f"the last pupil is served {stock / ours:.0f} times sooner")
    with serve() as server, chromium() as browser:
        link = server.class_link()
        for player in range(1, PUPILS + 1):
            context = watched_context(browser, [], reduced_motion="reduce")
            Widget.at(context, f"{link}&player={player}").click(*["skip"] * 4)
        print(f"{len(server.kernels())} at a lesson's first card: {gigabytes(server):.2f} GB (PSS)")


if __name__ == "__main__":
    main()
