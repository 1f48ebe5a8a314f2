"""Collect, on the static site: from a screenshot of a tablet to the book on a phone."""

import io
from datetime import date
from urllib.parse import urlencode

import zxingcpp
from PIL import Image

from clockwidget.learner.classes import SchoolClass
from clockwidget.teacher.desk.state import DeskState
from tests.support.browser import Widget, storage_of
from tests.support.full_devices import link_from, tablet
from tests.support.site import IS_KEPT_FOR_OFFLINE
from tests.support.tabs import COURSE, Device, Tab

OURS = SchoolClass.named("2º A & B 2026")
PHONE = {"width": 390, "height": 844}
TODAY = (date.today() - date(1970, 1, 1)).days
STORED = "({ ...localStorage })"


def scanned(page):
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())), zxingcpp.QRCode)
    return found.text


def outcome(page, link):
    page.goto("about:blank")
    page.goto(link)
    return page.locator("#collect[data-outcome]").get_attribute("data-outcome")


def every_skill_on(device):
    context = Tab("class=off", device).session.context
    return {
        c.number: context.learner_of(c).progress.stars_by_slug for c in context.storage.children
    }


def as_a_device(page):
    stored = page.evaluate(STORED)
    return Device(
        {name.removeprefix("clockwidget."): text for name, text in stored.items()}, today=TODAY
    )


def test_a_screenshot_of_a_tablet_puts_its_players_in_a_phones_book(site, device):
    screen = Widget.at(device(), f"{site.address}?{urlencode({'class': OURS.name})}")
    screen.page.wait_for_function(IS_KEPT_FOR_OFFLINE)
    phone = device(viewport=PHONE).new_page()
    phone.goto(f"{site.address}collect.html")
    phone.wait_for_function(IS_KEPT_FOR_OFFLINE)
    site.is_up, workers = False, []
    phone.on("worker", workers.append)

    for players in (1, 10, 40):
        held = tablet(OURS, players, lessons=len(COURSE), today=TODAY)
        screen.page.evaluate("(stored) => Object.assign(localStorage, stored)", storage_of(held))
        screen.click("device")
        link = scanned(screen.page)
        screen.click("close")
        assert link.startswith(f"{site.address}collect.html#")

        phone.evaluate("localStorage.clear()")
        assert outcome(phone, link) == "kept"
        phone.get_by_text(f"on this device: {players}.").wait_for()
        once = phone.evaluate(STORED)
        assert (outcome(phone, link), phone.evaluate(STORED)) == ("kept", once)

        desk = Tab(DeskState.opened(), as_a_device(phone), query=urlencode({"class": OURS.name}))
        pupils = desk.do("tab-results").state.summary(desk.session.context).pupils
        assert {p.who.player.number: p.progress.stars_by_slug for p in pupils} == every_skill_on(
            held
        )
        assert all(pupil.results for pupil in pupils)
    assert workers == []

    phone.click("#bring")
    other_tablet = Widget(phone)
    other_tablet.click("bring")
    assert every_skill_on(as_a_device(phone)) == every_skill_on(held)
    other_tablet.click("unbring")
    assert every_skill_on(as_a_device(phone)) == {}


def test_the_phones_desk_opens_at_the_book_and_no_server_hears_of_a_code(site, device):
    link = link_from(site.address, OURS, tablet(OURS, 3, lessons=2, today=TODAY))
    phone, asked = device(viewport=PHONE).new_page(), []
    phone.context.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    for cut in (
        link[: link.index("codes=") + 12],
        link.replace("v=1", "v=2"),
        link.replace("codes=X", "codes=<b>"),
    ):
        assert (outcome(phone, cut), phone.evaluate(STORED)) == ("unreadable", {})
    outcome(phone, link)
    phone.click("#book")
    Widget(phone).root.get_by_role("rowheader", name="Frog 3").wait_for()
    assert not [address for address in asked if link[-20:] in address]
