"""The lessons, in teaching order. Their wording is in the catalogues, under `lesson.<slug>`."""

from dataclasses import dataclass
from enum import StrEnum

from clockwidget.checks import one_of
from clockwidget.clock.time import Time
from clockwidget.lessons.diagnosis import Mistake
from clockwidget.lessons.figures import (
    Analog,
    Digital,
    Dots,
    Figure,
    Heard,
    Later,
    MinuteMark,
    Moment,
    Near,
    NumberWord,
    Numeral,
    Roman,
    Span,
    Told,
)
from clockwidget.lessons.makers import (
    FIVES,
    ODD_MINUTES,
    Maker,
    afternoon,
    at,
    dots,
    elapsed,
    minute_mark,
    moment,
    one_handed,
    plain,
    roman_dial,
)
from clockwidget.lessons.questions import Choice, HalfDay, Question, Task


class Support(StrEnum):
    """Something on the dial that fades as the child succeeds."""

    SECTOR = "sector"
    MINUTE_RING = "minute_ring"
    AFTERNOON_RING = "afternoon_ring"
    NUMERALS = "numerals"


@dataclass(frozen=True)
class Ask:
    """A kind of question. `pictures` makes the choices when a number's picture is to be picked."""

    task: Task
    figure: Maker
    pictures: Maker | None = None
    step: int = 5


