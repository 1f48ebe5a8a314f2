"""Choosing the longer of two lengths of time."""

from clockwidget.drawing import theme
from clockwidget.drawing.scenes.model import Board, Pose, Sprite, Words, stack
from clockwidget.drawing.scenes.motions import Move, glide
from clockwidget.drawing.shapes import Box, Group, Label, Path, Picture, Shape, line
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.longer.model import THE_SAME, Longer
from clockwidget.questions.views import paper
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.figures import figure_card, paper_shapes
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_BAR = 940


class LongerView(QuestionView[Longer]):
    model = Longer

    def screen(self, question: Longer, showing: Showing) -> Panel:
        wording = showing.wording
        labels = question.choice_texts(wording)
        first, second = (
            choice_button(
                place,
                place,
                labels[place],
                (Board.still(f"offer-{place}", figure_card(length, wording)),),
                showing,
            )
            for place, length in enumerate(question.lengths)
        )
        same = choice_button(
            THE_SAME,
            THE_SAME,
            labels[THE_SAME],
            (Words("=", "span"), Words(labels[THE_SAME], "span same")),
            showing,
        )
        move = _bars(question, wording) if showing.hint or showing.attempt.done else Move()
        bars = Board("bars", 1000, 280, move.sprites)
        return Panel(
            main=stack("comparing", stack("choices", first, second, same), bars),
            motions=move.motions,
            focus="choice-1",
        )

    def paper(self, question: Longer, wording: Catalogue) -> Exercise:
        first, second = (
            Group(paper_shapes(each, wording), scale=0.46) for each in question.lengths
        )
        words = Label(wording("figure.the_same"), 0, 0, size=44, fill=theme.INK, fit=170)
        same = Group((Box(0, 0, 200, 110, radius=16, stroke=theme.INK, stroke_width=3), words))
        choices = [first, second, same]
        return paper.circled(question.prompt(wording), (), choices, question.right_answer, wording)


def _bars(question: Longer, wording: Catalogue) -> Move:
    """A bar for each length, to one scale and in one unit. The larger unit's is cut into wholes."""
    move, longest = Move(), max(length.worth for length in question.lengths)
    for place, length in enumerate(question.lengths):
        across, cut = round(_BAR * length.worth / longest), length is question.in_the_larger_unit
        pieces = length.amount if cut else 1
        piece = (length.in_smaller_units if cut else length).amount // pieces
        text = wording(f"unit.{length.unit.smaller if cut else length.unit}", count=piece)
        middles = [((n + 0.5) / pieces - 0.5) * across for n in range(pieces)]
        shapes: list[Shape] = [
            Box(
                0,
                0,
                across,
                104,
                radius=14,
                fill=theme.MINUTE_SHADING if cut else theme.GOLD,
                stroke=theme.INK,
                stroke_width=5,
            ),
            *(
                Label(text, x, 0, size=50, fill=theme.INK, fit=across / pieces - 24)
                for x in middles
            ),
        ]
        for x in middles[1:]:
            edge = x - across / pieces / 2
            shapes.append(Path(line((edge, -52), (edge, 52)), stroke=theme.INK, stroke_width=5))
        rest = Pose((across - _BAR) / 2, 136 * place - 68)
        bar = Sprite(f"bar-{place}", Picture(across + 10, 114, tuple(shapes)), rest)
        growing = glide(bar, Pose(-_BAR / 2, rest.y, squash=0), 300, 1200 * across // _BAR)
        move += Move((bar,), (growing,))
    return move
