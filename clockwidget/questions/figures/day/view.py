"""Times in the whole day on a card: under their sky, with a.m. or p.m., or out of 24."""

from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, blank_card
from clockwidget.drawing.art.dial import Face, clock_showing
from clockwidget.drawing.art.sky import sky
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.shapes import Group, Label, Picture, Shape
from clockwidget.language.telling import half_day_comes_first, half_day_words
from clockwidget.questions.figures.day.model import AmPm, ClockMoment, Event, Moment, TwentyFourHour
from clockwidget.questions.figures.times.view import AnalogView
from clockwidget.questions.views.figure_view import CardLook, FigureBoards, FigureView, caption
from clockwidget.questions.views.view import Exercise, Showing

_LONG = 8  # Letters, from which a part of the day is in smaller type.


class MomentView(FigureView[Moment]):
    models = (Moment,)

    def shapes(self) -> tuple[Shape, ...]:
        return self._moment("?")

    def card(self, look: CardLook) -> Picture:
        half_day = half_day_words(self.figure.time, self.wording) if look.solved else "?"
        return blank_card(*self._moment(half_day))

    def _moment(self, half_day: str) -> tuple[Shape, ...]:
        figure = self.figure
        digits_y, words_y = (176, 90) if half_day_comes_first(self.wording) else (118, 202)
        size = 54 if len(half_day) < _LONG else 40
        return (
            Group(sky(figure.time), 0, -153),
            thing(figure.doing, 0, -10, 132),
            Group(self.digital(figure.time.digits()), 0, digits_y, scale=0.72),
            Label(half_day, 0, words_y, size=size, fill=theme.INK, fit=FIT),
        )

    def emblem(self) -> tuple[Shape, ...]:
        is_noon = self.figure.time == Time(12)
        return (thing(self.figure.doing, 0, 0, 136) if is_noon else thing("days", 0, 0, 176),)


class ClockMomentView(FigureView[ClockMoment]):
    models = (ClockMoment,)

    def shapes(self) -> tuple[Shape, ...]:
        clock = clock_showing(self.figure.time, Face(style=self.style))
        return (*self._doing(-160), Group((clock,), 0, 76, scale=1.4))

    def emblem(self) -> tuple[Shape, ...]:
        clock = clock_showing(self.figure.time, Face("quarters"))
        return Group((clock,), -22, -20, scale=0.55), thing(self.figure.doing, 40, 42, 84)

    def exercise(self, instruction: str, answer: str) -> Exercise:
        larger = (Group(self.shapes(), scale=1.12),)
        return Exercise(instruction, larger, larger, answer)

    def boards(self, showing: Showing) -> FigureBoards:
        """The dial is as large as it can be, and the card has only the event."""
        figure, wording = self.figure, self.wording
        dial = AnalogView(figure.clock, wording, self.style).boards(showing)
        event = EventView(Event(figure.time, figure.doing), wording, self.style)
        card, move = event.card_board(showing)
        return FigureBoards(dial.main, card, dial.move + move)

    def _doing(self, y: float) -> tuple[Shape, ...]:
        figure = self.figure
        return Group(sky(figure.time), -60, y, scale=0.62), thing(figure.doing, 104, y, 112)


class EventView(FigureView[Event]):
    models = (Event,)

    def shapes(self) -> tuple[Shape, ...]:
        figure = self.figure
        if figure.timed:
            foot = Group(self.digital(figure.time.digits(), 0), 0, 172, scale=0.8)
        else:
            foot = Group(caption(figure.spoken(self.wording), 0), y=172, scale=1.1)
        return Group(sky(figure.time), 0, -153), thing(figure.doing, 0, 14, 176), foot

    def emblem(self) -> tuple[Shape, ...]:
        return (thing(self.figure.doing, 0, 0, 136),)


class AmPmView(FigureView[AmPm]):
    models = (AmPm,)

    def shapes(self) -> tuple[Shape, ...]:
        time = self.figure.time
        digits_y, words_y = (56, -96) if half_day_comes_first(self.wording) else (-56, 96)
        words = half_day_words(time, self.wording)
        large = (Label(words, 0, words_y, size=96, fill=theme.INK, fit=FIT),)
        half_day = large if len(words) < _LONG else caption(words, words_y)
        return *self.digital(time.digits(), digits_y), *half_day


class TwentyFourHourView(FigureView[TwentyFourHour]):
    models = (TwentyFourHour,)

    def shapes(self) -> tuple[Shape, ...]:
        return self.digital(self.figure.written(self.wording), 0)
