"""A number line of time, with its flags and jumps. The line itself lies along y = 0."""

import math
from dataclasses import dataclass
from itertools import accumulate, pairwise

from clockwidget.clock.numerals import signed_minutes
from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.outlined import disc, patch, stroke
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Path, Picture, Shape, line

LENGTH = 860
_TAG_WIDTH = 128
_MOST_SINGLY, _MOST_IN_FIVES, _MOST_NAMED = 150, 330, 390  # Minutes on the whole line.
_NARROWEST_LABELLED = 30  # Units across a jump.

# The marker's tip is the picture's middle, so that a pose names the spot on the line.
MARKER = Picture(
    100,
    250,
    (
        patch(
            "M0 -4C-14 -36 -38 -52 -38 -80C-38 -132 38 -132 38 -80C38 -52 14 -36 0 -4Z", theme.RED
        ),
        disc(0, -80, 14, theme.PAPER),
    ),
)


@dataclass(frozen=True)
class NumberLine:
    start: Time  # Its minutes are a multiple of five.
    minutes: int
    single_minutes: bool = False
    hours: int = 12  # Or 24, for how its times are written.

    @classmethod
    def around(cls, start: Time, minutes: int, hours: int = 12) -> "NumberLine":
        """A line for these minutes from `start`, whose ends give neither time away."""
        stride = 5 if minutes < 20 else 30  # Of the line's ends. A short span gets a short line.
        begins = start - (start.minute % stride or stride)
        length = math.ceil((start - begins + minutes + 1) / stride) * stride
        return cls(begins, length, bool(start.minute % 5 or minutes % 5), hours)

    def x(self, time: Time) -> float:
        return round(((time - self.start) / self.minutes - 0.5) * LENGTH, 1)

    def shapes(self) -> tuple[Shape, ...]:
        """A mark every five minutes. Each o'clock has a tall one, with its time under it.

        A line of many hours has only as many marks and times as there is room for.
        """
        times = [self.start + along for along in range(self.minutes + 1)]

        def marks(which: list[Time], half: float) -> str:
            return "".join(line((self.x(time), -half), (self.x(time), half)) for time in which)

        oclocks = [time for time in times if time.minute == 0]
        named = oclocks[:: math.ceil(self.minutes / _MOST_NAMED)]
        fives = times[::5] if self.minutes <= _MOST_IN_FIVES else oclocks
        singles = stroke(marks(times, 9), theme.SOFT_INK, 2.5)
        return (
            *([singles] if self.single_minutes and self.minutes <= _MOST_SINGLY else []),
            stroke(line((-LENGTH / 2 - 24, 0), (LENGTH / 2 + 24, 0)) + marks(fives, 20), width=6),
            *([stroke(marks(oclocks, 32), theme.HOUR, 9)] if oclocks else []),
            *(self.label(time, theme.HOUR) for time in named),
        )

    def label(self, time: Time, colour: str = theme.INK) -> Shape:
        return Label(time.digits(self.hours), self.x(time), 66, size=46, fill=colour, fit=124)

    def tag(self, time: Time, text: str, *, asked: bool = False, aside: float = 0) -> Shape:
        """A tag that hangs under a time's place on the line, or a little `aside` from it."""
        fill, edge = (theme.GLOW, theme.GOLD_DARK) if asked else (theme.CREAM, theme.INK)
        hung = (
            Circle(0, 0, 13, fill=theme.GOLD, stroke=theme.INK, stroke_width=4),
            Box(aside, 134, _TAG_WIDTH, 66, radius=16, fill=fill, stroke=edge, stroke_width=4),
            Path("M-13 101L0 86L13 101Z", fill=edge),
            Label(text, aside, 134, size=46, fill=theme.INK, fit=112),
        )
        return Group(hung, self.x(time))

    def tag_pair(self, start: Time, end: Time) -> list[Shape]:
        """Tags for two times, which move apart if they would overlap."""
        aside = max(0, (_TAG_WIDTH + 4 - (self.x(end) - self.x(start))) / 2)
        return [
            self.tag(start, start.digits(self.hours), aside=-aside),
            self.tag(end, end.digits(self.hours), aside=aside),
        ]

    def jumps(self, origin: Time, jumps: tuple[int, ...]) -> list[Shape]:
        """An arc for each jump. A jump back is higher, so that it hides no jump on."""
        landings = [self.x(origin + gone) for gone in accumulate(jumps, initial=0)]
        return [_jump(*ends, jump) for ends, jump in zip(pairwise(landings), jumps, strict=True)]


def on_paper(width: float, height: float, *shapes: Shape) -> Picture:
    """Shapes on a pale panel, for the screen."""
    panel = Box(
        0, 0, width - 4, height - 4, radius=30, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=3
    )
    return Picture(width, height, (panel, *shapes))


def _jump(begins: float, ends: float, minutes: int) -> Shape:
    across, forward = abs(ends - begins), minutes > 0
    colour = theme.MINUTE if forward else theme.PLUM
    height = min(22 + across / 2.6, 110) * (1 if forward else 1.3)
    bend = f"{-4 / 3 * height - 8:.0f}"
    curve = stroke(f"M{begins} -8C{begins} {bend} {ends} {bend} {ends} -14", colour, 6)
    if across < _NARROWEST_LABELLED:
        return curve
    head = Path(f"M{ends} -4L{ends - 13} -28L{ends + 11} -30Z", fill=colour)
    label = Label(
        f"+{minutes // 60} h" if minutes > 60 and minutes % 60 == 0 else signed_minutes(minutes),
        (begins + ends) / 2,
        -height - 40,
        size=46,
        fill=colour,
        fit=max(across - 4, 44),
    )
    return Group((curve, head, label))
