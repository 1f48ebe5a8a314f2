"""Sliding a marker along a number line."""

from dataclasses import replace

from clockwidget.drawing import theme
from clockwidget.drawing.art.number_line import LENGTH, MARKER, NumberLine, on_paper
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.model import (
    Board,
    Button,
    Layer,
    Pose,
    Slider,
    Sprite,
    Target,
    Words,
    stack,
)
from clockwidget.drawing.scenes.motions import Move, glide, popping, shake
from clockwidget.drawing.scenes.table import SIZE, pointer_at
from clockwidget.drawing.shapes import Group, Label, Picture, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.mark.model import LINE_MINUTES, MarkTime
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.aids import COUNT_BEAT
from clockwidget.questions.views.buttons import tick
from clockwidget.questions.views.figures import paper_shapes, view_on_screen
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_HEIGHT = 460
_LINE_Y = 20


class MarkView(QuestionView[MarkTime]):
    model = MarkTime

    def screen(self, question: MarkTime, showing: Showing) -> Panel:
        attempt, wording, step = showing.attempt, showing.wording, question.step
        line, along = _line(question), question.right_answer if attempt.done else attempt.draft or 0
        card, card_move = view_on_screen(question.figure, showing).card_board(showing)
        marker = Sprite("marker", MARKER, _at(question, along), layer=Layer.IN_HAND)
        move = _help(question, showing, marker) + tick(showing, Pose(0, -170, scale=1.4))
        drawn = on_paper(SIZE, _HEIGHT, Group(_line_shapes(line), y=_LINE_Y))
        # A sighted child sees only marks, so a screen reader counts marks too, and gives no time.
        fives, ones = divmod(along, 5)
        place = wording("figure.marks_along", count=fives, start=line.start.digits())
        place += f", {wording('figure.small_marks', count=ones)}" if ones else ""
        slider = Target(
            "marker",
            wording("figure.marker"),
            lambda gesture: Draft(min(gesture.stop * step, LINE_MINUTES)),
            width=SIZE,
            height=_HEIGHT,
            slider=Slider(
                sprite=marker.name,
                span=LENGTH / SIZE,
                value=along // step,
                highest=LINE_MINUTES // step,
                text=place,
            ),
        )
        back, on = (
            Button(
                f"marker-{name}",
                wording(f"button.marker-{name}"),
                Draft(min(max(along + way * step, 0), LINE_MINUTES)),
                icon=icon,
                style="tool",
                repeats=True,
            )
            for name, way, icon in (("back", -1, "back"), ("on", 1, "next"))
        )
        stepper = stack("stepper", back, Words(wording("figure.marker"), "caption"), on)
        sprites = (Sprite("line", drawn), marker, *move.sprites)
        return Panel(
            main=Board(
                "line",
                SIZE,
                _HEIGHT,
                sprites,
                () if attempt.done else (slider,),
                wording("figure.number_line"),
            ),
            aside=card,
            below=None if attempt.done else stack("steppers", stepper),
            motions=(card_move + move).motions,
            focus="marker",
            builds=True,
            ready=attempt.draft,
            draft_words=place,
        )

    def paper(self, question: MarkTime, wording: Catalogue) -> Exercise:
        line = _line(question)
        given = Group(paper_shapes(question.figure, wording), y=-120, scale=0.62)
        marked = MARKER.at(line.x(question.figure.time), 0, 0.7)
        blank, solved = (
            (given, Group((*_line_shapes(line), *more), y=160, scale=0.78))
            for more in ((), (marked,))
        )
        return Exercise(question.prompt(wording), blank, solved, large=True)


def _line(question: MarkTime) -> NumberLine:
    return NumberLine(question.line_start, LINE_MINUTES, single_minutes=question.step == 1)


def _line_shapes(line: NumberLine) -> tuple[Shape, ...]:
    ends = (line.start, line.start + line.minutes)
    return *line.shapes(), *(line.label(end) for end in ends if end.minute)


def _at(question: MarkTime, along: int) -> Pose:
    return Pose(_line(question).x(question.line_start + along), _LINE_Y)


def _help(question: MarkTime, showing: Showing, marker: Sprite) -> Move:
    """The minutes are counted along under the line, and then a finger shows the place."""
    attempt, move = showing.attempt, Move()
    counted = [n for n in question.counted if n % 5 == 0 or n == question.right_answer]
    for turn, along in enumerate(counted if showing.hint else ()):
        minute = (question.line_start + along).minute
        label = Label(str(minute), 0, 0, size=46, fill=theme.MINUTE, fit=62)
        pose = replace(_at(question, along), y=_LINE_Y + (176 if along % 5 else 126))
        count = Sprite(f"count-{turn}", Picture(70, 60, (label,)), pose, layer=Layer.MARKS)
        move += popping(count, (turn + 1) * COUNT_BEAT)
    if attempt.ended_wrong:
        move += Move(motions=(glide(marker, _at(question, attempt.given), 400, 1200),))
    elif showing.event == "wrong":
        move += Move(motions=(shake(marker),))
    if showing.demonstrates and attempt.draft != question.right_answer:
        finger = pointer_at(_at(question, question.right_answer).x, _LINE_Y - 8)
        finger = replace(finger, pose=replace(finger.pose, angle=180))
        move += Move((finger,), (moves.point_from_hand(finger, move.ends_at),))
    return move
