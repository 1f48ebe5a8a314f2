import re
from pathlib import Path

import pytest

from clockwidget.activities.lesson.state import LessonState
from clockwidget.core.errors import UserError
from clockwidget.course.level import Level
from clockwidget.course.loader import load_course
from clockwidget.course.own_lessons import OwnLesson
from clockwidget.course.result_codes import read_result
from clockwidget.course.shipped import LESSONS, shipped_course
from clockwidget.hosts.cli import main
from clockwidget.language.catalogue import catalogue
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.playing import play
from tests.support.tabs import Tab

GUIDE = (Path(__file__).parents[2] / "docs/lesson-files.md").read_text("utf-8")
IN_THE_GUIDE = [
    text for text in re.findall(r"```toml\n(title.*?)```", GUIDE, re.DOTALL) if ".png" not in text
]
SMALL = """title = "Ours {0} <b>"
number = 1

[[section]]
kind = "check"
questions = [{ ask = "read", show = "clock", hour = 3, minute = 45 }]
"""
SKILLED = """title = "Ours"
[[skill]]
name = "reading"
title = "Reading"
check = [{ ask = "read", show = "clock", minute = 45 }]
[[skill]]
title = "Setting"
check = [{ ask = "set", show = "digits", minute = 45 }]
"""


@pytest.fixture
def load(tmp_path):
    def loaded(content):
        file = tmp_path / "ours.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return OwnLesson.from_file(file).lesson

    return loaded


@pytest.mark.parametrize("text", [SMALL, SKILLED, *IN_THE_GUIDE])
def test_a_file_is_a_lesson_that_can_be_finished(load, text):
    lesson = load(text)
    tab = play(Tab(LessonState.opened(lesson, Level.CORE, 7)))
    assert tab.state.result.stars == tab.state.result.most_stars
    assert tab.words("title") == lesson.title.in_language(catalogue("en"))


def test_a_file_as_notepad_saves_it_opens(load):
    assert load(SMALL.replace("\n", "\r\n").encode("utf-8-sig")).number == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"read"',
            '"reed"',
            r"section\[1\].questions\[1\].ask must be one of .*'card', .*not 'reed'",
        ),
        ('"clock"', '"dice"', r"questions\[1\].show must be one of .*'clock', .*not 'dice'"),
        ("45", "60", r"questions\[1\].minute must be a whole number from 0 to 59, not 60"),
        ("hour", "hours", r"questions\[1\].hours is not a key .* hour, minute, number"),
        ('"check"', '"test"', r"section\[1\].kind must be one of 'examples', 'game'"),
        ('"check"', '"examples"', "from 1 to 100 scored questions, not 0"),
        ("number = 1", "mistakes = ['oops']", "mistakes must be one of 'next_hour', "),
        ("number = 1", "format = 3", "format must be one of 1, 2, not 3"),
        (
            "number = 1",
            "colour = 1",
            "colour is not a key .* section, skill, strand, supports, title",
        ),
        ('"read"', '"choose", offer = "words"', "hour can't be used with choose"),
        ("title", "# title", "title is missing"),
        ("kind =", "kind", "line 5 is not valid TOML"),
        ('ask = "read", ', "", r"questions\[1\].ask is missing. It must be one of .*'card'"),
        ("number = 1", "#" * 100_000, "the limit is 100,000 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_gets_the_key_and_what_is_allowed(load, old, new, message):
    with pytest.raises(UserError, match=f"^ours.toml: .*{message}"):
        load(SMALL.replace(old, new))


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ('ask = "order", show = "numeral", number = [1, 2]', "number can't be used with this"),
        ('ask = "read", show = "story-end", hour = 9', "hour can't be used with this question"),
        ('ask = "order", show = "blocks", value = 7', "value is not a key"),
        ('ask = "match", show = "24-hour", offer = "am-pm", half = "pm"', "half is not a key"),
        ('ask = "order", show = "clock", hour = 11', "hour must be one of 1, 2, 3, 7, 8, not 11"),
        (
            'ask = "match", show = "clock", offer = "clock"',
            "offer must be one of 'bare-clock', 'digit-",
        ),
        ('ask = "choose", show = "clock", offer = "past-to", minute = 29', "a multiple of 5"),
        ('ask = "jumps", show = "story-end", then = "number"', "then must be one of 'read'"),
        ('ask = "unit", about = "homework"', "about must be one of 'candles'"),
    ],
)
def test_a_key_that_would_be_ignored_or_unfair_is_refused(load, question, message):
    with pytest.raises(UserError, match=message):
        load(re.sub(r"ask = .* }", question + " }", SMALL))


def test_a_teachers_skills_are_taught_and_each_is_a_star(load):
    tab = play(
        Tab(LessonState.opened(load(SKILLED), Level.CORE, 7)), MISTAKEN["parked_hour_hand"]()
    )
    assert tab.state.result.skills == {"reading": True, "2": False}
    assert "1 star out of 2" in tab.status
    assert read_result(tab.words("result-code"), shipped_course()).skills == {"1": True, "2": False}
    assert {item.skill for item in play(tab.do("again")).state.run.items} == {1}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[[skill]]\nname", "[[skills]]\nname", "skills is not a key"),
        ('title = "Setting"', 'title = "a"\nname = "reading"', r"line 8: skill\[2\].name"),
        ("check = ", "practice = ", r"skill\[1\].check"),
        ('"Ours"', '"Ours"\ndeck = { a = 1 }', "deck"),
        ("[[skill]]", '[[skill]]\ntitle = "a"\n[[skill]]\ntitle = "b"\n[[skill]]', "skill .* 3"),
        ("check", 'cards = [{ show = "dice", number = [1, 2] }]\ncheck', "pile 3"),
        ('"read", show = "clock", minute = 45', '"explore", show = "digits"', "not 'explore'"),
    ],
)
def test_a_fault_in_a_skill_is_named(load, old, new, message):
    with pytest.raises(UserError, match=message):
        load(SKILLED.replace(old, new, 1))


def test_a_lesson_too_long_for_one_sitting_is_refused(load):
    def skill(shows):
        cases = ", ".join(f'{{ ask = "number", show = "{show}" }}' for show in shows.split())
        examples = ", ".join(['{ ask = "clockwise" }'] * 4)
        return f'[[skill]]\ntitle = "a"\nexamples = [{examples}]\ncheck = [{cases}]\n'

    shows = (
        "dice frames scatter roman month",
        "clock span heard shaded numeral",
        "bare-clock number-word short-hand minute-mark conversion",
    )
    with pytest.raises(UserError, match="the limit is 41"):
        load('title = "Long"\n' + "".join(map(skill, shows)))


def test_two_lessons_of_a_course_cannot_share_a_number(tmp_path):
    for name in ("one", "other"):
        (tmp_path / f"{name}.toml").write_text(SMALL)
    with pytest.raises(UserError, match="a number that no other lesson has"):
        load_course(tmp_path)


def test_the_command_reads_a_file_and_complains_in_the_teachers_language(tmp_path, capsys):
    file = tmp_path / "ours.toml"
    file.write_text(SMALL)
    assert main(["questions", str(file)]) == 0
    assert "Answer: 3:45" in capsys.readouterr().out
    assert main(["print", str(file), "-o", str(tmp_path / "ours.pdf")]) == 0
    file.write_text(SMALL.replace("45", "60"))
    assert main(["questions", str(file), "--lang", "es"]) == 1
    assert "minute debe ser un número entero entre 0 y 59" in capsys.readouterr().err


def test_the_shipped_course_passes_every_check_that_its_quick_loading_skips():
    assert [*load_course(LESSONS)] == [*shipped_course()]
