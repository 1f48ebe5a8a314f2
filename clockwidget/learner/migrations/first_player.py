"""Upgrades from when Fox 1 and a child who was never asked were one player, with no prefix."""

import re

from clockwidget.learner.records import TAB, Records, Upgrade

_FOX = "p1."
_CHOSE_THE_FOX = ("1.player", "1.aside.1.player")
_ANOTHER_OWNER = re.compile(r"(tab\.)?(c[0-9a-f]{8}\.|p\d+\.|device\.)")
_TAB_PLAYER = "tab.device.1.player"


def with_fox_prefixed(stored: Records) -> Records:
    """A device's records, with those that have no prefix given to Fox 1 if a child chose it."""
    tab_is_the_firsts = stored.texts.get(_TAB_PLAYER) == "1"
    if any(name in stored.texts for name in _CHOSE_THE_FOX):
        moved: dict[str, str | None] = {}
        for name, text in stored.texts.items():
            tab = TAB if name.startswith(TAB) else ""
            if not _ANOTHER_OWNER.match(name) and (tab_is_the_firsts or not tab):
                moved |= {name: None, tab + _FOX + name.removeprefix(tab): text}
        return stored.changed(moved)
    if tab_is_the_firsts and f"{_FOX}1.player" not in stored.texts:
        return stored.changed({_TAB_PLAYER: "0"})
    return stored


TAB_PLAYER_FROM_1 = Upgrade(lambda number, key: None if number is None else ["", number])
