"""The static site in Chromium, under a path: online, offline, across an update, and failing."""

import io
import re
import zipfile
from itertools import takewhile
from pathlib import Path
from urllib.parse import urlencode

import openpyxl
import pytest
from PIL import Image

from clockwidget import Deal, Game
from clockwidget.language.catalogue import catalogue
from clockwidget.teacher.printing.printables import printable
from tests.browser.test_lessons import by_touch
from tests.support.browser import Widget, finish_a_quiz, give_storage
from tests.support.gallery import FORM
from tests.support.playing import after, last_question, next_gestures, play
from tests.support.site import failure, kept, until
from tests.support.tabs import COURSE, Tab

LESSON = "?lesson=numerals&seed=7"
GAME = "?deal=W3-1&mode=tap"
VERSION = "document.querySelector('[name=generator]').content"
STORED = "({ ...localStorage })"


def go_on(widget, twin, stop=lambda state: False):
    while twin.state.attempt and not stop(twin.state):
        assert widget.status == twin.status
        for target, degrees in next_gestures(twin):
            by_touch(widget, None, target, degrees)
            twin.do(target, degrees=degrees)


def game_played(context, address):
    widget, said = Widget.at(context, address + GAME), []
    for turn in Game(Deal.of("W3-1")).finish().turns:
        widget.click(f"pile-{turn.source}")
        said.append(widget.status)
    return said


def saved(widget, target):
    with widget.page.expect_download() as saving:
        widget.click(target)
    return Path(saving.value.path()).read_bytes()


def with_another_date(gzipped):
    return gzipped[:4] + b"\1" + gzipped[5:]


def next_version(build):
    """Its Python and its script both differ, and its engine doesn't."""
    runtime = build.runtime
    pupils, loader = with_another_date(runtime["pupils.bin"]), runtime["pyodide.js"] + b"\n"
    return build.version_with({"pupils.bin": pupils, "pyodide.js": loader})


def test_a_game_is_the_same_as_under_voila_and_again_offline(home, site, device):
    under_voila, tablet = game_played(device(), home.address), device()
    assert "You won" in under_voila[-1]
    assert game_played(tablet, site.address) == under_voila
    kept(Widget(tablet.pages[0])).page.evaluate("localStorage.clear()")
    site.is_up = False
    assert game_played(tablet, site.address) == under_voila


def test_a_lesson_gives_voilas_code_through_going_offline_and_an_update(
    home, site, site_build, device
):
    twin = Tab(LESSON[1:])
    tablet = device(has_touch=True)
    widget = kept(Widget.at(tablet, site.address + LESSON))
    first_version = widget.page.evaluate(VERSION)
    go_on(widget, twin, after(4))

    site.is_up = False
    widget.reload()
    go_on(widget, twin.reload(), after(8))

    site.files, site.is_up = next_version(site_build), True
    site.sent.clear()
    widget.page.evaluate("""new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = () => resolve();
        navigator.serviceWorker.getRegistration().then((found) => found.update());
    })""")
    go_on(widget, twin, after(12))
    assert widget.page.evaluate(VERSION) == first_version
    assert len(site.asked_for("pupils")) == 1
    assert site.asked_for("engine") == site.asked_for("desk") == []

    site.is_up, stored = False, widget.page.evaluate(STORED)
    widget.reload()
    assert widget.page.evaluate(VERSION) != first_version
    assert widget.page.evaluate(STORED) == stored
    go_on(widget, twin.reload())

    # The same child, on their last question, under Voilà.
    other = Tab(LESSON[1:])
    play(other, until=last_question)
    laptop = device(has_touch=True)
    give_storage(laptop, other.device)
    under_voila = Widget.at(laptop, home.address + LESSON)
    under_voila.click("resume")
    go_on(under_voila, Tab.going_on(LESSON[1:], other.device))
    assert widget.text("result-code") == under_voila.text("result-code")


