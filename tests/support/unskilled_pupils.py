"""Pupils who have every earlier skill but not the lesson's own, and the tricks that they try."""

from clockwidget.questions.durations import Later, Span
from clockwidget.questions.figure import TimeFigure
from clockwidget.questions.numbers import Dots, NumberWord, Numeral, Roman
from clockwidget.questions.times import Analog, HourHandInWords, TimeInWords
from tests.support.pupils import FIVES, HOURS, Expert, commonest, on_the_dial

_WORDS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]

# Whether a figure needs the skill that each lesson adds.
_IS_NEW = {
    "numerals": lambda figure: isinstance(figure, Numeral),
    "counting": lambda figure: isinstance(figure, Dots),
    "number-words": lambda figure: isinstance(figure, NumberWord),
    "hour-hand": lambda figure: True,
    "oclock": lambda figure: True,
    "half-past": lambda figure: figure.time.minute != 0,
    "fives": lambda figure: figure.time.minute % 30 != 0,
    "quarters": lambda figure: isinstance(figure, TimeInWords) and figure.time.minute % 30 != 0,
    "minutes": lambda figure: figure.time.minute % 5 != 0,
    "am-pm": lambda figure: False,  # Only `is_pm` is new.
    "elapsed": lambda figure: True,
    "roman": lambda figure: isinstance(figure, Roman),
}
NUMBER_LESSONS = ("numerals", "counting", "number-words", "roman", "hour-hand")
MINUTE_LESSONS = ("oclock", "half-past", "fives", "quarters", "minutes", "elapsed")


class Guesses(Expert):
    lessons = tuple(_IS_NEW)

    def __init__(self, seed, slug):
        super().__init__(seed)
        self.slug, self.is_new = slug, _IS_NEW[slug]

    def guess_number(self, figure):
        return self.luck.choice(HOURS)

    def guess_hour(self, figure):
        """The hour that is named or shown. For "quarter to", or a time later on, that is wrong."""
        if isinstance(figure, Later):
            return on_the_dial(figure.start.hour)
        hour, minute = super().time(figure)
        return on_the_dial(hour + (isinstance(figure, TimeInWords) and minute == 45))

    def guess_minutes(self, figure):
        return self.luck.choice(range(60) if self.slug == "minutes" else FIVES)

    def value(self, figure):
        return self.guess_number(figure) if self.is_new(figure) else figure.value

    def time(self, figure):
        if self.slug == "hour-hand":
            # The place that the words give is pictured, so it can be copied.
            copied = isinstance(figure, HourHandInWords)
            return super().time(figure) if copied else (self.guess_number(figure), 0)
        if not self.is_new(figure):
            return super().time(figure)
        return self.guess_hour(figure), self.guess_minutes(figure)

    def hands(self, hour, minute):
        """That the short hand moves on with the minutes is what Half past teaches."""
        short, long = super().hands(hour, minute)
        return 30 * hour if self.slug == "half-past" else short, long

    def between(self, start, end):
        return self.guess_minutes(Span(end, super().between(start, end)))

    def is_oclock(self, figure):
        return self.luck.random() < 0.5

    def is_pm(self, moment):
        return self.luck.random() < 0.5


class Eliminates(Guesses):
    """Picks among the piles with room left, or the numbers that haven't come up lately."""

    def _left_over(self):
        if game := getattr(self.step, "game", None):
            return [pile for pile in HOURS if pile not in game.finished_hours]
        lately = {question.figure.number for question in self.answered[-7:]}
        return [number for number in HOURS if number not in lately]

    def guess_number(self, figure):
        return self.luck.choice(self._left_over())

    def guess_hour(self, figure):
        named = super().guess_hour(figure)
        near = [on_the_dial(named + 1 if isinstance(figure, Later) else named - 1), named]
        unsure = isinstance(figure, Later | TimeInWords) and self.slug != "half-past"
        left = [hour for hour in near if hour in self._left_over()]
        return self.luck.choice(left or near) if unsure else named


class PicksWhatChoicesShare(Guesses):
    def choice(self, figure, choices):
        return commonest(choices)


class TapsTheFirstChoice(Guesses):
    def choice(self, figure, choices):
        return 0

    def is_oclock(self, figure):
        return True

    def is_pm(self, moment):
        return False


class RepeatsTheLastAnswer(Guesses):
    def guess_number(self, figure):
        return on_the_dial(self.answered[-1].figure.number)

    def guess_minutes(self, figure):
        times = [q.figure for q in self.answered if isinstance(q.figure, TimeFigure)]
        return times[-1].time.minute

    def is_oclock(self, figure):
        return self.guess_minutes(figure) == 0

    def is_pm(self, moment):
        return [q.figure for q in self.answered if hasattr(q.figure, "doing")][-1].time.pm


