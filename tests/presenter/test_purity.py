"""A session's steps depend on nothing but the session, its seed and the messages."""

import random

import pytest

from clockwidget import Deal, Game
from clockwidget.activities.preferences import Preferences
from clockwidget.activities.xray.state import XRayState
from clockwidget.hosts.sessions import shipped_screens, single_screen, start_page
from clockwidget.presenter.presenter import Presenter
from tests.support.tabs import NoPainter

ERASING = ("codes", "fresh", "word", "fresh-yes")
# Each link, and then the taps that need something random.
RANDOM_STEPS = {
    "lesson=half-past": ("settings", "start-over", "skip"),
    "lesson=placement": ("not-yet", "settings", "again", "not-yet"),
    "lesson=review": (),
    "lesson=play": ("new", "winnable"),
    "lesson=partners": ("player-2", "faces-cards"),
    "lesson=clock": ("next", "next", "random"),
    "lesson=chance": ("guess-25", "games-100"),
    "player=3": ("not-mine", *ERASING),
    "xray": ("predict-win", "finish", "new"),
}


def replies(link, seed, *, more_taps=0):
    if link == "xray":
        state = XRayState(game=Game(Deal.numbered(42)))
        session = single_screen(state, Preferences(), shipped_screens())
    else:
        session = start_page(Preferences(), shipped_screens())
    presenter = Presenter(session.with_context(seed=seed), NoPainter(), set())
    stored = {"1.stars.fives.3": "true"}
    sent = [presenter.receive({"type": "hello", "id": "a", "query": link, "stored": stored})]

    def tap(target):
        number = max(reply.content["number"] for reply in sent)
        gesture = {"type": "gesture", "id": "a", "scene": number, "target": target, "text": "erase"}
        sent.append(presenter.receive(gesture))
        return sent[-1].content["type"]

    for target in RANDOM_STEPS[link]:
        assert tap(target) == "scene", target
    finger = random.Random(1)
    for _ in range(more_taps):
        tap(finger.choice([name for name in presenter.scene.controls() if "save" not in name]))
    return [reply.content for reply in sent]


@pytest.mark.parametrize("link", RANDOM_STEPS)
def test_the_same_seed_and_messages_give_the_same_replies(link):
    assert replies(link, seed=1, more_taps=25) == replies(link, seed=1, more_taps=25)


@pytest.mark.parametrize("link", RANDOM_STEPS)
def test_another_seed_gives_other_replies(link):
    assert replies(link, seed=1)[-1] != replies(link, seed=2)[-1]


def test_each_step_has_randomness_of_its_own():
    session = start_page(Preferences(), shipped_screens())
    seeds = {(session := session.at_rest()).context.seed for _ in range(50)}
    assert len(seeds) == 50


def test_each_page_starts_from_a_seed_of_its_own():
    assert len({start_page(Preferences(), shipped_screens()).context.seed for _ in range(50)}) == 50
