"""What is spoken is words, since voices read digits in their own ways."""

import re

import pytest

from clockwidget.course.level import Level
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.language.speech import for_a_voice
from tests.support.playing import give, play
from tests.support.pupils import AlwaysWrong
from tests.support.questions import every_question, every_spec
from tests.support.tabs import COURSE, Tab

NOT_WORDS = re.compile(r"[\d+−=½¼]|\b[IVX]{2,}\b")


@pytest.mark.parametrize(
    ("lang", "text", "said"),
    [
        ("en", "It is 9:00.", "It is nine o'clock."),
        ("en", "At 3:05, 120 seconds", "At three oh five, one hundred twenty seconds"),
        ("en", "17:30 is 5:30 p.m.", "seventeen thirty is five thirty p.m."),
        ("en", "What is XII?", "What is X, I, I?"),
        ("es", "Es la 1:40.", "Es la una cuarenta."),
        ("es", "Falta 1 minuto. 21 horas.", "Falta un minuto. veintiuna horas."),
    ],
)
def test_known_lines(lang, text, said):
    assert for_a_voice(text, catalogue(lang)) == said


def every_line(slug, wording):
    for level in Level:
        examples = (spec.words for spec in every_spec(slug, level) if spec.words)
        yield from (words.in_language(wording) for words in examples)
        for step in (s for each in every_question(slug, level, range(3)) for s in each.steps):
            yield from (step.prompt(wording), step.spoken(wording), step.solution(wording))
            yield step.narration(wording)
            for mistake in {None, *(mistake for mistake, _ in step.predictions())}:
                yield step.hint(mistake, wording).words
    yield from (skill.title_in(wording) for skill in COURSE[slug].skills)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("slug", COURSE)
def test_every_line_of_a_lesson_becomes_words(slug, lang):
    said = {for_a_voice(line, catalogue(lang)) for line in set(every_line(slug, catalogue(lang)))}
    assert [line for line in said if NOT_WORDS.search(line)] == []


@pytest.mark.parametrize("slug", COURSE)
def test_the_page_is_only_ever_given_words_to_say(slug):
    class Listening(Tab):
        def send(self, *message, **details):
            reply = super().send(*message, **details)
            assert not NOT_WORDS.search(self.scene.speech), self.scene.speech
            return reply

    tab = Listening(f"lesson={slug}&seed=7&lang=es")
    give(
        play(tab, until=lambda state: state.run.item.scored and not state.at_the_table),
        AlwaysWrong(),
    )
    assert play(tab).state.result


def test_a_roman_numeral_is_not_read_out_before_it_is_answered():
    tab = play(Tab("lesson=roman&seed=7"), until=lambda state: state.run.part == "check")
    play(tab, until=lambda state: state.attempt.step.kind == "number" and not state.attempt.done)
    figure = tab.state.attempt.step.figure
    assert not re.search(
        f"{figure.letters}|{catalogue('en').number(figure.value)}", tab.scene.speech
    )