class GivesTheHourAlone(Guesses):
    """Gives the same minutes every time, whatever the question."""

    lessons = MINUTE_LESSONS
    minutes = 0

    def guess_minutes(self, figure):
        return self.minutes

    def time(self, figure):
        return super().time(figure)[0], self.minutes

    def is_oclock(self, figure):
        return self.minutes == 0


class AlwaysGives15(GivesTheHourAlone):
    minutes = 15


class AlwaysGives30(GivesTheHourAlone):
    minutes = 30


class AlwaysGivesQuarterTo(GivesTheHourAlone):
    """Always goes back a quarter from the hour that is named."""

    minutes = 45

    def guess_hour(self, figure):
        hour = super().guess_hour(figure)
        return on_the_dial(hour - 1) if isinstance(figure, TimeInWords) else hour


class CopiesTheLongHand(Guesses):
    """Types the numeral that it points at, and points it as the last clock's was."""

    lessons = MINUTE_LESSONS

    def guess_minutes(self, figure):
        if isinstance(figure, Analog):
            return on_the_dial(round(figure.time.minute / 5))
        if isinstance(figure, Later | Span):
            return figure.start.minute
        clocks = [q.figure for q in self.answered if isinstance(q.figure, Analog)]
        return clocks[-1].time.minute if clocks else 0


class TossesForIt(Guesses):
    """Has noticed which two answers the lesson has, but can't tell when each is right."""

    lessons = ("half-past", "quarters")

    def time(self, figure):
        hour = Expert.time(self, figure)[0]
        if self.slug == "half-past":
            return hour, self.luck.choice([0, 30])
        if not self.is_new(figure):
            return super().time(figure)
        named = self.guess_hour(figure)
        return self.luck.choice([(named, 15), (on_the_dial(named - 1), 45)])


class RoundsToAFive(Guesses):
    lessons = ("minutes",)

    def guess_minutes(self, figure):
        return 5 * round(figure.time.minute / 5) % 60


class CopiesTheLength(Guesses):
    """Gives the last number of minutes on the card."""

    lessons = ("elapsed",)

    def guess_minutes(self, figure):
        return figure.end.minute if isinstance(figure, Span) else figure.minutes


class AddsWithoutCarrying(Guesses):
    """Adds or subtracts the minutes, and leaves the hour alone."""

    lessons = ("elapsed",)

    def guess_minutes(self, figure):
        if isinstance(figure, Span):
            return abs(figure.end.minute - figure.start.minute)
        return figure.start.minute + figure.minutes


class Estimates(Guesses):
    """Sees up to six dots on a die, and four otherwise. Any more it judges to within two."""

    lessons = ("counting",)

    def guess_number(self, figure):
        at_a_glance = figure.value <= (6 if figure.pattern == "dice" else 4)
        return figure.value + (0 if at_a_glance else self.luck.randint(-2, 2))


class GoesByTheFirstLetter(Guesses):
    lessons = ("number-words", "roman")

    def looks(self, name):
        return name[0]

    def guess_number(self, figure):
        names = _ROMAN if self.slug == "roman" else _WORDS
        seen = self.looks(names[figure.value - 1])
        return self.luck.choice([n for n in HOURS if self.looks(names[n - 1]) == seen])


class GoesByTheLength(GoesByTheFirstLetter):
    def looks(self, name):
        return len(name)


class TakesTheNearestNumeral(Guesses):
    lessons = ("hour-hand",)
    back = 0

    def guess_number(self, figure):
        return on_the_dial(int((figure.time.hour_angle + 15) // 30) - self.back)


class TakesTheNumeralBeforeTheNearest(TakesTheNearestNumeral):
    back = 1


class TakesDarkForPm(Guesses):
    lessons = ("am-pm",)

    def is_pm(self, moment):
        return not 6 <= moment.time.hour < 18


class TakesSmallHoursForPm(Guesses):
    lessons = ("am-pm",)

    def is_pm(self, moment):
        return moment.time.hour % 12 <= 6


class AlwaysGivesPm(Guesses):
    lessons = ("am-pm",)

    def is_pm(self, moment):
        return True


def _with_subclasses(kind):
    return [kind, *(each for sub in kind.__subclasses__() for each in _with_subclasses(sub))]


def unskilled(slug):
    """The plain guesser, and then each trick that this lesson invites."""
    return [kind for kind in _with_subclasses(Guesses) if slug in kind.lessons]
