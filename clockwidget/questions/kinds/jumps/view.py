"""Making jumps along a number line, with a key for each size."""

from dataclasses import replace

from clockwidget.clock.numerals import signed_minutes
from clockwidget.drawing.scenes.controls import tool
from clockwidget.drawing.scenes.model import Button, Words, stack
from clockwidget.drawing.scenes.motions import Move
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.stories.model import Jumps, StoryLength
from clockwidget.questions.figures.stories.view import story_board, unworked_story_board
from clockwidget.questions.kinds.jumps.model import MakeJumps
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.buttons import badged
from clockwidget.questions.views.figures import view_on_paper
from clockwidget.questions.views.pad import ERASE
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class JumpsView(QuestionView[MakeJumps]):
    model = MakeJumps

    def screen(self, question: MakeJumps, showing: Showing) -> Panel:
        attempt, wording = showing.attempt, showing.wording
        jumps: Jumps = attempt.given or attempt.draft or ()
        if attempt.ended_wrong or (showing.hint and not jumps):
            board, move = unworked_story_board(question.figure, showing, question.right_answer)
        else:
            board, move = story_board(question.figure, showing, jumps), Move()
        wanted = _wanted(question, jumps) if showing.demonstrates else ""

        def key(jump: int) -> Button:
            way = "on" if jump > 0 else "back"
            return Button(
                _target(jump),
                wording(f"button.jump-{way}", length=wording("unit.minutes", count=jump)),
                Draft((*jumps, jump)),
                style=f"key {way}",
                content=(Words(signed_minutes(jump), "span"),),
                enabled=not attempt.done and question.has_room_for((*jumps, jump)),
                repeats=True,
            )

        erase = tool(wording, ERASE, Draft(jumps[:-1]))
        keys = [
            *(key(way * size) for way in (1, -1) for size in question.sizes),
            replace(erase, key="backspace", repeats=True, enabled=not attempt.done),
        ]
        return Panel(
            main=board,
            below=stack(
                "pad jumps", *(badged(k, "pointed") if k.target == wanted else k for k in keys)
            ),
            motions=move.motions,
            focus=keys[0].target,
            builds=True,
            ready=jumps or None,
            draft_words=_so_far(question, jumps, wording),
        )

    def paper(self, question: MakeJumps, wording: Catalogue) -> Exercise:
        figure = question.figure
        answer = str(figure.minutes) if isinstance(figure, StoryLength) else figure.time.digits()
        return view_on_paper(figure, wording).exercise(question.prompt(wording), answer)


def _target(jump: int) -> str:
    return f"jump-{jump}" if jump > 0 else f"back-{-jump}"


def _wanted(question: MakeJumps, jumps: Jumps) -> str:
    """The key that leads towards the answer, which may be to take back a jump the wrong way."""
    jump = question.next_jump(jumps)
    if not jump:
        return ""
    wrong_way = any(each * question.figure.minutes < 0 for each in jumps)
    return ERASE if wrong_way or not question.has_room_for((*jumps, jump)) else _target(jump)


def _so_far(question: MakeJumps, jumps: Jumps, wording: Catalogue) -> str:
    """The jumps so far, for a screen reader. Where the end is given, it says the time reached."""
    figure = question.figure
    made = ", ".join(map(signed_minutes, jumps)) or wording("lesson.no_jumps")
    return sentences(
        made, (figure.start + sum(jumps)).digits() if isinstance(figure, StoryLength) else ""
    )
