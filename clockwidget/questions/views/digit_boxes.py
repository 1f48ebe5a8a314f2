"""Typing a fixed count of digits into two boxes: tens and ones, or a 24-hour time."""

from collections.abc import Callable

from clockwidget.drawing import theme
from clockwidget.drawing.scenes.model import Pose
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.drawing import SPEAKER
from clockwidget.questions.figures.tens.model import HeardTwoDigits
from clockwidget.questions.kinds.twenty_four.model import TypeTwentyFour
from clockwidget.questions.kinds.two_digits.model import TypeTwoDigits
from clockwidget.questions.views import paper
from clockwidget.questions.views.boards import figure_boards
from clockwidget.questions.views.pad import DIGITS, ERASE, Slot, typing_panel
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class TwoDigitsView(QuestionView[TypeTwoDigits]):
    model = TypeTwoDigits

    def screen(self, question: TypeTwoDigits, showing: Showing) -> Panel:
        colours = (theme.WOOD_DARK, theme.TEAL)  # Those of the rods and the cubes.
        return _panel(question, showing, colours, "", lambda draft, key: (draft + key)[:2])

    def paper(self, question: TypeTwoDigits, wording: Catalogue) -> Exercise:
        if isinstance(question.figure, HeardTwoDigits):
            return Exercise(
                wording("print.heard_two_digits"), SPEAKER, SPEAKER, question.right_answer
            )
        return paper.written(
            question.figure, question.prompt(wording), question.right_answer, wording
        )


class TwentyFourView(QuestionView[TypeTwentyFour]):
    model = TypeTwentyFour

    def screen(self, question: TypeTwentyFour, showing: Showing) -> Panel:
        return _panel(question, showing, (theme.HOUR, theme.MINUTE), ":", question.typed)

    def paper(self, question: TypeTwentyFour, wording: Catalogue) -> Exercise:
        answer = question.answer_text(wording)
        return paper.written(question.figure, question.prompt(wording), answer, wording)


def _panel(
    question: TypeTwoDigits | TypeTwentyFour,
    showing: Showing,
    colours: tuple[str, str],
    separator: str,
    typed: Callable[[str, str], str],
) -> Panel:
    draft: str = showing.attempt.draft or ""
    right, boards = question.right_answer, figure_boards(question.figure, showing)
    half = len(right) // 2
    slots = [
        Slot(
            typed=draft[start : start + half],
            right=right[start : start + half],
            colour=colour,
            source=Pose(board=boards.main.name),
            active=start <= len(draft) < start + half,
        )
        for start, colour in zip((0, half), colours, strict=True)
    ]
    return typing_panel(
        boards,
        slots,
        showing,
        keys=DIGITS,
        draft_after=lambda key: draft[:-1] if key == ERASE else typed(draft, key),
        wanted=right[len(draft) :][:1] if right.startswith(draft) else ERASE,
        ready=draft if len(draft) == len(right) else None,
        separator=separator,
    )
