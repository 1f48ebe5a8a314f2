"""Play on both hosts in Firefox or WebKit, which Playwright can't drive from Debian's builds.

It needs selenium, and firefox-esr with geckodriver or else webkit2gtk-driver:

xvfb-run -a python -m scripts.other_browsers firefox|webkit
"""

import shutil
import sys
from functools import partial
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from clockwidget import Deal, Game
from clockwidget.course.result_codes import read_result
from clockwidget.drawing.shapes import polar
from tests.support import servers, site
from tests.support.playing import next_gestures
from tests.support.tabs import COURSE, Tab

PICTURES = Path(__file__).parents[1] / "screenshots"
SETTLED = """return !document.getElementById('loading')
    && document.querySelector('.clockwidget:not([data-busy])') !== null"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


class Player:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def target(self, name):
        return self.find(f'[data-target="{name}"]')

    def settle(self):
        servers.wait_until(lambda: self.driver.execute_script(SETTLED))

    def perform(self, build):
        build(webdriver.ActionChains(self.driver, duration=20)).perform()
        self.settle()

    def click(self, name):
        self.perform(lambda actions: actions.click(self.target(name)))

    def drag_card(self, name):
        self.perform(lambda actions: actions.drag_and_drop(self.target("card"), self.target(name)))

    def turn(self, hand, degrees):
        clock, start = (
            self.find("[data-board=clock]"),
            float(self.target(hand).get_attribute("data-angle")),
        )
        radius = clock.size["width"] * (0.15 if hand == "hour-hand" else 0.34)

        def build(actions):
            for step in range(9):
                actions.move_to_element_with_offset(
                    clock, *map(round, polar(radius, start + degrees * step / 8))
                )
                if step == 0:
                    actions.click_and_hold()
            return actions.release()

        self.perform(build)


def win_the_game(player, address, picture):
    player.driver.get(f"{address}?deal=W3-1&mode=place")
    player.settle()
    for turn in Game(Deal.of("W3-1")).finish().turns:
        player.click(f"pile-{turn.source}")
        if turn.target == 12:
            player.driver.save_screenshot(PICTURES / f"{picture}-game.png")
        player.drag_card(f"pile-{turn.target}")
    assert "You won" in player.find(".cw-prompt").text


def finish_the_lesson(player, address, picture):
    player.driver.get(f"{address}?lesson=half-past&seed=7")
    player.settle()
    twin = Tab.at_lesson("half-past")
    while twin.state.attempt:
        for target, degrees in next_gestures(twin):
            twin.do(target, degrees=degrees)
            if degrees:
                player.turn(target, degrees)
                player.driver.save_screenshot(PICTURES / f"{picture}-lesson.png")
            else:
                player.click(target)
    assert read_result(player.find(".cw-result-code").text, COURSE).stars == 3


def use_a_childs_settings(player, address, picture):
    """A lesson in Arabic, with Chinese at home."""
    player.driver.get(f"{address}?player=3&seed=7&lang=ar")
    player.settle()
    for target in ("codes", "access", "need-contrast", "need-confirm"):
        player.click(target)
    Select(player.target("home-lang")).select_by_value("zh")
    servers.wait_until(lambda: player.driver.find_elements(By.CSS_SELECTOR, ".cw-home-sample"))
    player.settle()
    for target in ("close", "open-quarters", "skip", "home-language"):
        player.click(target)
    player.driver.save_screenshot(PICTURES / f"{picture}-settings.png")
    assert player.find(".clockwidget").get_attribute("dir") == "rtl"
    assert "分" in player.find(".cw-bubble").text
    player.driver.execute_script("localStorage.clear(); sessionStorage.clear()")


def main(name):
    PICTURES.mkdir(exist_ok=True)
    with {"firefox": firefox, "webkit": webkit}[name]() as driver:
        player, browser = Player(driver), f"{name} {driver.capabilities['browserVersion']}"
        with site.hosted() as static:
            win_the_game(player, static.address, f"{name}-site")
            for promise in (site.IS_KEPT_FOR_OFFLINE, site.HAS_SNAPSHOT):
                servers.wait_until(partial(driver.execute_script, f"return {promise}"))
            use_a_childs_settings(player, static.address, f"{name}-site")
            driver.get(f"{static.address}teacher.html")
            player.settle()
            assert player.find(".cw-address").text.startswith(static.address)
            static.is_up = False
            finish_the_lesson(player, static.address, f"{name}-site")
        print(f"{browser}, site: passed the game, the settings, the desk and the lesson offline")
        with servers.clockwidget() as server:
            win_the_game(player, server.address, name)
            use_a_childs_settings(player, server.address, name)
            finish_the_lesson(player, server.address, name)
        print(f"{browser}, Voilà: passed the game, the lesson and the settings")


if __name__ == "__main__":
    main(sys.argv[1])