def test_a_half_published_version_is_not_taken(site, site_build, device):
    widget = kept(Widget.at(device(), site.address))
    version, old, new = widget.page.evaluate(VERSION), site.files, next_version(site_build)
    for stale in ("files/pupils-", "index.html"):
        old_content = next(content for path, content in old.items() if path.startswith(stale))
        site.files = {path: old_content if path.startswith(stale) else new[path] for path in new}
        outcome = widget.page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
            return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
        }""")
        assert outcome == "redundant", stale
        # A failed update keeps the good files that it has fetched.
        widget.page.evaluate("caches.keys().then((names) => caches.delete(names.at(-1)))")
    widget.reload()
    assert widget.page.evaluate(VERSION) == version


def test_a_first_look_at_the_desk_after_an_update_finds_the_new_version(site, site_build, device):
    page = kept(Widget.at(device(), site.address)).page
    desk = with_another_date(site_build.runtime["desk.bin"])
    site.files = site_build.version_with({"desk.bin": desk})
    page.goto(f"{site.address}teacher.html")
    assert Widget(page).text("title") == "Teacher's desk"


def test_a_first_visit_is_small_and_a_second_downloads_nothing(site, device):
    tablet = device()
    tablet.add_init_script(
        "if (location.host) navigator.storage.persist = async () => (window.asked = true)"
    )
    widget = kept(Widget.at(tablet, site.address + LESSON))
    assert widget.page.evaluate("window.asked")
    before_play = takewhile(lambda sent: sent[0] != "service-worker.js", site.sent)
    assert sum(size for _, size in before_play) < 5_270_000  # What release 0c06d50 sent.
    assert sum(size for _, size in site.sent) < 6_000_000
    assert len(site.asked_for("engine")) == 1
    manifest = tablet.new_cdp_session(widget.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], site.address)
    assert manifest["manifest"]["startUrl"] == site.address + LESSON
    site.sent.clear()
    again = Widget.at(tablet, site.address)
    for name in ("placement", "review", "partners", "clock", "time-stories", "chance"):
        again.click(f"open-{name}")
        assert not again.root.locator(".cw-fault").count()
        again.click("home")
    again.page.goto(site.address + "06-half-past.html")
    assert again.page.get_by_role("heading", name="For the grown-up").is_visible()
    assert sum(size for _, size in site.sent) == 0


def test_a_damaged_snapshot_only_makes_the_start_slower(site, device):
    widget = kept(Widget.at(device(), site.address + LESSON))
    status = widget.status
    widget.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const [key] = await cache.keys("snapshot", { ignoreSearch: true });
        await cache.put(key, new Response(new Uint8Array(31_457_408)));
    }""")
    widget.reload()
    assert widget.status == status


def test_the_desk_makes_links_and_paper_and_reads_files_even_offline(site, device):
    laptop = device()
    menu = kept(Widget.at(laptop, site.address))
    assert site.asked_for("desk") == []
    with laptop.expect_page() as opening:
        menu["teacher"].click()
    desk = Widget(opening.value)
    until(desk.page, f"caches.match({site.asked_for('desk')[0]!r}).then(Boolean)")
    site.is_up = False
    desk.reload()
    assert desk.text("address") == f"{site.address}?lesson=half-past&lang=en&class=on"
    assert desk["notes"].get_attribute("href") == "06-half-past.html"
    assert saved(desk, "player-cards").startswith(b"%PDF")

    desk.click("tab-print")
    sheet = printable(COURSE, "half-past", part="worksheet", seed=1)
    assert saved(desk, "print-worksheet") == sheet

    desk.click("tab-results")
    book, workbook, archive = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["Zoë", "R6JM-2000G"])
    book.save(workbook)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("form.csv", "Name;Code\nJosé;R6DM-2300G".encode("cp1252"))
    for name, file, pupil in (("a.xlsx", workbook, "Zoë"), ("b.zip", archive, "José")):
        desk["file"].set_input_files({"name": name, "mimeType": "", "buffer": file.getvalue()})
        desk.root.get_by_role("rowheader", name=pupil).wait_for()
    desk.reload()
    assert "José" in saved(desk, "csv").decode("utf-8-sig")


def test_a_device_fetches_only_the_languages_that_it_uses_and_keeps_them(site, device):
    tablet = device()
    widget = kept(Widget.at(tablet, f"{site.address}?lang=es-MX"))
    widget["lang"].select_option("ar")
    widget.page.locator(".clockwidget[dir=rtl]").wait_for()
    fetched = [
        re.sub(r"files/language-|-\w+\.bin", "", each) for each in site.asked_for("language")
    ]
    assert sorted(fetched) == ["ar", "es", "es-MX"]
    until(widget.page, f"caches.match({site.asked_for('language-ar')[0]!r}).then(Boolean)")
    tablet.set_offline(True)
    widget.reload()
    assert widget.text("title") == catalogue("ar")("menu.title")


