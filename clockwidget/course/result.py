"""A finished lesson, and its code for the teacher. docs/formats.md has the layout."""

from dataclasses import dataclass
from typing import NamedTuple

from clockwidget.core.codes import mistyped, read_code, write_code
from clockwidget.course.lesson import Course, LessonSpec, Level
from clockwidget.course.own_result import own_number, stand_in
from clockwidget.questions.mistakes import Mistake

STAR_PERCENTS = (60, 75, 90)
CHECK_PERCENT = 75
# A code's lengths without its hyphen, by its first letter. A Q code grows with its mistakes.
CODE_LENGTHS = {"R": range(9, 10), "T": range(11, 12), "Q": range(12, 23)}

# The bits in each field of a code, lowest first. The mistakes take the rest.
_FIELDS = {
    "R": {"lesson": 5, "right": 5, "asked": 5, "helped": 5},
    "T": {
        "lesson": 6,
        "right": 7,
        "asked": 7,
        "helped": 7,
        "level": 2,
        "check_right": 4,
        "check_asked": 4,
    },
    "Q": {
        "lesson": 12,
        "right": 7,
        "asked": 7,
        "helped": 7,
        "level": 2,
        "check_right": 7,
        "check_asked": 7,
    },
}
_MISTAKE_PLACES = 64  # A Q code names each mistake by its place in the whole list, from 1.
MAX_LESSON_NUMBER = 63
MAX_CHECKS = 15
MAX_MISTAKES = 8

# What each bit of an R code means, by the lesson's number.
_R_MISTAKES = {
    1: "look_alikes reversed_digits",
    2: "miscount",
    3: "look_alikes reversed_digits",
    4: "next_hour wrap_at_12",
    5: "swapped_hands twelve_as_minutes",
    6: "next_hour parked_hour_hand wrap_at_12 swapped_hands",
    7: "numeral_as_minutes minutes_as_numeral fives_off_by_one twelve_as_minutes",
    8: "to_keeps_the_hour past_for_to money_quarter next_hour",
    9: "next_hour numeral_as_minutes fives_off_by_one parked_hour_hand wrap_at_12",
    10: "minus_ten",
    11: "hundred_minute_hour",
    12: "roman_order",
}


class Score(NamedTuple):
    right: int
    asked: int


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a child did in one lesson.

    Of the questions `asked`, some were `right` at the first try, and some were `helped` by a hint.
    `check` is the part of that score which was unaided. An R code doesn't hold it.
    """

    lesson: LessonSpec
    right: int
    asked: int
    helped: int
    mistakes: frozenset[Mistake]
    level: Level = Level.CORE
    check: Score | None = None

    @property
    def passed_check(self) -> bool:
        return not self.check or self.check.right * 100 >= CHECK_PERCENT * self.check.asked

    @property
    def separate_check(self) -> Score | None:
        """The check's score, if it is only a part of the whole. In a quiz or a test it isn't."""
        return self.check if self.check and 0 < self.check.asked < self.asked else None

    @property
    def stars(self) -> int:
        earned = sum(self.right * 100 >= percent * self.asked for percent in STAR_PERCENTS)
        return earned if self.passed_check else 0

    @property
    def is_weak(self) -> bool:
        """Whether the child should practise before going on."""
        return self.stars == 0 or (self.stars == 1 and bool(self.mistakes))

    @property
    def code(self) -> str:
        origin = self.lesson.origin
        letter = "Q" if origin else "R" if self.check is None else "T"
        check_right, check_asked = self.check or (0, 0)
        values = {
            "lesson": own_number(origin) if origin else self.lesson.number,
            "right": self.right,
            "asked": self.asked,
            "helped": self.helped,
            "level": list(Level).index(self.level),
            "check_right": check_right,
            "check_asked": check_asked,
        }
        payload = _packed_mistakes(self.mistakes, letter, self.lesson)
        for name, bits in reversed(_FIELDS[letter].items()):
            payload = payload << bits | values[name]
        return write_code(letter, payload, CODE_LENGTHS[letter][0] - 2)

    @classmethod
    def parse(cls, text: str, course: Course) -> "Result":
        letter, payload = read_code(text, "result_code", CODE_LENGTHS)
        values = {"level": list(Level).index(Level.CORE), "check_right": 0, "check_asked": 0}
        for name, bits in _FIELDS[letter].items():
            payload, values[name] = divmod(payload, 1 << bits)
        lesson = stand_in(values["lesson"]) if letter == "Q" else course.numbered(values["lesson"])
        check = Score(values["check_right"], values["check_asked"])
        right, asked, helped = values["right"], values["asked"], values["helped"]
        adds_up = right + helped <= asked and check.right <= min(right, check.asked) <= asked
        if not (lesson and asked and adds_up and values["level"] < len(Level)):
            raise mistyped(text, "result_code")
        mistakes = _unpacked_mistakes(payload, letter, lesson)
        if _packed_mistakes(mistakes, letter, lesson) != payload:
            raise mistyped(text, "result_code")
        return cls(
            lesson=lesson,
            right=right,
            asked=asked,
            helped=helped,
            mistakes=mistakes,
            level=list(Level)[values["level"]],
            check=None if letter == "R" else check,
        )


def _packed_mistakes(mistakes: frozenset[Mistake], letter: str, lesson: LessonSpec) -> int:
    if letter == "Q":
        places = [place for place, mistake in enumerate(Mistake, 1) if mistake in mistakes]
        return sum(place * _MISTAKE_PLACES**n for n, place in enumerate(places[:MAX_MISTAKES]))
    listed = _listed_mistakes(letter, lesson)
    return sum(1 << bit for bit, mistake in enumerate(listed) if mistake in mistakes)


def _unpacked_mistakes(packed: int, letter: str, lesson: LessonSpec) -> frozenset[Mistake]:
    if letter == "Q":
        places = {packed // _MISTAKE_PLACES**n % _MISTAKE_PLACES for n in range(MAX_MISTAKES)}
        return frozenset(mistake for place, mistake in enumerate(Mistake, 1) if place in places)
    return frozenset(
        m for bit, m in enumerate(_listed_mistakes(letter, lesson)) if packed >> bit & 1
    )


def _listed_mistakes(letter: str, lesson: LessonSpec) -> tuple[Mistake, ...]:
    if letter == "R":
        return tuple(map(Mistake, _R_MISTAKES.get(lesson.number, "").split()))
    return lesson.mistakes
