"""Pupils who have the skill but for one mistake, which they always make."""

from clockwidget.questions.numbers import Dots, Numeral, Roman
from clockwidget.questions.times import TimeInWords
from tests.support.pupils import Expert, on_the_dial


class LookAlikes(Expert):
    def value(self, figure):
        on_the_card = figure is self.step.figure and isinstance(figure, Numeral)
        return (
            {6: 9, 9: 6, 2: 5, 5: 2}.get(figure.value, figure.value)
            if on_the_card
            else figure.value
        )


class ReversedDigits(Expert):
    def number(self, figure):
        number = super().number(figure)
        return int(str(number)[::-1]) if self.step.kind == "number" else number


class Miscount(Expert):
    """Sees up to four dots at a glance."""

    def value(self, figure):
        counted = isinstance(figure, Dots) and figure.value > 4
        return figure.value + (self.luck.choice([-1, 1]) if counted else 0)


class RomanOrder(Expert):
    """Reads IV as VI and IX as XI, by adding whatever the order."""

    def value(self, figure):
        if isinstance(figure, Roman):
            return sum({"I": 1, "V": 5, "X": 10}[letter] for letter in figure.letters)
        return figure.value


class NextHour(Expert):
    """Takes the numeral nearest to the short hand."""

    def clock(self, short, long):
        return on_the_dial(int((short + 15) // 30)), round(long / 6)


class WrapAt12(Expert):
    """Takes the smaller of the two numerals beside the short hand."""

    def clock(self, short, long):
        hour, minute = super().clock(short, long)
        return (min(hour, on_the_dial(hour + 1)) if short % 30 else hour), minute


class SwappedHands(Expert):
    def clock(self, short, long):
        if self.step.kind == "oclock" or self.step.figure.long_hand:
            return on_the_dial(int(long // 30)), 5 * int(short // 30)
        return super().clock(short, long)

    def hands(self, hour, minute):
        return 6 * minute, 30 * hour


class TwelveAsMinutes(Expert):
    def clock(self, short, long):
        hour, minute = super().clock(short, long)
        return hour, (minute or 12) if self.step.kind == "read" else minute


class NumeralAsMinutes(Expert):
    def clock(self, short, long):
        return super().clock(short, long)[0], on_the_dial(round(long / 30))


class MinutesAsNumeral(Expert):
    """Puts the long hand on the numeral with the minutes' name, where there is one."""

    def hands(self, hour, minute):
        short, long = super().hands(hour, minute)
        return short, 30 * minute if minute <= 12 else long


class FivesOffByOne(Expert):
    """Says "five" at the 12."""

    def clock(self, short, long):
        hour, minute = super().clock(short, long)
        return hour, minute + 5

    def hands(self, hour, minute):
        short, long = super().hands(hour, minute)
        return short, long - 30


class ParkedHourHand(Expert):
    def hands(self, hour, minute):
        return 30 * hour, 6 * minute


class _MisreadsWords(Expert):
    def time(self, figure):
        hour, minute = super().time(figure)
        if not isinstance(figure, TimeInWords) or minute not in (15, 45):
            return hour, minute
        return self.quarter_past(hour) if minute == 15 else self.quarter_to(on_the_dial(hour + 1))

    def quarter_past(self, named):
        return named, 15


class ToKeepsTheHour(_MisreadsWords):
    def quarter_to(self, named):
        return named, 45


class PastForTo(_MisreadsWords):
    def quarter_to(self, named):
        return named, 15


class MoneyQuarter(_MisreadsWords):
    def quarter_past(self, named):
        return named, 25

    def quarter_to(self, named):
        return on_the_dial(named - 1), 35


class DayIsAm(Expert):
    def is_pm(self, moment):
        return not 6 <= moment.time.hour < 18


class HundredMinuteHour(Expert):
    """Does sums with times as though they were three-digit numbers."""

    def later(self, hour, minute, minutes):
        if self.step.kind == "set":
            return super().later(hour, minute, minutes)  # The gears do the sum.
        hours, minute = divmod(100 * hour + minute + minutes, 100)
        return on_the_dial(hours), minute

    def between(self, start, end):
        return 100 * ((end.hour - start.hour) % 12) + end.minute - start.minute


MISTAKEN = {
    "look_alikes": LookAlikes,
    "reversed_digits": ReversedDigits,
    "miscount": Miscount,
    "roman_order": RomanOrder,
    "next_hour": NextHour,
    "wrap_at_12": WrapAt12,
    "swapped_hands": SwappedHands,
    "twelve_as_minutes": TwelveAsMinutes,
    "numeral_as_minutes": NumeralAsMinutes,
    "minutes_as_numeral": MinutesAsNumeral,
    "fives_off_by_one": FivesOffByOne,
    "parked_hour_hand": ParkedHourHand,
    "to_keeps_the_hour": ToKeepsTheHour,
    "past_for_to": PastForTo,
    "money_quarter": MoneyQuarter,
    "day_is_am": DayIsAm,
    "hundred_minute_hour": HundredMinuteHour,
}
