"""Reads the R, T and Q result codes that earlier releases gave. docs/formats.md has the layouts."""

from clockwidget.core.codes import write_code
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.origin import OwnKind
from clockwidget.course.own_result import stand_in
from clockwidget.course.result import Result, Score
from clockwidget.questions.mistakes import Mistake

# A code's lengths without its hyphen, by its first letter. A Q code grows with its mistakes.
LENGTHS = {"R": range(9, 10), "T": range(11, 12), "Q": range(12, 23)}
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
_TAG_LETTERS = 2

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


def read(letter: str, payload: int, course: Course) -> Result:
    """Raises ValueError or LookupError if no release could have written this payload."""
    values = {"level": list(Level).index(Level.CORE), "check_right": 0, "check_asked": 0}
    rest = payload
    for name, bits in _FIELDS[letter].items():
        rest, values[name] = divmod(rest, 1 << bits)
    if letter == "Q":
        tag, kind = divmod(values["lesson"], 4)
        lesson = stand_in(list(OwnKind)[kind], tag, tag_letters=_TAG_LETTERS)
    else:
        lesson = course.with_number(values["lesson"])
    check = Score(values["check_right"], values["check_asked"])
    right, asked, helped = values["right"], values["asked"], values["helped"]
    if not (asked and right + helped <= asked and check.right <= min(right, check.asked) <= asked):
        raise ValueError("The counts don't add up")
    return Result(
        lesson=lesson,
        right=right,
        asked=asked,
        helped=helped,
        mistakes=_by_place(rest) if letter == "Q" else _by_bit(rest, letter, lesson),
        level=list(Level)[values["level"]],
        check=None if letter == "R" else check,
        code=write_code(letter, payload, LENGTHS[letter][0] - 2),
    )


def _by_bit(bits: int, letter: str, lesson: LessonSpec) -> frozenset[Mistake]:
    listed = _R_MISTAKES.get(lesson.number, "").split() if letter == "R" else lesson.mistakes
    return frozenset(Mistake(listed[bit]) for bit in range(bits.bit_length()) if bits >> bit & 1)


def _by_place(packed: int) -> frozenset[Mistake]:
    places = []
    while packed:
        packed, place = divmod(packed, _MISTAKE_PLACES)
        places.append(place)
    if 0 in places or places != sorted(set(places)):
        raise ValueError("The mistakes are out of order")
    return frozenset(list(Mistake)[place - 1] for place in places)
