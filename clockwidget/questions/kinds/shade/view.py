"""Colouring in quarters of a dial."""

from clockwidget.clock.hands import Hands
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import Face, small_clock
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.clock import CLOCK, Clock
from clockwidget.drawing.scenes.model import Board, Pose, Target
from clockwidget.drawing.scenes.motions import Move
from clockwidget.drawing.scenes.table import SIZE, pointer_at
from clockwidget.drawing.shapes import Group, Path, Shape, polar, wedge
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.shade.model import QUARTERS, Quarters, Shade
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.buttons import tick
from clockwidget.questions.views.figures import view_on_screen
from clockwidget.questions.views.paper import PAPER_CLOCK
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_CUTS = Path(
    "M-64 0L64 0M0 -64L0 64M-88 0L-100 0M88 0L100 0M0 -88L0 -100M0 88L0 100",
    stroke=theme.INK,
    stroke_width=1.4,
)


class ShadeView(QuestionView[Shade]):
    model = Shade

    def screen(self, question: Shade, showing: Showing) -> Panel:
        attempt, wording = showing.attempt, showing.wording
        drafted: Quarters = attempt.given or attempt.draft or frozenset()
        coloured = question.right_answer if attempt.ended_wrong else drafted
        clock = Clock(Hands(0, 0), shown=())
        card, move = view_on_screen(question.figure, showing).card_board(showing)
        move = Move(motions=move.motions) + tick(showing, Pose(scale=1.6))
        wanted = _to_tap(question, coloured) if showing.demonstrates else None
        if wanted is not None:
            finger = pointer_at(*polar(240, 45 + 90 * wanted))
            move += Move((finger,), (moves.point_from_hand(finger, move.ends_at),))
        names = wording.listed("figure.quarters")
        targets = tuple(
            Target(
                f"choice-{quarter + 1}",
                wording("figure.coloured" if quarter in coloured else "figure.plain", name=name),
                Draft(coloured ^ {quarter}),
                y=-265,
                width=375,
                height=375,
                angle=45 + 90 * quarter,
                reach=40,
                current=quarter == wanted,
            )
            for quarter, name in enumerate(names)
        )
        sprites = (*clock.sprites(), clock.overlay("quarters", *_quarters(coloured)), *move.sprites)
        return Panel(
            main=Board(
                CLOCK, SIZE, SIZE, sprites, () if attempt.done else targets, wording("lesson.dial")
            ),
            aside=card,
            motions=move.motions,
            focus="choice-1",
            builds=True,
            ready=coloured or None,
            draft_words=". ".join(target.label for target in targets),
        )

    def paper(self, question: Shade, wording: Catalogue) -> Exercise:
        blank, solved = (
            (Group((small_clock(Face(style=PAPER_CLOCK), *_quarters(coloured)),), scale=2.2),)
            for coloured in (frozenset[int](), question.right_answer)
        )
        return Exercise(question.prompt(wording), blank, solved)


def _quarters(coloured: Quarters) -> list[Shape]:
    """The coloured quarters and the cuts between them. The numerals still show through."""
    wedges = (
        Path(wedge(100, 90 * n, 90 * n + 90), fill=f"{theme.MINUTE}59") for n in sorted(coloured)
    )
    return [*wedges, _CUTS]


def _to_tap(question: Shade, coloured: Quarters) -> int | None:
    if question.is_right(coloured):
        return None
    too_many = len(coloured) > len(question.right_answer)
    return max(coloured) if too_many else min(set(range(QUARTERS)) - coloured)
