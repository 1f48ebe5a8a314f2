"""Times on a card: as a clock, in digits, or in words with a picture for a non-reader."""

from dataclasses import replace

from clockwidget.clock.hands import Hands
from clockwidget.clock.setup import ClockStyle
from clockwidget.clock.time import dial_hour
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, HEIGHT, blank_card
from clockwidget.drawing.art.dial import HOUR_HAND, Face, hand_shapes, sector, small_clock
from clockwidget.drawing.art.digital import digital, time_colours
from clockwidget.drawing.scenes.clock import BOTH_HANDS, CLOCK, Clock, Hand
from clockwidget.drawing.scenes.model import Board
from clockwidget.drawing.scenes.motions import Move
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Circle, Group, Label, Path, Picture, Shape, line, wedge
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import is_wide, short_lines
from clockwidget.language.telling import counts_from_the_half
from clockwidget.questions.figures.times.model import (
    Analog,
    ClockMinutes,
    Digital,
    DigitsInWords,
    HourHandInWords,
    PastTo,
    TimeInWords,
)
from clockwidget.questions.supports import Support
from clockwidget.questions.views.aids import dial_aid
from clockwidget.questions.views.figure_view import (
    CardLook,
    FigureBoards,
    FigureView,
    caption,
    clock_emblem,
)
from clockwidget.questions.views.view import Exercise, Showing

_LINE_HEIGHT = 86  # Of a time in words.


class AnalogView(FigureView[Analog]):
    models = (Analog,)

    def shapes(self) -> tuple[Shape, ...]:
        return (Group((self._clock(CardLook()),), scale=1.55),)

    def height(self) -> float:
        return 350

    def emblem(self) -> tuple[Shape, ...]:
        return (Group((self._clock(CardLook()),), scale=0.78),)

    def card(self, look: CardLook) -> Picture:
        return blank_card(Group((self._clock(look),), scale=2.14), width=HEIGHT)

    def exercise(self, instruction: str, answer: str) -> Exercise:
        larger = (Group(self.shapes(), scale=1.35),)
        return Exercise(instruction, larger, larger, answer)

    def boards(self, showing: Showing) -> FigureBoards:
        """The clock fills the main board, and needs no card."""
        figure, aid = self.figure, showing.aid
        hands = BOTH_HANDS if figure.long_hand else (Hand.HOUR,)
        # A hint names numerals, so a dial that leaves some out gets them back.
        restored = aid and figure.numerals in ("quarters", "none")
        face = showing.face("arabic" if restored else figure.numerals_or(showing.numerals))
        clock = Clock(Hands.at(figure.time), face, shown=hands)
        sprites, move = list(clock.sprites()), Move()
        if aid:
            # The aid draws its own hands. A long hand that it leaves out stays, but pale.
            move = dial_aid(aid, clock.face, clock.scale, "solid")
            left_out = [s for s in sprites if s.name == Hand.MINUTE.sprite and not aid.long_hand]
            paled = (replace(s, pose=replace(s.pose, opacity=0.3)) for s in left_out)
            sprites = [sprites[0], *paled, *move.sprites]
        elif Support.SECTOR in showing.supports:
            sprites.append(clock.sector(figure.number))
        board = Board(CLOCK, SIZE, SIZE, tuple(sprites), label=figure.described(self.wording))
        return FigureBoards(board, None, move)

    def _clock(self, look: CardLook) -> Shape:
        figure = self.figure
        hands = hand_shapes(Hands.at(figure.time), self.style, minute=figure.long_hand)
        under = (sector(figure.number),) if look.shaded else ()
        return small_clock(
            Face(figure.numerals_or(look.numerals), style=self.style), *hands, under=under
        )


class ClockMinutesView(FigureView[ClockMinutes]):
    models = (ClockMinutes,)

    def shapes(self) -> tuple[Shape, ...]:
        return self._clock.shapes()

    def exercise(self, instruction: str, answer: str) -> Exercise:
        return self._clock.exercise(instruction, answer)

    def boards(self, showing: Showing) -> FigureBoards:
        return self._clock.boards(showing)

    @property
    def _clock(self) -> AnalogView:
        return AnalogView(self.figure.clock, self.wording, self.style)


class DigitalView(FigureView[Digital]):
    models = (Digital,)

    def shapes(self) -> tuple[Shape, ...]:
        return self.digital(self.figure.time.digits(), 0)


class DigitsInWordsView(FigureView[DigitsInWords]):
    models = (DigitsInWords,)

    def shapes(self) -> tuple[Shape, ...]:
        words = caption(self.figure.spoken(self.wording), -150)
        return *words, *self.digital(self.figure.time.digits(), 100)


