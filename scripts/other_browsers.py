"""Play a game and a lesson in Firefox or WebKit, which Playwright can't drive from Debian's builds.

It needs selenium, and firefox-esr with geckodriver or else webkit2gtk-driver:

xvfb-run -a python -m scripts.other_browsers firefox|webkit
"""

import shutil
import sys
from pathlib import Path

from clockwidget.lessons.course import COURSE
from clockwidget.lessons.result import Result
from selenium import webdriver
from selenium.webdriver.common.by import By

from clockwidget import Deal, Game
from clockwidget.activities.lesson.state import Learning
from clockwidget.art.shapes import polar
from clockwidget.ui.scene import Gesture
from tests.support import servers
from tests.support.pupils import always_right, next_gesture

PICTURES = Path(__file__).parents[1] / "screenshots"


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
        ready = "return document.querySelector('.clockwidget:not([data-busy])') !== null"
        servers.wait_until(lambda: self.driver.execute_script(ready))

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


def main(name):
    PICTURES.mkdir(exist_ok=True)
    with servers.clockwidget() as server, {"firefox": firefox, "webkit": webkit}[name]() as driver:
        player = Player(driver)
        driver.get(f"{server.address}?deal=W3-1&mode=place")
        player.settle()
        for turn in Game(Deal.of("W3-1")).finish().turns:
            player.click(f"pile-{turn.source}")
            if turn.target == 12:
                driver.save_screenshot(PICTURES / f"{name}-game.png")
            player.drag_card(f"pile-{turn.target}")
        assert "You won" in player.find(".cw-prompt").text

        driver.get(f"{server.address}?lesson=half-past&seed=7")
        player.settle()
        lesson = Learning.opened(COURSE["half-past"], 7)
        while not lesson.shown.finished:
            gesture = (
                Gesture("next") if lesson.given else next_gesture(lesson, always_right(lesson))
            )
            if gesture.degrees:
                player.turn(gesture.target, gesture.degrees)
                driver.save_screenshot(PICTURES / f"{name}-lesson.png")
            else:
                player.click(gesture.target)
            lesson = lesson.respond(gesture)
        assert Result.parse(player.find(".cw-result-code").text) == lesson.run.result()
        print(
            f"{name} {driver.capabilities['browserVersion']}: won the game and finished the lesson"
        )


if __name__ == "__main__":
    main(sys.argv[1])
