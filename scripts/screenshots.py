"""Screenshots of the real product in Chromium.

python -m scripts.screenshots                 the README's pictures, into docs/pictures
python -m scripts.screenshots --all [PREFIX]  every kind of screen, into screenshots/
"""

import argparse
from pathlib import Path

from tests.support import gallery, servers
from tests.support.browser import chromium, watched_context
from tests.support.hosts import Lab, Voila

ROOT = Path(__file__).parents[1]
README_PICTURES = {
    "menu": "menu",
    "lesson": "taught-again-half-done",
    "result": "result-weak",
    "check": "oclock-22-check-read",
    "clock": "clock-everything",
    "desk": "desk-results",
    "players": "player-prompt",
    "board": "desk-board",
    "home-language": "access-home",
    "settings": "access",
}


def in_a_notebook(browser, faults, path):
    with servers.jupyter() as server:
        viewport = {"width": 1180, "height": 830}
        context = watched_context(browser, faults, viewport=viewport, reduced_motion="reduce")
        lab = Lab(server, context, 'table = ClockSolitaire("W42", mode="place")\ntable')
        lab.page.add_style_tag(content=".Toastify { display: none }")
        lab.command("application:toggle-left-area")
        lab.python(code="for _ in range(17): table.step()")
        lab.widget().click("card")
        lab.page.locator(".jp-NotebookPanel").screenshot(path=path)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--all", nargs="*", metavar="PREFIX")
    parser.add_argument("--size", default="1366x657")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--theme", default="light")
    options = parser.parse_args()
    folder, wanted = ROOT / "docs/pictures", README_PICTURES
    if options.all is not None:
        folder = ROOT / "screenshots" / f"{options.size}-{options.lang}-{options.theme}"
        wanted = {n: n for n in gallery.screens() if n.startswith(tuple(options.all or [""]))}
    viewport = dict(zip(("width", "height"), map(int, options.size.split("x")), strict=True))
    faults = []
    with servers.voila() as server, chromium() as browser:
        context = watched_context(browser, faults, viewport=viewport, reduced_motion="reduce")
        host = Voila(server, context, gallery.notebook(), query=f"?theme={options.theme}")
        host.widget()
        for file, name in wanted.items():
            gallery.flip_to(host, name, options.lang)
            host.page.screenshot(path=folder / f"{file}.png")
        if options.all is None:
            in_a_notebook(browser, faults, folder / "notebook.png")
    print(f"Saved {len(wanted)} pictures in {folder}", *faults, sep="\n")


if __name__ == "__main__":
    main()
