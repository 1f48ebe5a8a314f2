"""The best stars in each lesson, and the code that carries them to another device."""

from dataclasses import dataclass

from clockwidget.checks import quoted
from clockwidget.lessons.codes import read_code, write_code
from clockwidget.lessons.course import COURSE, Unit
from clockwidget.lessons.result import STAR_PERCENTS

MAX_STARS = len(STAR_PERCENTS)

_VERSION_1 = "P"
_STATES = MAX_STARS + 2  # Not finished, or finished with 0 to 3 stars.


@dataclass(frozen=True)
class Progress:
    """Every (slug, stars) ever earned. It only grows, so merging two can lose nothing."""

    earned: frozenset[tuple[str, int]] = frozenset()

    def stars(self, unit: Unit) -> int | None:
        """The best so far, or None for a lesson that was never finished."""
        return max((stars for slug, stars in self.earned if slug == unit.slug), default=None)

    def __or__(self, other: "Progress") -> "Progress":
        return Progress(self.earned | other.earned)

    def with_stars(self, unit: Unit, stars: int) -> "Progress":
        return Progress(self.earned | {(unit.slug, stars)})

    @property
    def suggested(self) -> Unit:
        """The first lesson with no star from the furthest one reached, or else the weakest."""
        units = list(COURSE.values())
        reached = max(
            (i for i, unit in enumerate(units) if self.stars(unit) is not None), default=0
        )
        return min(units[reached:] + units[:reached], key=lambda unit: self.stars(unit) or 0)

    @property
    def code(self) -> str:
        """One base-5 digit for each lesson, so the code grows only when the course does."""
        payload = sum(
            (stars + 1) * _STATES ** (unit.number - 1)
            for unit in COURSE.values()
            if (stars := self.stars(unit)) is not None
        )
        return write_code(_VERSION_1, payload, 6)

    @classmethod
    def parse(cls, text: str) -> "Progress":
        payload = read_code(text, "progress", _VERSION_1, range(8, 20))
        if payload >= _STATES ** max(unit.number for unit in COURSE.values()):
            raise ValueError(f"{quoted(text)} is not a progress code: a character is mistyped")
        states = {
            slug: payload // _STATES ** (u.number - 1) % _STATES for slug, u in COURSE.items()
        }
        return cls(frozenset((slug, state - 1) for slug, state in states.items() if state))
