"""Simulated pupils. Each answers by rules of its own, from what a question puts on the screen.

None of them asks the product for a right answer, or for what a mistake would give.
"""

import random
from collections import Counter

from clockwidget.clock.hands import Hands
from clockwidget.questions.durations import Later, Span
from clockwidget.questions.figure import TimeFigure
from clockwidget.questions.kinds.read import Typed
from clockwidget.questions.numbers import Star
from clockwidget.questions.times import Analog

HOURS = range(1, 13)
FIVES = range(0, 60, 5)


def on_the_dial(hour):
    return (hour - 1) % 12 + 1


class Expert:
    """Has every skill. The others change some of its ways."""

    def __init__(self, seed=0):
        self.luck = random.Random(f"{type(self).__name__} {seed}")
        self.step = None  # The question on the screen.
        self.answered = []  # Earlier questions, whose right answers have been shown.

    def value(self, figure):
        """The number that a numeral, a word or some dots stand for."""
        return figure.value

    def clock(self, short, long):
        """The hour and the minutes, from the hands' angles."""
        return on_the_dial(int(short // 30)), round(long / 6)

    def time(self, figure):
        if isinstance(figure, Analog):
            return self.clock(figure.time.hour_angle, figure.time.minute_angle)
        if isinstance(figure, Later):
            return self.later(figure.start.hour, figure.start.minute, figure.minutes)
        return on_the_dial(figure.time.hour), figure.time.minute

    def later(self, hour, minute, minutes):
        return on_the_dial(hour + (minute + minutes) // 60), (minute + minutes) % 60

    def between(self, start, end):
        return (60 * (end.hour - start.hour) + end.minute - start.minute) % 720

    def hands(self, hour, minute):
        """The angles of the short hand and the long one."""
        return 30 * hour + minute / 2, 6 * minute

    def is_pm(self, moment):
        return moment.time.hour >= 12

    def is_oclock(self, figure):
        return self.time(figure)[1] == 0

    def number(self, figure):
        if isinstance(figure, Star):
            return 13
        if isinstance(figure, Span):
            return self.between(figure.start, figure.end)
        return self.time(figure)[0] if isinstance(figure, TimeFigure) else self.value(figure)

    def choice(self, figure, choices):
        read = self.time if isinstance(figure, TimeFigure) else self.value
        wanted = read(figure)
        same = [place for place, choice in enumerate(choices) if read(choice) == wanted]
        return self.luck.choice(same or range(len(choices)))

    def answer(self, step):
        self.step = step
        match step.kind:
            case "card":
                return min(max(self.number(step.figure), 1), 13)
            case "number":
                return self.number(step.figure)
            case "read":
                hour, minute = self.time(step.figure)
                return Typed(step.blank.hour or str(hour), f"{minute % 100:02}")
            case "set":
                return self._set(step)
            case "choose":
                return self.choice(step.figure, step.choices)
            case "oclock":
                return self.is_oclock(step.figure)
            case "half-day":
                return tuple(map(self.is_pm, step.moments))
        raise AssertionError(f"No pupil knows how to answer a {step.kind} question")

    def _set(self, step):
        """A finger leaves each hand at one of its stops."""
        hour, minute = self.time(step.figure)
        if step.geared:
            return Hands(30 * hour + minute / 2, 6 * minute)
        short, long = self.hands(hour, minute)
        stop = 6 * step.step
        return Hands(7.5 * round(short / 7.5), stop * round(long / stop))


class Slipper(Expert):
    """Has the skill, but one answer in ten is wrong: half near misses, and half wild."""

    def answer(self, step):
        right = super().answer(step)
        return self.wrong(step, right) if self.luck.random() < 0.1 else right

    def wrong(self, step, right):
        luck = self.luck
        off = luck.choice([-1, 1] if luck.random() < 0.5 else range(2, 11))
        match step.kind:
            case "card":
                return on_the_dial(right + off)
            case "number":
                return abs(right + off) if right <= 12 else right + 5 * off
            case "read" if step.hour_given or luck.random() < 0.5:
                return Typed(right.hour, f"{(int(right.minutes) + 5 * off) % 60:02}")
            case "read":
                return Typed(str(on_the_dial(int(right.hour) + off)), right.minutes)
            case "set" if step.geared:
                return Hands(right.hour + 2.5 * off, right.minute + 30 * off)
            case "set" if step.long_hand and not (step.short_hand and luck.random() < 0.5):
                return Hands(right.hour, right.minute + 30 * off)
            case "set":
                return Hands(right.hour + 30 * off, right.minute)
            case "choose":
                return (right + luck.randint(1, 3)) % 4
            case "oclock":
                return not right
        flipped = luck.randrange(len(right))
        return tuple(pm != (place == flipped) for place, pm in enumerate(right))


class AlwaysWrong(Slipper):
    def answer(self, step):
        return self.wrong(step, Expert.answer(self, step))


def commonest(choices):
    """The place of the choice that has the most in common with the others."""
    parts = [
        (c.time.hour, -1 - c.time.minute) if isinstance(c, TimeFigure) else (c.number,)
        for c in choices
    ]
    counts = Counter(part for each in parts for part in each)
    return max(range(len(choices)), key=lambda place: sum(map(counts.get, parts[place])))


def finished_run(run, pupil):
    """After a miss the pupil follows the help, which is what gives the right answer."""
    while not run.finished:
        attempt = run.attempt()
        while not attempt.done:
            follows = attempt.help_needed or run.part == "show"
            attempt = attempt.answered((Expert() if follows else pupil).answer(attempt.step))
        pupil.answered.append(attempt.question)
        run = run.advanced(attempt.outcome)
    return run
