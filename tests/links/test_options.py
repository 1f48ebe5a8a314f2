"""Each option's one declaration gives it a place in links, a flag and a field at the desk."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from clockwidget.hosts.cli import main
from clockwidget.hosts.sessions import shipped_screens
from clockwidget.language.catalogue import LANGUAGES
from clockwidget.links.option import EVERY_ACTIVITY, EVERY_LESSON, Offer
from clockwidget.links.options import OPTIONS, LinkOptions
from clockwidget.teacher.desk.state import DeskState
from tests.support.tabs import COURSE, Tab

OFFER = Offer(shipped_screens().destinations, COURSE)
FREE_TEXTS = {
    "seed": "7",
    "deal": "W42-2",
    "player": "12",
    "hand-in": "https://docs.google.com/forms/d/e/our-form/viewform?entry.1=CODE",
    "lesson": "roman",
    "class": "off",
}


def unusual_text(option):
    """A value that isn't the option's default."""
    values = (str(value) for value in option.allowed(OFFER))
    return FREE_TEXTS.get(option.name) or next(
        text for text in values if text != option.write(option.default)
    )


def named(options):
    return pytest.mark.parametrize("option", options, ids=lambda option: option.name)


@named([*OPTIONS.values()])
def test_a_link_reads_and_writes_it(option):
    query = urlencode({option.name: unusual_text(option)}, safe=":,")
    link = LinkOptions.parse(query, *OFFER)
    assert (link.query, link.refused) == (query, ())


@named([*OPTIONS.values()])
def test_a_link_names_a_bad_value(option):
    bad = f"{option.name}={'?' * 41}"
    assert LinkOptions.parse(bad, *OFFER).refused == (bad,)


@named([option for option in OPTIONS.values() if option.help is not None])
def test_the_command_has_its_flag(option, capsys):
    assert main(["link", "play", "--local", f"--{option.name}", unusual_text(option)]) == 0
    assert parse_qs(urlsplit(capsys.readouterr().out).query)[option.name] == [unusual_text(option)]


@pytest.mark.parametrize("lang", LANGUAGES)
@named([option for option in OPTIONS.values() if option.at_desk])
def test_the_desk_has_its_field(option, lang):
    first = option.at_desk[0]
    activity = "roman" if first in (EVERY_ACTIVITY, EVERY_LESSON) else first
    desk = Tab(DeskState.opened(), lang=lang).fill(where="here", lesson=activity)
    link = desk.do(option.name, text=unusual_text(option)).words("address")
    assert parse_qs(urlsplit(link).query)[option.name] == [unusual_text(option)]


@pytest.mark.parametrize(
    ("activity", "fields"),
    [
        ("roman", "sound class level seed hand-in"),
        ("start", "sound class level seed hand-in"),
        ("play", "sound class deal faces"),
        ("partners", "sound class faces seed"),
        ("placement", "sound class seed hand-in"),
        ("review", "sound class"),
        ("clock", "sound class"),
    ],
)
def test_the_desk_asks_only_what_means_something_for_the_activity(activity, fields):
    controls = Tab(DeskState.opened()).fill(lesson=activity).controls
    tried = ("sound", "class", "level", "seed", "hand-in", "deal", "faces", "rules", "mode")
    assert [name for name in controls if name in tried] == fields.split()


def test_an_option_that_is_given_with_its_default_value_stays_in_the_link():
    link = LinkOptions.parse("sound=on&level=core", *OFFER)
    assert (link.query, link.says("sound"), link.says("class")) == (
        "sound=on&level=core",
        True,
        False,
    )
