"""From link to playable, and a kernel's memory, beside a Voilà page with one blank canvas.

python -m benchmarks.loading
"""

import time
from statistics import median

from tests.support import servers
from tests.support.browser import chromium, watched_context

TRIALS = 7
BLANK = "from ipycanvas import Canvas\nCanvas()"
SHOWN = """selector =>
    document.querySelector(selector)?.offsetWidth && !document.getElementById("loading")"""
PAGES = {
    "blank canvas": ("blank.ipynb", "canvas"),
    "menu": ("start.ipynb", "[data-target=open-play]"),
    "game": ("start.ipynb?lesson=play", "[data-target=pile-13]"),
    "lesson": ("start.ipynb?lesson=half-past", "[data-target=minute-forward]"),
}


def main():
    seconds, memory = {name: [] for name in PAGES}, {name: [] for name in PAGES}
    with servers.voila() as server, chromium() as browser:
        # The stock template would wait on its CDNs, so both pages use ours.
        servers.write_notebook(server.folder / "blank.ipynb", BLANK)
        for _ in range(TRIALS):
            for name, (path, playable) in PAGES.items():
                context = watched_context(browser, [])
                page, start = context.new_page(), time.monotonic()
                page.goto(f"{server.address}voila/render/{path}", wait_until="commit")
                page.wait_for_function(SHOWN, arg=playable)
                seconds[name].append(time.monotonic() - start)
                (kernel,) = server.kernels()
                memory[name].append(kernel.memory_info().rss / 1e6)
                page.goto("about:blank")
                servers.wait_until(lambda: not server.kernels())
                context.close()
    for name in PAGES:
        (took, held), (base_took, base_held) = (
            (median(seconds[n]), median(memory[n])) for n in (name, "blank canvas")
        )
        print(
            f"{name}: {took:.2f} s ({took / base_took:.2f}), {held:.0f} MB ({held / base_held:.2f})"
        )


if __name__ == "__main__":
    main()
