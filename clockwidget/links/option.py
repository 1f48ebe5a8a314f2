"""How a link option is declared. One declaration drives links, the command's flag and the desk."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, NamedTuple

from clockwidget.core.checks import on_or_off, one_of
from clockwidget.course.lesson import Course

MAX_TEXT = 300
ON_OR_OFF = ("on", "off")
# In `Option.at_desk`, these stand for several destinations.
EVERY_ACTIVITY, EVERY_LESSON = "*", "*lesson"


class Offer(NamedTuple):
    """What a link can name."""

    destinations: Collection[str]
    course: Course


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True, kw_only=True)
class Option:
    name: str  # In a link, and after the `--` of a flag.
    default: Any = None  # What a link means when it leaves the option out.
    values: Collection[object] | Callable[[Offer], Collection[object]] = ()
    read: Callable[[str], Any] | None = None  # For text that isn't just one of `values`.
    write: Callable[[Any], str] = _as_text
    help: str | None = ""  # For the flag, whose help also lists `values`. None means no flag.

    for_groups: bool = False  # The links for tomorrow's groups carry it too.
    on_cards: bool = False  # A player card's link carries it too.
    tells_links_apart: bool = True  # A link that differs in it doesn't reopen the last screen.

    at_desk: tuple[str, ...] = ()  # The destinations for which the desk shows its field.
    not_at_desk: tuple[str, ...] = ()
    desk_row: int = 99  # A lower one comes first in the form.
    desk_default: Any = None  # What the field starts with, if that isn't `default`.
    desk_labels: str = "desk.{name}_{value}"  # The wording's key for each of `values`.
    limit: int = MAX_TEXT  # Characters, in the desk's field.

    def allowed(self, offer: Offer) -> Collection[object]:
        return self.values(offer) if callable(self.values) else self.values

    def parse(self, text: str, offer: Offer) -> Any:
        if self.read:
            return self.read(text)
        if self.values == ON_OR_OFF:
            return on_or_off(self.name, text)
        return one_of(self.name, text, self.allowed(offer))


def option(default: Any = None, **details: Any) -> Any:
    """A dataclass field that is a link option. `details` are those of `Option`."""
    declared = Option(**{"name": "", "default": default, **details})
    return field(default=default, metadata={"option": declared})


@cache
def options_of(kind: type) -> Mapping[str, Option]:
    """A dataclass's options, by field. One with no name of its own takes its field's."""
    declared = {f.name: f.metadata["option"] for f in fields(kind) if "option" in f.metadata}
    return {
        name: replace(each, name=each.name or name.replace("_", "-"))
        for name, each in declared.items()
    }


def parsed_fields(kind: type, typed: Mapping[str, str], offer: Offer) -> dict[str, Any]:
    """Values for a dataclass's fields, from texts by option name. A blank one is left out."""
    return {
        name: each.parse(text, offer)
        for name, each in options_of(kind).items()
        if (text := typed.get(each.name, "").strip())
    }


def written_options(holder: object, also: Collection[str] = ()) -> dict[str, str]:
    """Texts by option name, for the options that differ from their defaults or are in `also`."""
    kind: type = type(holder)
    return {
        each.name: each.write(getattr(holder, name))
        for name, each in options_of(kind).items()
        if getattr(holder, name) != each.default or each.name in also
    }
