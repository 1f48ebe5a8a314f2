"""How hard a lesson's questions are."""

from enum import StrEnum

from clockwidget.core.checks import one_of


class Level(StrEnum):
    """Result codes store a level by its place here."""

    SUPPORT = "support"
    CORE = "core"
    CHALLENGE = "challenge"


def level_named(name: object) -> Level:
    return Level(one_of("level", name, map(str, Level)))