def test_the_clock_saves_each_kind_of_picture(site, device):
    clock = Widget.at(device(), f"{site.address}?lesson=clock")
    clock.click("settings")
    png = Image.open(io.BytesIO(saved(clock, "save-png")))
    assert (png.format, png.width, png.getpixel((0, 0))[3]) == ("PNG", 1200, 0)
    assert png.getpixel((600, 400))[3] == 255
    assert site.asked_for("desk") == []
    site.is_up = False
    clock.click("save-pdf")
    assert "Nothing is lost" in clock.text("fault")
    site.is_up = True
    assert saved(clock, "save-pdf").startswith(b"%PDF")
    assert clock["copy"].get_attribute("data-text").startswith(f"{site.address}?lesson=clock")


def test_a_teachers_quiz_can_be_handed_in(site, device):
    query = {"lesson": "quiz", "times": "3:00", "ask": "set", "player": 7, "hand-in": FORM}
    pupil = Widget.at(device(), f"{site.address}?{urlencode(query)}")
    finish_a_quiz(pupil)
    filled = FORM.replace("CODE", pupil.text("result-code")).replace("PLAYER", "Lion%207")
    assert pupil["hand-in"].get_attribute("data-text") == filled
    assert site.asked_for("desk") == []


def test_why_1_in_13_has_its_two_stages(site, device):
    last_card = Widget.at(device(), f"{site.address}why-1-in-13.html?lang=es")
    before = last_card.status
    last_card.click("next")
    assert last_card.status != before
    assert Widget(last_card.page, 1).root.get_attribute("lang") == "es"
    assert "1/13" in last_card.page.locator("pre").nth(1).inner_text()


def test_an_old_browser_gets_a_picture_and_one_button(site, device):
    tablet = device()
    tablet.add_init_script("delete window.DecompressionStream")
    page = tablet.new_page()
    page.goto(f"{site.address}?lang=es-MX")
    assert failure(page) == "old"
    assert "demasiado antiguo" in page.get_by_role("alert").inner_text()
    assert site.asked_for("engine") == []


@pytest.mark.parametrize("name", ["engine", "worker", "stage"])
def test_a_download_that_is_cut_short_can_be_tried_again(site, device, name):
    site.cut_short = f"files/{name}-"
    page = device().new_page()
    page.goto(f"{site.address}{LESSON}&class=on")
    assert failure(page) == "download"
    site.is_up = False
    page.locator("#try-again").click()
    # That try must have failed before the site is back, or it would be the one that works.
    page.locator("#try-again:not([data-trying])").wait_for()
    assert failure(page) == "download"
    site.is_up, site.cut_short = True, ()
    page.locator("#try-again").click()
    assert Widget(page)["player-7"].is_visible()


def test_a_worker_that_dies_as_it_starts_gets_the_button_too(site, device):
    site.files = {p: b"close()" if "/worker-" in p else file for p, file in site.files.items()}
    page = device().new_page()
    page.clock.install()
    page.goto(site.address)
    page.locator(".clockwidget").wait_for(state="attached")
    page.clock.fast_forward(41_000)
    assert failure(page) == "download"


def test_a_worker_that_falls_silent_loses_nothing(site, device):
    widget, twin = Widget.at(device(has_touch=True), site.address + LESSON), Tab(LESSON[1:])
    go_on(widget, twin, after(2))
    (worker,) = widget.page.workers
    with worker.expect_event("close"):
        worker.evaluate("void setTimeout(() => close(), 50)")
    widget["settings"].click()
    with widget.page.expect_navigation():
        widget["reload"].click()
    widget.settle()
    assert widget.status == twin.reload().status


def test_a_worker_that_throws_loses_nothing(site, device, faults):
    widget, twin = Widget.at(device(has_touch=True), site.address + LESSON), Tab(LESSON[1:])
    go_on(widget, twin, after(2))
    widget.page.workers[0].evaluate("void setTimeout(() => { throw new Error('Out of memory') })")
    assert failure(widget.page) == "stopped"
    with widget.page.expect_navigation():
        widget.page.locator("#try-again").click()
    widget.settle()
    assert widget.status == twin.reload().status
    faults[:] = [fault for fault in faults if "Out of memory" not in fault]
