"""Questions, the answers that a child can give, and how an answer is judged."""

from dataclasses import dataclass
from enum import StrEnum

from clockwidget.clock.hands import Hands, gap, turn_between
from clockwidget.clock.time import Time
from clockwidget.lessons.figures import Elapsed, Figure, Near, TimeFigure

HOUR_TOLERANCE = 11  # Degrees: about a fingertip, at the end of the short hand on a tablet.
ON_A_NUMERAL = 3


class Task(StrEnum):
    PILE = "pile"  # Tap the pile, or the numeral on the dial.
    NUMBER = "number"  # Choose among numerals.
    READ = "read"  # Choose among digital times.
    PICK = "pick"  # Choose among pictures.
    SET = "set"  # Move the hands.
    DURATION = "duration"
    HALF_DAY = "half_day"


@dataclass(frozen=True)
class Number:
    """A number or a pile."""

    value: int


@dataclass(frozen=True)
class Digits:
    """A digital time as a child might give it, so `5:60` is possible."""

    hour: int
    minute: int

    @classmethod
    def of(cls, time: Time) -> "Digits":
        return cls(time.dial_hour, time.minute)

    def __str__(self) -> str:
        return f"{self.hour}:{self.minute:02}"


@dataclass(frozen=True)
class Duration:
    minutes: int


@dataclass(frozen=True)
class HalfDay:
    pm: bool


Answer = Number | Digits | Duration | HalfDay | Hands


@dataclass(frozen=True)
class Choice:
    """An answer on offer, shown as its `figure` if it has one, and otherwise as text."""

    answer: Answer
    figure: Figure | None = None


@dataclass(frozen=True)
class Question:
    """A task about a figure. `step` is the minutes between the long hand's stops."""

    task: Task
    figure: Figure
    choices: tuple[Choice, ...] = ()
    step: int = 5

    @property
    def time(self) -> Time | None:
        return self.figure.time if isinstance(self.figure, TimeFigure) else None

    @property
    def wants_hands(self) -> bool:
        return self.time is not None and self.task in (Task.SET, Task.PICK)

    @property
    def minute_hand(self) -> bool:
        """Whether the long hand is part of the answer."""
        return not isinstance(self.figure, Near)

    @property
    def right_answer(self) -> Answer:
        if self.task is Task.DURATION and isinstance(self.figure, Elapsed):
            return Duration(self.figure.minutes)
        if self.time is None or self.task in (Task.PILE, Task.NUMBER):
            return Number(self.figure.pile)
        if self.task is Task.HALF_DAY:
            return HalfDay(self.time.pm)
        return Hands.at(self.time) if self.wants_hands else Digits.of(self.time)

    def is_right(self, answer: Answer) -> bool:
        if self.time is not None and self.wants_hands and isinstance(answer, Hands):
            return self.minute_hand_is_at(answer, self.time.minute) and _hour_hand_shows(
                answer.hour, self.time
            )
        return answer == self.right_answer

    def minute_hand_is_at(self, hands: Hands, minute: int) -> bool:
        """Whether the long hand is nearer to this minute than to any other of its stops."""
        return not self.minute_hand or gap(hands.minute, minute * 6) < self.step * 3


def is_parked(angle: float, time: Time) -> bool:
    """Whether the short hand sits on a numeral when it should be well between two."""
    on_its_own, on_the_next = (
        gap(angle, (time.hour + later) * 30) <= ON_A_NUMERAL for later in (0, 1)
    )
    return time.minute >= 15 and (on_its_own or (on_the_next and time.minute <= 45))


def _hour_hand_shows(angle: float, time: Time) -> bool:
    into_hour = turn_between(time.dial_hour * 30, angle)
    in_this_hour = time.minute < 10 or -ON_A_NUMERAL <= into_hour <= 30 + ON_A_NUMERAL
    close = gap(angle, time.hour_angle) <= HOUR_TOLERANCE
    return close and in_this_hour and not is_parked(angle, time)