class TimeInWordsView(FigureView[TimeInWords]):
    models = (TimeInWords,)

    def shapes(self) -> tuple[Shape, ...]:
        return _time_words(self.figure, self.wording, 9, self.style)

    def height(self) -> float:
        return _LINE_HEIGHT * len(self.shapes())

    def card(self, look: CardLook) -> Picture:
        """The picture of the words is a support. It goes when the colours do."""
        if self.style != "toy" or counts_from_the_half(self.figure.time, self.wording):
            return super().card(look)
        lines = _time_words(self.figure, self.wording, 13, self.style)
        # Three lines are smaller, to leave room above them for a hint's tag.
        words = (
            Group(lines, y=-122, scale=0.8) if len(lines) < 3 else Group(lines, y=-104, scale=0.7)
        )
        return blank_card(words, Group(_words_pictured(self.figure, self.wording), y=122))


class PastToView(TimeInWordsView):
    models = (PastTo,)

    def emblem(self) -> tuple[Shape, ...]:
        return clock_emblem(Face(halves=("+", "−")), self.figure.time)


class HourHandInWordsView(FigureView[HourHandInWords]):
    models = (HourHandInWords,)

    def shapes(self) -> tuple[Shape, ...]:
        """The words. As a support, the same place is shown on a number line."""
        figure, wording = self.figure, self.wording
        if self.style != "toy":
            return caption(figure.spoken(wording), 0)
        words = short_lines(figure.spoken(wording), 15)
        ends = ((-110, figure.number), (110, dial_hour(figure.number + 1)))
        return (
            *(
                Label(text, 0, -170 + 52 * place, size=42, fill=theme.HOUR, fit=FIT)
                for place, text in enumerate(words)
            ),
            *(Label(str(hour), x, 20, size=84, fill=theme.INK, fit=96) for x, hour in ends),
            Path(
                "M-110 70L-110 100M-110 85L110 85M110 70L110 100", stroke=theme.INK, stroke_width=5
            ),
            Group(HOUR_HAND, -110 + 220 * figure.time.minute / 60, 196, scale=2),
        )


def _time_words(
    figure: TimeInWords, wording: Catalogue, letters: int, style: ClockStyle
) -> tuple[Shape, ...]:
    """The time's words in lines of at most this many `letters`."""
    hour_colour, minute_colour = time_colours(style)
    colours = (minute_colour, hour_colour, minute_colour)
    whole = figure.spoken(wording)
    if is_wide(whole[0]) and len(whole) <= 4:  # 六点半 is read as one word.
        pieces = zip(figure.phrase(wording), colours, strict=True)
        inks = [colour for phrase, colour in pieces for _ in phrase]
        pitch = min(96, FIT // len(whole))
        row = (
            Label(letter, pitch * (place - (len(whole) - 1) / 2), 0, size=pitch - 4, fill=ink)
            for place, (letter, ink) in enumerate(zip(whole, inks, strict=True))
        )
        return (Group(tuple(row)),)
    lines = [
        (text, colour)
        for phrase, colour in zip(figure.phrase(wording), colours, strict=True)
        for text in short_lines(phrase.strip(), letters)
    ]
    top, fit = -_LINE_HEIGHT * (len(lines) - 1) // 2, FIT * (1 if letters < 10 else 1.25)
    return tuple(
        Label(text, 0, top + _LINE_HEIGHT * place, size=68, fill=colour, fit=fit)
        for place, (text, colour) in enumerate(lines)
    )


def _words_pictured(figure: TimeInWords, wording: Catalogue) -> tuple[Shape, ...]:
    """The words as a sum, such as 7 − ¼, over a hop along a line.

    The fraction's slice points neither left nor right, so the long hand has no direction to copy.
    """
    time, back = figure.time, figure.counts_back(wording)
    if time.minute % 15 and not isinstance(figure, PastTo):
        return (Group(digital(time.digits(), 0, "toy"), scale=0.8),)
    hour = str(dial_hour(time.hour + back))
    if not time.minute:
        return (Label(hour, 0, 0, size=130, fill=theme.HOUR),)
    way, minutes = (-1, 60 - time.minute) if back else (1, time.minute)
    post = -70 * way
    hop = f"M{post} 62Q0 20 {-post} 62M{-post - 12 * way} 38L{-post} 62L{-post - 27 * way} 64"
    return (
        Label(hour, -98, -46, size=96, fill=theme.HOUR, fit=96),
        Label("−" if back else "+", -4, -50, size=84, fill=theme.INK),
        Group(_minutes_disc(minutes), 92, -46),
        Path(line((-130, 82), (130, 82)), stroke=theme.INK, stroke_width=5),
        Circle(post, 82, 13, fill=theme.HOUR),
        Path(hop, stroke=theme.MINUTE, stroke_width=7),
    )


def _minutes_disc(minutes: int) -> tuple[Shape, ...]:
    rim = Circle(0, 0, 44, stroke=theme.MINUTE, stroke_width=5)
    face = Circle(0, 0, 44, fill=theme.MINUTE_PALE)
    if minutes % 15:
        return face, Label(str(minutes), 0, 0, size=56, fill=theme.MINUTE, fit=66), rim
    cuts = "M-44 0L44 0" if minutes == 30 else "M-31 -31L31 31M31 -31L-31 31"
    slice_ = Path(wedge(44, -3 * minutes, 3 * minutes), fill=theme.MINUTE)
    return face, slice_, Path(cuts, stroke=theme.MINUTE, stroke_width=3), rim
