"""Times in the whole day on a card: under their sky, with a.m. or p.m., or out of 24."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT
from clockwidget.drawing.art.digital import digital
from clockwidget.drawing.art.sky import sky
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.shapes import Group, Label, Shape
from clockwidget.language.telling import half_day_words
from clockwidget.questions.figures.day.model import AmPm, Event, Moment, TwentyFourHour
from clockwidget.questions.views.figure_view import FigureView, caption


class MomentView(FigureView[Moment]):
    models = (Moment,)

    def shapes(self) -> tuple[Shape, ...]:
        figure, wording = self.figure, self.wording
        half_day = half_day_words(figure.time, wording) if figure.says_half_day else "?"
        return (
            Group(sky(figure.time), 0, -153),
            thing(figure.doing, 0, -10, 132),
            Group(digital(figure.time.digits(), 0), 0, 118, scale=0.72),
            Label(half_day, 0, 202, size=54, fill=theme.INK, fit=FIT),
        )

    def emblem(self) -> tuple[Shape, ...]:
        return (thing("days", 0, 0, 176),)


class EventView(FigureView[Event]):
    models = (Event,)

    def shapes(self) -> tuple[Shape, ...]:
        figure = self.figure
        if figure.timed:
            foot = Group(digital(figure.time.digits(), 0), 0, 172, scale=0.8)
        else:
            foot = Group(caption(figure.spoken(self.wording), 0), y=178, scale=0.9)
        return Group(sky(figure.time), 0, -153), thing(figure.doing, 0, 22, 184), foot

    def emblem(self) -> tuple[Shape, ...]:
        return (thing(self.figure.doing, 0, 0, 136),)


class AmPmView(FigureView[AmPm]):
    models = (AmPm,)

    def shapes(self) -> tuple[Shape, ...]:
        time = self.figure.time
        half_day = Label(half_day_words(time, self.wording), 0, 96, size=96, fill=theme.INK)
        return *digital(time.digits(), -56), half_day


class TwentyFourHourView(FigureView[TwentyFourHour]):
    models = (TwentyFourHour,)

    def shapes(self) -> tuple[Shape, ...]:
        return digital(self.figure.written(self.wording), 0)
