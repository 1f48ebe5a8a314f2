"""Building a phrase. The keys offer one part at a time, and the voice says each that is tapped."""

from dataclasses import replace

from clockwidget.drawing.scenes.controls import tool
from clockwidget.drawing.scenes.model import Button, Pose, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.kinds.say.model import (
    PAST,
    Phrase,
    PhrasePart,
    SayTime,
)
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.buttons import badged, tick
from clockwidget.questions.views.figures import view_on_paper, view_on_screen
from clockwidget.questions.views.pad import ERASE
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_FRACTIONS = {15: "¼", 30: "½"}


class SayView(QuestionView[SayTime]):
    model = SayTime

    def screen(self, question: SayTime, showing: Showing) -> Panel:
        attempt, wording, right = showing.attempt, showing.wording, question.right_answer
        draft: Phrase = right if attempt.done else attempt.draft or Phrase()
        parts = draft.parts(wording)
        in_turn = draft.parts_to_ask(wording)
        missing = [part for part in in_turn if not draft[part]]
        offering = missing[0] if missing else parts[-1]
        values = list(question.offered(offering))
        if offering == "hour":
            values.sort(key=lambda hour: draft.with_part("hour", hour).hour_named(wording))
        has_a_wrong_word = any(draft[part] not in (None, right[part]) for part in parts)

        def as_a_key(control: Button, *, wanted: bool) -> Button:
            control = replace(control, enabled=not attempt.done)
            return badged(control, "pointed") if showing.demonstrates and wanted else control

        keys = [
            as_a_key(
                _key(offering, value, draft, wording),
                wanted=bool(missing) and value == right[offering] and not has_a_wrong_word,
            )
            for value in values
        ]
        last_filled = next((part for part in reversed(in_turn) if draft[part]), offering)
        erase = tool(wording, ERASE, Draft(draft.with_part(last_filled, None)))
        erase = as_a_key(replace(erase, key="backspace", repeats=True), wanted=has_a_wrong_word)
        boxes = (
            _box(part, draft, wording, active=part in missing[:1])
            for part in parts
            if not draft[part] or draft.word(part, wording)
        )
        boards = view_on_screen(question.figure, showing).boards(showing)
        ticked = tick(showing, Pose(scale=1.6))
        built = draft.words(wording)
        ways = wording("ask.this_or_that", this=keys[0].label, that=keys[1].label)
        return Panel(
            main=replace(boards.main, sprites=(*boards.main.sprites, *ticked.sprites)),
            below=stack("pad", stack("phrase", *boxes, erase), stack(f"words-{offering}", *keys)),
            motions=(boards.move + ticked).motions,
            focus=keys[0].target,
            edit_focus=keys[0].target if missing else "check",
            builds=True,
            ready=None if missing else draft if "way" in parts else draft.with_part("way", PAST),
            draft_words=built or wording("lesson.empty"),
            draft_speech=sentences(built, ways if missing[:1] == ["way"] else ""),
        )

    def paper(self, question: SayTime, wording: Catalogue) -> Exercise:
        view = view_on_paper(question.figure, wording)
        return view.exercise(wording("print.say"), question.answer_text(wording))


def _key(part: PhrasePart, value: int, draft: Phrase, wording: Catalogue) -> Button:
    """A word's key. A numeral or a fraction stands in for the word, for a child who can't read."""
    chosen = draft.with_part(part, value)
    word, action = chosen.word(part, wording), Draft(chosen)
    if part == "way":
        way = "past" if value == PAST else "to"
        label = wording.entries.get(f"phrase.key.{way}") or word or wording(f"phrase.{way}")
        return Button(f"word-{way}", label, action, style="key")
    if part == "hour":
        named = chosen.hour_named(wording)
        return Button(f"key-{named}", str(named), action, style="key")
    sign, word = wording.entries.get(f"phrase.key.{value}", (_FRACTIONS.get(value, value), word))
    content = (Words(f"{sign} ", "span"), Words(word, "span caption"))
    return Button(f"word-{value}", f"{sign} {word}", action, style="key", content=content)


def _box(part: PhrasePart, draft: Phrase, wording: Catalogue, *, active: bool) -> Words:
    text = draft.word(part, wording) if draft[part] else "…"
    return Words(text, "word-box active" if active else "word-box")
