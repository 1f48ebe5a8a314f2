"""Charts. Each has its own pale background, so it reads the same in any theme."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from clockwidget.drawing import theme
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.shapes import (
    Align,
    Box,
    Circle,
    Group,
    Label,
    Path,
    Picture,
    Point,
    Shape,
    line,
)
from clockwidget.language.catalogue import Catalogue

WIDTH, HEIGHT = 1000, 480
TALLY_PLACES = 200

_LEFT, _RIGHT, _TOP, _BOTTOM = -390, 440, -150, 150
_PALE_BAR = "#9db8dd"


@dataclass(frozen=True)
class _Axes:
    """Maps data onto the plot. The vertical axis is a share, from zero up to `top`."""

    low: float
    high: float
    top: float

    def at(self, x: float, share: float) -> Point:
        across = (x - self.low) / (self.high - self.low)
        y = _BOTTOM + share / self.top * (_TOP - _BOTTOM)
        return round(_LEFT + across * (_RIGHT - _LEFT), 1), round(y, 1)

    def frame(self, title: str, caption: str, ticks: Mapping[float, str]) -> list[Shape]:
        shapes = _panel(title)
        for share in (0, self.top / 2, self.top):
            y = self.at(self.low, share)[1]
            shapes.append(Path(line((_LEFT, y), (_RIGHT, y)), stroke=theme.EDGE, stroke_width=1.5))
            shapes.append(
                Label(
                    f"{share * 100:.3g}%",
                    _LEFT - 14,
                    y,
                    size=26,
                    fill=theme.SOFT_INK,
                    fit=84,
                    align="right",
                    bold=False,
                )
            )
        shapes += [
            Label(
                text,
                self.at(x, 0)[0],
                _BOTTOM + 28,
                size=26,
                fill=theme.SOFT_INK,
                fit=110,
                bold=False,
            )
            for x, text in ticks.items()
        ]
        return [*shapes, Label(caption, 25, _BOTTOM + 64, size=26, fill=theme.SOFT_INK, fit=800)]

    def bar(self, x: float, share: float, colour: str) -> Shape:
        middle, top = self.at(x, share)
        width = max(1, 0.8 * (_RIGHT - _LEFT) / (self.high - self.low))
        return Box(middle, (top + _BOTTOM) / 2, width, _BOTTOM - top, radius=0, fill=colour)


def rate_chart(
    trail: Sequence[tuple[int, int]],
    exact: Fraction | None,
    wording: Catalogue,
    guess: float | None = None,
) -> Picture:
    """The running win rate, with ten times as many games at each mark."""
    decades = max(1, math.log10(trail[-1][0] if trail else 1))
    rates = [(math.log10(games), wins / games) for games, wins in trail]
    # The first few games swing too wildly to set the scale, so they may run off the top.
    later = (rate for _, rate in rates[len(rates) // 4 :])
    top = max(float(exact or 0) * 2, (guess or 0) * 1.15, 0.1, *later)
    axes = _Axes(0, decades, min(1, _round_up(top)))
    marks = range(0, int(decades) + 1, 1 if decades < 7 else 3)
    shapes = axes.frame(
        wording("chart.rate"), wording("chart.games"), {d: wording.count(10**d) for d in marks}
    )
    if rates:
        shapes += _rate_curve(axes, rates)
    if guess is not None:
        shapes += _dashed_level(axes, guess, wording("chart.guess"), theme.PLUM, "center")
    if exact is not None:
        name = str(exact) if exact.denominator < 100 else f"{float(exact):.1%}"
        shapes += _dashed_level(
            axes, float(exact), wording("chart.exact", chance=name), theme.CLAY, "right"
        )
    return Picture(WIDTH, HEIGHT, tuple(shapes))


def lengths_chart(
    lengths: Sequence[int], exact: Mapping[int, Fraction], wording: Catalogue
) -> Picture:
    """Bars for the cards that the games turned, and a line for the exact chances."""
    games, size = max(1, sum(lengths)), len(lengths) - 1
    axes = _Axes(
        0, size + 1, min(1, _round_up(max(max(lengths) / games, *map(float, exact.values()))))
    )
    ticks = {float(k): str(k) for k in (1, *range(13, size + 1, 13))}
    shapes = axes.frame(wording("chart.lengths"), wording("chart.cards"), ticks)
    shapes += [axes.bar(k, count / games, _PALE_BAR) for k, count in enumerate(lengths) if count]
    points = [axes.at(k, float(chance)) for k, chance in exact.items()]
    shapes += [
        Path(line(*points), stroke=theme.CLAY, stroke_width=3),
        *(Circle(*p, 5, fill=theme.CLAY) for p in points),
    ]
    shapes += [
        Box(_LEFT + 30, _TOP + 34, 26, 26, radius=0, fill=_PALE_BAR),
        _legend(wording("chart.played"), _TOP + 34),
        Circle(_LEFT + 30, _TOP + 74, 7, fill=theme.CLAY),
        _legend(wording("chart.exact_curve"), _TOP + 74),
    ]
    return Picture(WIDTH, HEIGHT, tuple(shapes))


def luck_chart(
    games: int, wins: int, chance: Fraction, ordinary: range, wording: Catalogue
) -> Picture:
    """How often each number of wins comes up, with an arrow at the class's own."""
    margin = max(2, len(ordinary) // 2)
    counts = range(max(0, ordinary[0] - margin), min(games, ordinary[-1] + margin) + 1)
    shares = {count: _binomial(games, count, float(chance)) for count in counts}
    span = range(min(counts[0], wins), max(counts[-1], wins) + 1)
    axes = _Axes(span[0] - 1, span[-1] + 1, min(1, _round_up(max(shares.values()) * 1.3)))
    ticks = {float(count): wording.count(count) for count in span[:: 1 + len(span) // 9]}
    title = wording("chart.luck", count=games, games=wording.count(games))
    shapes = axes.frame(title, wording("chart.wins"), ticks)
    shapes += [
        axes.bar(n, share, theme.FELT if n in ordinary else theme.EDGE)
        for n, share in shares.items()
    ]
    x, y = axes.at(wins, max(shares.values()))
    foot = axes.at(wins, shares.get(wins, 0))[1]
    shapes += [
        Path(line((x, y - 20), (x, foot - 20)), stroke=theme.CLAY, stroke_width=5),
        Group((Path("M0 -4L-14 -28L14 -28Z", fill=theme.CLAY),), x, foot),
        Label(
            wording("chart.you", wins=wording.count(wins)),
            min(x, _RIGHT - 30),
            y - 46,
            size=28,
            fill=theme.CLAY,
            fit=160,
        ),
    ]
    return Picture(WIDTH, HEIGHT, tuple(shapes))


_WIN = (Circle(0, 0, 19, fill=theme.GOLD), icon_shape("trophy", 0, 0, size=27, colour=theme.INK))


def tally_chart(outcomes: Sequence[bool], title: str) -> Picture:
    """A cup for each win, and a grey card for each loss."""
    shapes = _panel(title)
    for place, won in enumerate(outcomes):
        x, y = (place % 25 - 12) * 38, place // 25 * 47 - 132
        win = Group(_WIN, x, y)
        shapes.append(
            win
            if won
            else Path(
                f"M{x - 12} {y - 16}L{x + 12} {y - 16}L{x + 12} {y + 16}L{x - 12} {y + 16}Z",
                fill="#aab3bd",
            )
        )
    return Picture(WIDTH, HEIGHT, tuple(shapes))


def hundred_square(wins: int) -> Picture:
    """A hundred dots, with this many in gold."""
    places = [(n % 10 * 30 - 135, n // 10 * 30 - 135) for n in range(100)]
    dots = (
        *(
            Circle(x, y, 13, fill=theme.GOLD, stroke=theme.GOLD_DARK, stroke_width=2)
            for x, y in places[:wins]
        ),
        *(Circle(x, y, 6, fill="#aab3bd") for x, y in places[wins:]),
    )
    return Picture(
        320, 320, (Box(0, 0, 320, 320, radius=18, fill=theme.PAPER), *dots), close_up=True
    )


def bar_chart(title: str, bars: Sequence[tuple[str, int]]) -> Picture:
    """Named counts, one to a row."""
    height = 100 + 52 * len(bars)
    shapes = _panel(title, height)
    most = max(count for _, count in bars)
    for row, (name, count) in enumerate(bars):
        y, length = 108 + 52 * row - height / 2, 440 * count / most
        shapes += [
            Label(name, -60, y, size=26, fill=theme.INK, fit=410, align="right", bold=False),
            Box(length / 2 - 44, y, length, 34, radius=4, fill=theme.FELT),
            Label(str(count), length - 32, y, size=28, fill=theme.INK, fit=80, align="left"),
        ]
    return Picture(WIDTH, height, tuple(shapes))


def _legend(text: str, y: float) -> Shape:
    return Label(text, _LEFT + 56, y, size=26, fill=theme.INK, fit=300, align="left", bold=False)


def _panel(title: str, height: float = HEIGHT) -> list[Shape]:
    sheet = Box(
        0, 0, WIDTH - 4, height - 4, radius=22, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=3
    )
    return [sheet, Label(title, 0, 44 - height / 2, size=32, fill=theme.INK, fit=WIDTH - 60)]


def _rate_curve(axes: _Axes, rates: Sequence[Point]) -> list[Shape]:
    """The line breaks where it leaves the chart, and an arrow says how high it went."""
    runs = [[axes.at(*rates[0])] if rates[0][1] <= axes.top else []]
    for (x, rate), (next_x, next_rate) in pairwise(rates):
        if (rate > axes.top) != (next_rate > axes.top):
            crossing = x + (next_x - x) * (axes.top - rate) / (next_rate - rate)
            runs[-1].append(axes.at(crossing, axes.top))
        if next_rate <= axes.top:
            runs[-1].append(axes.at(next_x, next_rate))
        elif runs[-1]:
            runs.append([])
    shapes: list[Shape] = [
        Path(line(*run), stroke=theme.MINUTE, stroke_width=5) for run in runs if run
    ]
    shapes.append(Circle(*axes.at(*rates[-1]), 9, fill=theme.MINUTE))
    x, highest = max(rates, key=lambda point: point[1])
    if highest > axes.top:
        x, y = axes.at(x, axes.top)
        shapes += [
            Group((Path("M0 -24L-11 -6L11 -6Z", fill=theme.MINUTE),), x, y),
            Label(
                f"{highest:.0%}", x + 18, y - 15, size=24, fill=theme.MINUTE, fit=80, align="left"
            ),
        ]
    return shapes


def _dashed_level(axes: _Axes, share: float, name: str, colour: str, side: Align) -> list[Shape]:
    y = axes.at(axes.low, share)[1]
    dashes = "".join(line((x, y), (x + 12, y)) for x in range(_LEFT, _RIGHT - 10, 24))
    x = 40 if side == "center" else _RIGHT - 4
    return [
        Path(dashes, stroke=colour, stroke_width=4),
        Label(name, x, y - 26, size=28, fill=colour, fit=250, align=side),
    ]


def _round_up(share: float) -> float:
    """The next tidy top for an axis."""
    unit: float = 10.0 ** math.floor(math.log10(share))
    return unit * next(step for step in (1, 2, 3, 4, 6, 8, 10) if step * unit >= share * 0.9999)


def _binomial(trials: int, hits: int, chance: float) -> float:
    ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(trials - hits + 1)
    return math.exp(ways + hits * math.log(chance) + (trials - hits) * math.log(1 - chance))