@dataclass(frozen=True)
class Unit:
    """One lesson."""

    number: int  # Codes store it, so it is never changed or reused.
    slug: str
    grade: str
    common_core: str
    england: str
    emblem: Figure  # Its picture in the menu.
    examples: tuple[Question, ...]
    cards: tuple[Maker, ...]  # The game moves through these in equal stretches.
    asks: tuple[Ask, ...]  # Spread evenly between the cards.
    checks: tuple[Ask, ...]
    mistakes: tuple[Mistake, ...]  # Codes store them by position, so a new one goes last.
    supports: tuple[Support, ...] = ()  # In the order in which they fade.
    suits: int = 1

    @property
    def notebook(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"


def _tap(*shown: Figure) -> tuple[Question, ...]:
    return tuple(Question(Task.PILE, figure) for figure in shown)


def _set(figure: Figure, step: int = 5) -> Question:
    return Question(Task.SET, figure, step=step)


def _half_day(time: Time, doing: str) -> Question:
    choices = (Choice(HalfDay(pm=False)), Choice(HalfDay(pm=True)))
    return Question(Task.HALF_DAY, Moment(time, doing, says_half_day=False), choices)


_UNITS = (
    Unit(
        1,
        "numerals",
        grade="K",
        common_core="K.CC.A.3",
        england="Y1",
        emblem=Numeral(7),
        examples=_tap(Numeral(3), Numeral(12), Heard(7)),
        cards=(plain(Numeral), plain(Heard)),
        asks=(Ask(Task.NUMBER, plain(Heard)),) * 2,
        checks=(
            Ask(Task.PILE, plain(Numeral)),
            Ask(Task.NUMBER, plain(Heard)),
            Ask(Task.PILE, plain(Heard)),
            Ask(Task.PICK, plain(Heard), plain(Numeral)),
            Ask(Task.PILE, plain(Heard)),
        ),
        mistakes=(Mistake.LOOK_ALIKES, Mistake.REVERSED_DIGITS),
        suits=2,
    ),
    Unit(
        2,
        "counting",
        grade="K",
        common_core="K.CC.B.4, K.CC.B.5",
        england="Y1",
        emblem=Dots(5),
        examples=_tap(Dots(3), Dots(7, "frames"), Dots(5, "scatter")),
        cards=(dots("dice"), dots("frames"), dots("scatter")),
        asks=(),
        checks=(
            Ask(Task.PILE, dots("dice")),
            Ask(Task.PICK, plain(Numeral), dots("frames")),
            Ask(Task.NUMBER, dots("frames")),
            Ask(Task.PICK, plain(Numeral), dots("dice")),
            Ask(Task.PILE, dots("scatter")),
        ),
        mistakes=(Mistake.MISCOUNT,),
        suits=2,
    ),
    Unit(
        3,
        "number-words",
        grade="K-1",
        common_core="extends K.CC.A.3",
        england="Y1",
        emblem=NumberWord(2),
        examples=_tap(NumberWord(2), NumberWord(7), NumberWord(12)),
        cards=(plain(NumberWord),),
        asks=(Ask(Task.NUMBER, plain(NumberWord)),) * 2,
        checks=(
            Ask(Task.PILE, plain(NumberWord)),
            Ask(Task.PICK, plain(Numeral), plain(NumberWord)),
            Ask(Task.NUMBER, plain(NumberWord)),
            Ask(Task.PICK, plain(Numeral), plain(NumberWord)),
            Ask(Task.PILE, plain(NumberWord)),
        ),
        mistakes=(Mistake.LOOK_ALIKES, Mistake.REVERSED_DIGITS),
        supports=(Support.NUMERALS,),
        suits=2,
    ),
    Unit(
        4,
        "hour-hand",
        grade="1",
        common_core="1.MD.B.3",
        england="Y1",
        emblem=one_handed(Time(4, 10)),
        examples=(*_tap(one_handed(Time(4, 10)), one_handed(Time(4, 50))), _set(Near(Time(8, 30)))),
        cards=(at(one_handed, 0, 10, 15), at(one_handed, 30, 45, 50)),
        asks=(
            Ask(Task.SET, at(Near, 15)),
            Ask(Task.NUMBER, at(one_handed, 45, 50)),
            Ask(Task.SET, at(Near, 45)),
        ),
        checks=(
            Ask(Task.PILE, at(one_handed, 10, 15)),
            Ask(Task.PICK, at(Near, 45)),
            Ask(Task.NUMBER, at(one_handed, 30, 50)),
            Ask(Task.SET, at(Near, 15, 30, 45)),
            Ask(Task.PILE, at(one_handed, 45, 50)),
        ),
        mistakes=(Mistake.NEXT_HOUR, Mistake.WRAP_AT_12),
        supports=(Support.SECTOR,),
    ),
    Unit(
        5,
        "oclock",
        grade="1",
        common_core="1.MD.B.3",
        england="Y1",
        emblem=Analog(Time(3)),
        examples=(*_tap(Analog(Time(3)), Digital(Time(8))), _set(Told(Time(5)))),
        cards=(at(Analog, 0), at(Digital, 0), at(Told, 0)),
        asks=(
            Ask(Task.READ, at(Analog, 0)),
            Ask(Task.SET, at(Digital, 0)),
            Ask(Task.READ, at(Analog, 0)),
        ),
        checks=(
            Ask(Task.READ, at(Analog, 0)),
            Ask(Task.SET, at(Told, 0)),
            Ask(Task.PICK, at(Digital, 0)),
            Ask(Task.PILE, at(Analog, 0)),
            Ask(Task.SET, at(Digital, 0)),
        ),
        mistakes=(Mistake.SWAPPED_HANDS, Mistake.TWELVE_AS_MINUTES),
        supports=(Support.SECTOR,),
    ),
    Unit(
        6,
        "half-past",
        grade="1",
        common_core="1.MD.B.3",
        england="Y1",
        emblem=Analog(Time(2, 30)),
        examples=(*_tap(Analog(Time(2, 30)), Told(Time(9, 30))), _set(Digital(Time(4, 30)))),
        cards=(at(Analog, 30), at(Digital, 30), at(Told, 30), at(Analog, 30)),
        asks=(
            Ask(Task.READ, at(Analog, 30)),
            Ask(Task.SET, at(Digital, 30)),
            Ask(Task.READ, at(Analog, 30)),
        ),
        checks=(
            Ask(Task.READ, at(Analog, 30)),
            Ask(Task.SET, at(Told, 30)),
            Ask(Task.PICK, at(Digital, 30)),
            Ask(Task.PILE, at(Analog, 30)),
            Ask(Task.SET, at(Digital, 30)),
        ),
        mistakes=(
            Mistake.NEXT_HOUR,
            Mistake.PARKED_HOUR_HAND,
            Mistake.WRAP_AT_12,
            Mistake.SWAPPED_HANDS,
        ),
        supports=(Support.SECTOR,),
    ),
    Unit(
        7,
        "fives",
        grade="2",
        common_core="2.MD.C.7",
        england="Y2",
        emblem=MinuteMark(35),
        examples=(*_tap(MinuteMark(15), MinuteMark(0)), _set(Digital(Time(2, 20)))),
        cards=(minute_mark,),
        asks=(
            Ask(Task.READ, at(Analog, 0, *FIVES)),
            Ask(Task.SET, at(Digital, *FIVES)),
            Ask(Task.READ, at(Analog, 0, *FIVES)),
        ),
        checks=(
            Ask(Task.PILE, minute_mark),
            Ask(Task.READ, at(Analog, 0, *FIVES)),
            Ask(Task.SET, at(Digital, *FIVES)),
            Ask(Task.PICK, at(Digital, *FIVES)),
            Ask(Task.READ, at(Analog, 0, *FIVES)),
        ),
        mistakes=(
            Mistake.NUMERAL_AS_MINUTES,
            Mistake.MINUTES_AS_NUMERAL,
            Mistake.FIVES_OFF_BY_ONE,
            Mistake.TWELVE_AS_MINUTES,
        ),
        supports=(Support.MINUTE_RING,),
    ),
    Unit(
        8,
        "quarters",
        grade="2",
        common_core="2.MD.C.7",
        england="Y2",
        emblem=Analog(Time(9, 15)),
        examples=(*_tap(Told(Time(9, 15)), Told(Time(3, 45))), _set(Told(Time(1, 45)))),
        cards=(at(Analog, 15, 45), at(Told, 15, 45), at(Told, 45)),
        asks=(
            Ask(Task.READ, at(Analog, 15, 45)),
            Ask(Task.SET, at(Told, 15, 45)),
            Ask(Task.READ, at(Told, 45)),
        ),
        checks=(
            Ask(Task.READ, at(Analog, 15, 45)),
            Ask(Task.SET, at(Told, 15)),
            Ask(Task.PICK, at(Told, 45)),
            Ask(Task.PILE, at(Told, 45)),
            Ask(Task.SET, at(Told, 45)),
        ),
        mistakes=(
            Mistake.TO_KEEPS_THE_HOUR,
            Mistake.PAST_FOR_TO,
            Mistake.MONEY_QUARTER,
            Mistake.NEXT_HOUR,
        ),
        supports=(Support.SECTOR, Support.MINUTE_RING),
    ),
    Unit(
        9,
        "minutes",
        grade="2-3",
        common_core="2.MD.C.7, 3.MD.A.1",
        england="Y2, Y3",
        emblem=Digital(Time(3, 22)),
        examples=(*_tap(Analog(Time(4, 10)), Analog(Time(2, 50))), _set(Digital(Time(1, 22)), 1)),
        cards=(at(Analog, *FIVES), at(Analog, *ODD_MINUTES)),
        asks=(
            Ask(Task.READ, at(Analog, *FIVES)),
            Ask(Task.SET, at(Digital, *FIVES)),
            Ask(Task.READ, at(Analog, *ODD_MINUTES), step=1),
        ),
        checks=(
            Ask(Task.READ, at(Analog, *FIVES)),
            Ask(Task.PICK, at(Digital, *FIVES)),
            Ask(Task.PILE, at(Analog, *ODD_MINUTES)),
            Ask(Task.READ, at(Analog, *ODD_MINUTES), step=1),
            Ask(Task.SET, at(Digital, *ODD_MINUTES), step=1),
        ),
        mistakes=(
            Mistake.NEXT_HOUR,
            Mistake.NUMERAL_AS_MINUTES,
            Mistake.FIVES_OFF_BY_ONE,
            Mistake.PARKED_HOUR_HAND,
            Mistake.WRAP_AT_12,
        ),
        supports=(Support.SECTOR, Support.MINUTE_RING),
    ),
    Unit(
        10,
        "am-pm",
        grade="2-3",
        common_core="2.MD.C.7 (24 hours is an extension)",
        england="Y3, Y4",
        emblem=Moment(Time(20), "bed"),
        examples=(
            _half_day(Time(7), "breakfast"),
            _half_day(Time(20), "bed"),
            *_tap(Digital(Time(17), 24)),
        ),
        cards=(moment(says_half_day=True), afternoon),
        asks=(
            Ask(Task.HALF_DAY, moment(says_half_day=False)),
            Ask(Task.SET, moment(says_half_day=True)),
            Ask(Task.HALF_DAY, moment(says_half_day=False)),
            Ask(Task.READ, afternoon),
        ),
        checks=(
            Ask(Task.HALF_DAY, moment(says_half_day=False)),
            Ask(Task.PILE, afternoon),
            Ask(Task.READ, afternoon),
            Ask(Task.PICK, afternoon),
            Ask(Task.SET, afternoon),
        ),
        mistakes=(Mistake.MINUS_TEN,),
        supports=(Support.AFTERNOON_RING,),
    ),
    Unit(
        11,
        "elapsed",
        grade="3",
        common_core="3.MD.A.1",
        england="Y3",
        emblem=Later(Time(3, 10), 20),
        examples=(
            *_tap(Later(Time(2, 30), 20), Later(Time(3, 10), 20)),
            _set(Later(Time(5, 15), 30)),
        ),
        cards=(elapsed(Later, crossing=False), *(elapsed(Later, crossing=True),) * 2),
        asks=(
            Ask(Task.DURATION, elapsed(Span, crossing=False)),
            Ask(Task.READ, elapsed(Later, crossing=True)),
            Ask(Task.DURATION, elapsed(Span, crossing=True)),
        ),
        checks=(
            Ask(Task.PILE, elapsed(Later, crossing=True)),
            Ask(Task.READ, elapsed(Later, crossing=True)),
            Ask(Task.DURATION, elapsed(Span, crossing=True)),
            Ask(Task.PICK, elapsed(Later, crossing=False)),
            Ask(Task.SET, elapsed(Later, crossing=True)),
        ),
        mistakes=(Mistake.HUNDRED_MINUTE_HOUR,),
        supports=(Support.MINUTE_RING,),
    ),
    Unit(
        12,
        "roman",
        grade="3",
        common_core="",
        england="Y3",
        emblem=Roman(9),
        examples=_tap(Roman(6), Roman(9), roman_dial(Time(4))),
        cards=(plain(Roman), plain(Roman), at(roman_dial, 0, 30)),
        asks=(
            Ask(Task.NUMBER, plain(Roman)),
            Ask(Task.READ, at(roman_dial, 0)),
            Ask(Task.READ, at(roman_dial, 15, 30)),
        ),
        checks=(
            Ask(Task.PILE, plain(Roman)),
            Ask(Task.PICK, plain(Numeral), plain(Roman)),
            Ask(Task.NUMBER, plain(Roman)),
            Ask(Task.READ, at(roman_dial, 0, 30)),
            Ask(Task.READ, at(roman_dial, 15, 45)),
        ),
        mistakes=(Mistake.ROMAN_ORDER,),
    ),
)

COURSE = {unit.slug: unit for unit in _UNITS}


def unit_named(slug: object) -> Unit:
    return COURSE[one_of("lesson", slug, COURSE)]


def unit_after(unit: Unit) -> Unit | None:
    place = _UNITS.index(unit) + 1
    return _UNITS[place] if place < len(_UNITS) else None
