"""A year's class book, and a tablet that ten classes share: their size, and how soon they open.

python -m benchmarks.class_book
"""

from datetime import date
from statistics import median
from timeit import repeat

from clockwidget.learner.any_code import parsed_or_none
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.players import PLAYERS
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage
from clockwidget.teacher.desk.state import DeskState
from tests.support import site
from tests.support.browser import Widget, chromium, storage_of, watched_context
from tests.support.full_devices import (
    characters,
    link_from,
    tablet,
    teachers_device,
    with_ten_classes,
)
from tests.support.proxy import slow_wifi
from tests.support.school_year import SchoolYear
from tests.support.tabs import Tab

CLASSES = [SchoolClass.named(f"2{letter} 2026") for letter in "ABCDE"]
IN_A_YEAR = 100  # Results for each child: five tries at every lesson.
TRIALS = 5
TODAY = (date.today() - date(1970, 1, 1)).days
WATCH = """
new MutationObserver(() => {
    const isUp = document.querySelector(".cw-scene") && !document.getElementById("loading");
    if (isUp || document.querySelector("[data-outcome=kept]")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true, attributeFilter: ["data-outcome"] });
"""


def seconds_to_show(context, address):
    page = context.new_page()
    page.goto(address, wait_until="commit")
    seconds = page.wait_for_function("window.shownAt", polling=250).json_value() / 1000
    page.close()
    return seconds


def opening_in_a_browser(browser, served, devices):
    """For each device, the median time of a later visit to the site's desk, at the class book."""
    contexts = [watched_context(browser, []) for _ in devices]
    for context, device in zip(contexts, devices, strict=True):
        context.add_init_script(WATCH)
        first = Widget.at(context, f"{served.address}teacher.html").page
        first.evaluate("(stored) => Object.assign(localStorage, stored)", storage_of(device))
        first.wait_for_function(site.IS_KEPT_FOR_OFFLINE)
        first.wait_for_timeout(3000)  # It saves its snapshot of Python.
        first.close()
    address = f"{served.address}teacher.html?book=on"
    rounds = [[seconds_to_show(each, address) for each in contexts] for _ in range(TRIALS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def opening_in_python(device):
    def once():
        parsed_or_none.cache_clear()
        Tab(DeskState.opened(), device, query="book=on")

    return median(repeat(once, number=1, repeat=TRIALS))


def scanning(browser, served):
    link, times = link_from(served.address, CLASSES[0], tablet(CLASSES[0], 40, 20, TODAY)), []
    with slow_wifi(served.port) as wifi:
        for _ in range(TRIALS):
            context = watched_context(browser, [])
            context.add_init_script(WATCH)
            times.append(
                seconds_to_show(
                    context, link.replace(f"http://127.0.0.1:{served.port}/", wifi.address)
                )
            )
            context.close()
    return median(times)


def main():
    sizes = (0, IN_A_YEAR // 10, IN_A_YEAR)
    books = [teachers_device(CLASSES, each, today=TODAY) for each in sizes]
    with site.hosted() as served, chromium() as browser:
        on_the_site = opening_in_a_browser(browser, served, books)
        print(f"A first scan of 40 children shows its tick after {scanning(browser, served):.2f} s")
    for each, device, seconds in zip(sizes, books, on_the_site, strict=True):
        print(
            f"{each * 40 * len(CLASSES)} results: {characters(device)} characters, "
            f"opens on the site in {seconds:.2f} s, "
            f"and takes Python {1000 * opening_in_python(device):.0f} ms"
        )

    year = SchoolYear().play([40]).device
    shared = with_ten_classes(
        Storage.of(Records(year.stored))[Child(player=PLAYERS[-1])], year.today
    )
    tab = Tab("class=Class+9&player=1&deal=W42", shared)
    answer = 1000 * median(repeat(lambda: tab.do("card"), number=1, repeat=40))
    print(
        f"Ten classes' year on one tablet: {len(shared.stored)} records, "
        f"{characters(shared)} characters, and {answer:.0f} ms to answer a card"
    )


if __name__ == "__main__":
    main()
