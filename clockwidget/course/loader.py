"""Reads lesson files. docs/lesson-files.md describes the format."""

import re
import tomllib
from pathlib import Path

from clockwidget.course.lesson import Course, LessonSpec, Level, Strand
from clockwidget.course.result import MAX_CHECKS, MAX_LESSON_NUMBER, MAX_MISTAKES
from clockwidget.course.sections import GameSection, Part, QuestionSection, QuestionSpec, Section
from clockwidget.engine.cards import KING, SUITS
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.errors import UserError
from clockwidget.questions.figure import Figure
from clockwidget.questions.figure_names import EMBLEMS
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.kinds.card import PlaceCard
from clockwidget.questions.kinds.place import PlaceNumeral
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.numbers import Star
from clockwidget.questions.question import Kinds, QuestionGenerator
from clockwidget.questions.specs.families import shown_figure
from clockwidget.questions.supports import Support

FORMAT = 1
MAX_BYTES = 100_000
MAX_QUESTIONS = 100

_PARTS = {"examples": Part.SHOW, "game": Part.PLAY, "practice": Part.PLAY, "check": Part.CHECK}
_DIALS = ("numerals", "blank")
_LEVELS = tuple(map(str, Level))
_LAST_POSITION = 999


def load_course(folder: Path, kinds: Kinds) -> Course:
    """Every lesson file in a folder, in teaching order."""
    lessons = [load_lesson(file, kinds) for file in folder.glob("*.toml")]
    numbers = [lesson.number for lesson in lessons]
    for lesson in lessons:
        if not lesson.number or numbers.count(lesson.number) > 1:
            raise UserError("file.in", file=f"{lesson.slug}.toml", cause=UserError("file.number"))
    return Course(sorted(lessons, key=_place_in_the_course))


def _place_in_the_course(lesson: LessonSpec) -> tuple[int, int, int]:
    return list(Strand).index(lesson.strand), lesson.position, lesson.number


def load_lesson(file: Path, kinds: Kinds) -> LessonSpec:
    """The lesson in a file, whose name is the lesson's slug."""
    with file.open("rb") as opened:
        content = opened.read(MAX_BYTES + 1)
    try:
        return _lesson(file.stem, _parsed(content), kinds)
    except UserError as cause:
        raise UserError("file.in", file=file.name, cause=cause) from None


def _parsed(content: bytes) -> FileTable:
    if len(content) > MAX_BYTES:
        raise UserError("file.too_large", limit=MAX_BYTES)
    try:
        return FileTable(tomllib.loads(content.decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise UserError("file.encoding") from None
    except (ValueError, RecursionError) as error:
        # tomllib says where only inside its message, which is in English.
        line = re.search(r"at line (\d+)", str(error))
        last_line = content.count(b"\n") + 1
        raise UserError("file.syntax", line=int(line[1]) if line else last_line) from None


def _lesson(slug: str, table: FileTable, kinds: Kinds) -> LessonSpec:
    table.choice("format", [FORMAT], FORMAT)
    mistakes = tuple(map(Mistake, table.choices("mistakes", [*map(str, Mistake)])))
    if len(mistakes) > MAX_MISTAKES:
        raise UserError("file.long_list", key="mistakes", limit=MAX_MISTAKES)
    title, supports = table.authors_text("title"), table.table("supports")
    if title is None:
        raise UserError("file.missing_title")
    lesson = LessonSpec(
        slug=slug,
        number=table.number("number", 1, MAX_LESSON_NUMBER, default=0),
        strand=Strand(table.choice("strand", [*map(str, Strand)], Strand.CLOCK.value)),
        position=table.number("position", 1, _LAST_POSITION, default=_LAST_POSITION),
        title=title,
        grade=table.text("grade"),
        common_core=table.text("common-core"),
        england=table.text("england"),
        emblem=_emblem(table),
        mistakes=mistakes,
        supports={
            level: tuple(map(Support, supports.choices(level, [*map(str, Support)])))
            for level in Level
        },
        sections={level: _sections(table, level, kinds) for level in Level},
    )
    supports.refuse_other_keys()
    table.refuse_other_keys()
    return lesson


def _emblem(lesson: FileTable) -> Figure:
    if not lesson.has("emblem"):
        return Star()
    table = lesson.table("emblem")
    figure = shown_figure(table, EMBLEMS).make(_numbers(table)[0], SeededRandom())
    table.refuse_other_keys()
    return figure


def _sections(lesson: FileTable, level: Level, kinds: Kinds) -> tuple[Section, ...]:
    sections: list[Section] = []
    seen: list[str] = []
    scored = 0
    for table in lesson.tables("section"):
        kind = table.choice("kind", _PARTS)
        if not _may_follow(kind, seen):
            raise UserError("file.order", key=table.name("kind"))
        seen.append(kind)
        if kind == "game":
            suits = table.number("suits", 1, len(SUITS), default=1)
            ask = PlaceNumeral if table.choice("dial", _DIALS, "numerals") == "blank" else PlaceCard
            cards = tuple(_card(ask, card, level, kinds) for card in table.tables("cards"))
            sections.append(GameSection(cards, suits, ask))
            scored += suits * (KING - 1)
        else:
            specs = tuple(_question(q, level, kinds, kind) for q in table.tables("questions"))
            if kind == "check" and len(specs) > MAX_CHECKS:
                raise UserError("file.long_list", key=table.name("questions"), limit=MAX_CHECKS)
            sections.append(QuestionSection(_PARTS[kind], specs))
            scored += 0 if kind == "examples" else len(specs)
        table.refuse_other_keys()
    if not 1 <= scored <= MAX_QUESTIONS:
        raise UserError("file.question_count", limit=MAX_QUESTIONS, found=scored)
    return tuple(sections)


def _may_follow(kind: str, earlier: list[str]) -> bool:
    if kind == "examples":
        return not earlier
    if "check" in earlier:
        return False
    return kind == "practice" or kind not in earlier


def _card(ask: type[PlaceCard], card: FileTable, level: Level, kinds: Kinds) -> QuestionGenerator:
    table = card.overridden(level, _LEVELS)
    table.choice("show", [name for name in ask.shows if name != "star"])  # The deck has its own.
    generate = ask.generator(table, kinds)
    table.refuse_other_keys()
    return generate


def _question(question: FileTable, level: Level, kinds: Kinds, section: str) -> QuestionSpec:
    table = question.overridden(level, _LEVELS)
    spec = QuestionSpec(
        kinds[table.choice("ask", kinds)].generator(table, kinds),
        _numbers(table),
        table.authors_text("say") if section == "examples" else None,
        for_placement=section == "check" and table.flag("placement", default=True),
    )
    table.refuse_other_keys()
    return spec


def _numbers(table: FileTable) -> tuple[int, ...]:
    """`number` and `hour` mean the same, so that a file can use whichever reads better."""
    listed = table.numbers("number", 1, 12) + table.numbers("hour", 1, 12)
    return listed or QuestionSpec.numbers
