"""Lengths of time on a card: an amount of a unit, a conversion, or a part of an hour."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, HEIGHT, blank_card
from clockwidget.drawing.art.dial import Face, small_clock
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.scenes.model import Board, Pose, Sprite
from clockwidget.drawing.scenes.motions import Move, fade_in
from clockwidget.drawing.shapes import Box, Group, Label, Path, Picture, Shape, line, wedge
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.units.model import Conversion, Length, PartOfAnHour
from clockwidget.questions.views.aids import LINE_BEAT, PAUSE
from clockwidget.questions.views.figure_view import CardLook, FigureBoards, FigureView
from clockwidget.questions.views.view import Showing


class LengthView(FigureView[Length]):
    models = (Length,)

    def shapes(self) -> tuple[Shape, ...]:
        """Each unit has its own picture, for a child who can't read its name."""
        length, wording = self.figure, self.wording
        amount, unit = str(length.amount), length.unit_name(wording)
        return (
            thing(length.unit, 0, -122, 180),
            Label(amount, 0, 62, size=150, fill=theme.INK, fit=FIT),
            Label(unit, 0, 174, size=66, fill=theme.INK, fit=FIT),
        )

    def emblem(self) -> tuple[Shape, ...]:
        return (thing(self.figure.unit, 0, 0, 150),)


class ConversionView(FigureView[Conversion]):
    models = (Conversion,)

    def shapes(self) -> tuple[Shape, ...]:
        figure, wording = self.figure, self.wording
        amount, unit = str(figure.given.amount), figure.given.unit_name(wording)
        smaller = figure.given.in_smaller_units
        rows = (
            (amount, figure.given.unit, unit, -150),
            ("?", smaller.unit, smaller.unit_name(wording), 96),
        )
        shapes: list[Shape] = [Label("=", 0, 8, size=84, fill=theme.SOFT_INK)]
        for number, picture, name, y in rows:
            shapes += [
                Label(number, -70, y, size=130, fill=theme.INK),
                thing(picture, 66, y, 120),
                Label(name, 0, y + 92, size=54, fill=theme.INK, fit=FIT),
            ]
        return tuple(shapes)

    def boards(self, showing: Showing) -> FigureBoards:
        if not showing.hint:
            return super().boards(showing)
        card, move = self.card_board(showing)
        wholes = _counted_wholes(self.figure.given, self.wording)
        height = 160 * (self.figure.given.amount + 1)
        board = Board("wholes", 820, height, wholes.sprites, label=showing.hint.words)
        return FigureBoards(board, card, move + wholes)


class PartOfAnHourView(FigureView[PartOfAnHour]):
    models = (PartOfAnHour,)

    def shapes(self) -> tuple[Shape, ...]:
        figure, wording = self.figure, self.wording
        if figure.shaded:
            under = (Path(wedge(100, 0, figure.minutes * 6), fill=theme.MINUTE_SHADING),)
            return (Group((small_clock(Face(), under=under),), scale=1.55),)
        top, bottom = {15: ("1", "4"), 30: ("1", "2"), 45: ("3", "4")}[figure.minutes]
        return (
            Label(top, 0, -142, size=140, fill=theme.MINUTE),
            Path(line((-64, -62), (64, -62)), stroke=theme.MINUTE, stroke_width=12),
            Label(bottom, 0, 20, size=140, fill=theme.MINUTE),
            Label(figure.name(wording), 0, 160, size=56, fill=theme.INK, fit=FIT),
        )

    def card(self, look: CardLook) -> Picture:
        if self.figure.shaded:
            return blank_card(Group(self.shapes(), scale=1.4), width=HEIGHT)
        return super().card(look)


def _counted_wholes(length: Length, wording: Catalogue) -> Move:
    """A row for each whole unit, with the smaller units that are in it, and then their total."""
    rows = [(length.unit, Length(1, length.unit).in_smaller_units)] * length.amount
    move, top = Move(), -80 * length.amount if length.amount > 1 else 0
    for row, (unit, parts) in enumerate(rows):
        shapes = (
            Box(0, 0, 800, 144, radius=24, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=4),
            Label("1", -344, 0, size=76, fill=theme.INK),
            thing(unit, -254, 0, 120),
            Label("=", -150, 0, size=76, fill=theme.INK),
            Label(parts.spoken(wording), -104, 0, size=76, fill=theme.INK, fit=470, align="left"),
        )
        whole = Sprite(f"whole-{row}", Picture(810, 154, shapes), Pose(y=top + 160 * row))
        move += Move((whole,), (fade_in(whole, PAUSE + row * LINE_BEAT, 400),))
    if length.amount == 1:
        return move
    added = " + ".join([str(length.unit.parts)] * length.amount)
    total = Label(
        f"{added} = {length.in_smaller_units.amount}", 0, 0, size=84, fill=theme.INK, fit=760
    )
    plate = Box(0, 0, 800, 144, radius=24, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=4)
    summed = Sprite("total", Picture(810, 154, (plate, total)), Pose(y=-top))
    return move + Move((summed,), (fade_in(summed, move.ends_at + PAUSE, 400),))
