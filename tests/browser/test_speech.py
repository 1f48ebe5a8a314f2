"""Headless Chromium has no voices, so a stand-in records what is said, and by which voice."""

import json

import pytest

from clockwidget.drawing import theme
from tests.support.browser import Widget

# Like Chrome, it refuses to speak until the page has had a tap or a key.
STAND_IN = """
window.said = [];
let tapped = false;
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (tapped = true), true);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => window.voices,
    cancel: () => said.push("cancel"),
    speak(utterance) {
        if (!tapped) setTimeout(() => utterance.onerror?.({ error: "not-allowed" }));
        else if (utterance.text) said.push(`${utterance.voice.name}: ${utterance.text}`);
    },
} });
"""


def voice(name, lang, identity="", *, local=True):
    """Safari marks every voice as the default."""
    return {
        "name": name,
        "lang": lang,
        "voiceURI": identity or name,
        "localService": local,
        "default": True,
    }


USUAL = [voice("cloud", "en-US", local=False), voice("device", "en-GB"), voice("spanish", "es_MX")]
ALBERT = voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert")
EDDY = voice("Eddy (English (United States))", "en-US")
BEST_OF = {
    "Karen": [
        ALBERT,
        voice("Glocken", "en-US", "com.apple.speech.synthesis.voice.Bells"),
        voice("Flo", "en-AU", "com.apple.eloquence.en-AU.Flo"),
        voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
        voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
    ],
    "Samantha": [
        voice("Albert", "en-US"),
        voice("Bad News", "en-US"),
        EDDY,
        voice("Samantha", "en-US"),
    ],
    "Google": [voice("eSpeak English", "en-AU"), voice("Google", "en-US", local=False)],
    "Android": [voice("British", "eng-GBR-default"), voice("Android", "eng-AU-f000")],
    EDDY["name"]: [ALBERT, EDDY],
}


@pytest.fixture
def speaking(home, device):
    def open_link(query, **options):
        context = device(**options)
        context.add_init_script(f"window.voices = {json.dumps(USUAL)};{STAND_IN}")
        return Widget.at(context, home.address + query)

    return open_link


def said_after(widget, *targets):
    widget.page.evaluate("said.length = 0")
    widget.click(*targets)
    return widget.page.evaluate("said")


def test_the_right_voice_speaks_and_can_be_replayed_and_muted(speaking):
    widget = speaking("?lesson=clock", locale="en-AU")
    assert (
        said_after(widget, "hour-forward", "say") == ["cancel", "device: It is four o'clock."] * 2
    )
    for best, voices in BEST_OF.items():
        widget.page.evaluate("list => (window.voices = list)", voices)
        assert said_after(widget, "say")[-1].startswith(f"{best}: ")
    widget.page.evaluate("list => (window.voices = list)", USUAL)
    spanish = ["cancel", "spanish: Son las cuatro en punto."]
    assert said_after(widget, "settings", "lang-es") == spanish
    assert set(said_after(widget, "close", "mute", "hour-forward")) == {"cancel"}


@pytest.mark.parametrize(("first_tap", "lines"), [("say", 1), ("pile-3", 2), ("mute", 0)])
def test_a_refused_first_line_beckons_and_the_first_tap_says_it(speaking, first_tap, lines):
    widget = speaking("?lesson=numerals&seed=7")
    assert widget.shows(theme.GOLD, "say") > 0.3
    _, *heard = said_after(widget, first_tap)
    assert len(heard) == lines, "Nothing may cut the first line short"
    assert not lines or "This is three" in heard[0]
    assert widget.shows(theme.GOLD, "say") == 0
