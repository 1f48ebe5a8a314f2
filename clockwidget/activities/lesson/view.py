"""A lesson's question as a scene: its words and its buttons. `boards` has its pictures."""

from dataclasses import replace
from typing import TYPE_CHECKING

from clockwidget.activities.lesson import boards
from clockwidget.activities.lesson.header import header
from clockwidget.activities.page import action, activity_page, hand_buttons, sentences
from clockwidget.lessons.hints import Hint, hint
from clockwidget.lessons.plan import Part
from clockwidget.lessons.questions import Task
from clockwidget.lessons.run import Help
from clockwidget.lessons.wording import answer_text, figure_name, prompt, read_aloud, solution
from clockwidget.scene.figures import choice_picture
from clockwidget.scene.model import Board, Button, Icon, Node, Scene, Stack, Words, stack

if TYPE_CHECKING:
    from clockwidget.activities.lesson.state import Learning


def scene(state: "Learning") -> Scene:
    say, run = state.say, state.shown
    question = run.item.question
    help = _hint(state)
    pictures = boards.pictures(state, help.aid if help else None)
    asked, note = _words(state, help)
    choices = _choices(state) if question.choices else None
    picks = question.task is Task.PICK
    setting = question.task is Task.SET and not state.given
    page = activity_page(
        header(state),
        prompt=stack(
            "words",
            Words(asked, "prompt"),
            Words(note, "praise" if state.given else "hint") if note else None,
        ),
        aside=pictures.card if pictures.dial or picks else None,
        main=(choices if picks else pictures.dial) or pictures.card or stack(""),
        below=(
            None if picks else choices,
            hand_buttons(say, minute=question.minute_hand) if setting else None,
            _actions(state),
        ),
    )
    if state.given:
        speech = status = sentences(asked, note)
    else:
        # Praise for the last card is only spoken: printed, it would seem to be about this one.
        fresh = state.event in ("right", "drop") or run.part is Part.SHOW or not run.help
        aloud, name = read_aloud(question.figure, say), figure_name(question.figure, say)
        praise = _praise(state) if state.event in ("right", "drop") else ""
        speech = sentences(praise, note, aloud, asked) if fresh else sentences(note)
        status = sentences(praise, note, name, asked)
        if question.task is not Task.PICK and question.choices and fresh:
            speech = sentences(
                speech, ", ".join(answer_text(c.answer, say) for c in question.choices)
            )
    return Scene(
        page,
        status,
        speech,
        announce=state.event in ("open", "right", "drop", "wrong", "hint", "repeat"),
        motions=pictures.motions,
        focus=_focus(state),
    )


def _hint(state: "Learning") -> Hint | None:
    run = state.shown
    question = run.item.question
    if state.given:
        return None
    return hint(question, run.diagnosed, state.say) if run.help >= Help.HINT else None


def _words(state: "Learning", help: Hint | None) -> tuple[str, str]:
    """The large line and the small one."""
    say, run = state.say, state.shown
    question = run.item.question
    if state.given:
        verdict = _praise(state) if question.is_right(state.given) else say("lesson.not_quite")
        return verdict, solution(question, say)
    asked = prompt(question, say)
    setting = question.task is Task.SET
    if run.help is Help.GUIDED and setting:
        return asked, say("lesson.guided")
    if run.part is Part.SHOW:
        return asked, say.listed(f"lesson.{run.unit.slug}.show")[len(run.marks)]
    if run.help >= Help.DEMONSTRATION:
        return asked, sentences(
            solution(question, say), say("lesson.copy_hands" if setting else "lesson.follow")
        )
    if help:
        return asked, help.words
    if run.help:
        return asked, say("lesson.try_again")
    return asked, _introduction(state)


def _introduction(state: "Learning") -> str:
    """A word when a part begins, or when a missed item comes back."""
    run = state.run
    if run.items[len(run.marks) - 1].part is not run.part:
        return state.say(f"lesson.begin_{run.part}")
    return state.say("lesson.comes_back") if not (run.item.scored or run.item.game) else ""


def _praise(state: "Learning") -> str:
    phrases = state.say.listed("lesson.praise")
    return phrases[len(state.run.marks) % len(phrases)]


def _choices(state: "Learning") -> Stack:
    say, run = state.say, state.shown
    question = run.item.question
    buttons = []
    for place, choice in enumerate(question.choices, 1):
        right = question.is_right(choice.answer)
        missed = choice.answer in (*state.tried, state.given) and not right
        pointed = right and not state.given and run.help >= Help.DEMONSTRATION
        look = (
            "right"
            if right and state.given
            else "missed"
            if missed
            else "pointed"
            if pointed
            else ""
        )
        content: Node
        if choice.figure:
            label = figure_name(choice.figure, say)
            content = Board.still(f"choice-{place}", choice_picture(choice.figure, say))
        else:
            label = answer_text(choice.answer, say)
            content = Words(label, "span")
        sign = {"right": "check", "missed": "close", "pointed": "tap"}.get(look)
        shown = (content, Icon(sign, "badge")) if sign else (content,)
        enabled = not (state.given or missed)
        buttons.append(
            Button(f"choice-{place}", label, "", f"choice {look}", shown, enabled=enabled)
        )
    return stack("choices pictures" if question.task is Task.PICK else "choices", *buttons)


def _actions(state: "Learning") -> Stack:
    say, run = state.say, state.shown
    if state.given:
        return stack("actions wide sides", action(say, "next", primary=True))
    check = action(say, "check", primary=True) if run.item.question.task is Task.SET else None
    if check and run.help >= Help.DEMONSTRATION and run.item.question.is_right(state.hands):
        shown = (Icon("check"), Words(check.label, "span"), Icon("tap", "badge"))
        check = replace(check, style=f"{check.style} pointed", content=shown)
    return stack(
        "actions wide sides",
        action(say, "hint") if run.part is Part.PLAY else None,
        action(say, "skip", "step") if run.part is Part.SHOW else None,
        check,
    )


def _focus(state: "Learning") -> str:
    if state.given:
        return "next"
    question = state.run.item.question
    if state.event != "open":
        return ""
    return (
        "hour-hand" if question.task is Task.SET else "choice-1" if question.choices else "pile-12"
    )
