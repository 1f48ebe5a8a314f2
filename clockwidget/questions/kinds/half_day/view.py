"""Labelling moments of the day a.m. or p.m."""

from dataclasses import replace

from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.sky import day_strip, strip_place
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.scenes.model import Board, Button, Layer, Pose, Sprite, Stack, Words, stack
from clockwidget.drawing.scenes.motions import Move, glide
from clockwidget.drawing.shapes import Circle, Group, Label, Path, Picture, Shape, line
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import half_day_words
from clockwidget.questions.figures.day.model import DOING_BY_HOUR, Moment
from clockwidget.questions.kinds.half_day.model import HalfDay, Halves
from clockwidget.questions.supports import Support
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.buttons import badged, choice_button
from clockwidget.questions.views.figures import figure_card, figure_shapes
from clockwidget.questions.views.paper import columns_across
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_HALVES = ((False, "time.am"), (True, "time.pm"))


class HalfDayView(QuestionView[HalfDay]):
    model = HalfDay

    def screen(self, question: HalfDay, showing: Showing) -> Panel:
        attempt, pair = showing.attempt, len(question.moments) > 1
        draft: Halves = attempt.given or attempt.draft or (None,) * len(question.moments)
        columns = [
            _column(question, place, draft, showing) for place in range(len(question.moments))
        ]
        strip, move = _strip(question, showing)
        return Panel(
            main=stack("moments", stack("moment-cards", *columns), stack("day-strip", strip)),
            motions=move.motions,
            focus="choice-1",
            builds=pair,
            ready=draft if None not in draft else None,
        )

    def paper(self, question: HalfDay, wording: Catalogue) -> Exercise:
        """Each moment has its own line for the answer."""
        blank: list[Shape] = []
        answers: list[Shape] = []
        for moment, x in zip(
            question.moments, columns_across(500, len(question.moments)), strict=True
        ):
            rule = Path(line((x - 100, 270), (x + 100, 270)), stroke=theme.INK, stroke_width=3)
            blank += [Group(figure_shapes(moment, wording), x, -40, scale=0.72), rule]
            answers.append(
                Label(
                    half_day_words(moment.time, wording), x, 234, size=54, fill=theme.HOUR, fit=200
                )
            )
        return Exercise(question.prompt(wording), tuple(blank), (*blank, *answers))


def _column(question: HalfDay, place: int, draft: Halves, showing: Showing) -> Stack:
    """A moment's card, over its own two buttons."""
    wording, moment = showing.wording, question.moments[place]
    if isinstance(moment, Moment):
        moment = replace(moment, says_half_day=showing.attempt.done)
    card = figure_card(moment, wording)
    buttons = []
    for pm, key in _HALVES:
        content = (Words(wording(key), "span"),)
        label = f"{moment.time.digits()} {wording(key)}"
        if len(question.moments) == 1:
            buttons.append(choice_button(int(pm), (pm,), label, content, showing))
            continue
        switch = Button(
            f"choice-{2 * place + pm + 1}",
            label,
            Draft((*draft[:place], pm, *draft[place + 1 :])),
            style="choice",
            content=content,
            pressed=draft[place] is pm and not showing.attempt.done,
            enabled=not showing.attempt.done,
            repeats=True,
        )
        buttons.append(
            _with_its_sign(switch, showing, right=pm == moment.time.pm, chosen=draft[place] is pm)
        )
    board = Board.still(f"moment-{place}", card, moment.described(wording))
    return stack("moment", board, stack("choices", *buttons))


def _with_its_sign(switch: Button, showing: Showing, *, right: bool, chosen: bool) -> Button:
    if showing.attempt.done and (right or chosen):
        return badged(switch, "right" if right else "missed")
    return badged(switch, "pointed") if showing.demonstrates and right and not chosen else switch


def _strip(question: HalfDay, showing: Showing) -> tuple[Board | None, Move]:
    """The strip of the whole day. With a hint, each moment travels along it from midnight."""
    if not (showing.hint or Support.DAY_STRIP in showing.supports):
        return None, Move()
    move, midnight = Move(), Pose(strip_place(Time(0)))
    for place, moment in enumerate(question.moments if showing.hint else ()):
        disc = Circle(0, 0, 42, fill=theme.PAPER, stroke=theme.GOLD, stroke_width=8)
        doing = thing(DOING_BY_HOUR[moment.time.hour], 0, 0, 56)
        pose = Pose(strip_place(moment.time))
        marker = Sprite(f"marker-{place}", Picture(96, 96, (disc, doing)), pose, layer=Layer.MARKS)
        duration = 600 + 2 * moment.time.minutes
        move += Move((marker,), (glide(marker, midnight, 400, duration),))
    picture = day_strip(showing.wording)
    sprites = (Sprite("day-strip", picture), *move.sprites)
    label = showing.wording("figure.day_strip")
    return Board("day", picture.width, picture.height, sprites, label=label), move
