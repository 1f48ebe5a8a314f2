"""Reads lesson files. docs/lesson-files.md describes the format."""

import tomllib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from clockwidget.core.errors import UserError
from clockwidget.core.pictures import OwnPicture
from clockwidget.course.decks import OwnDeck, PictureReader
from clockwidget.course.lesson import Course, LessonSpec, Level, Strand
from clockwidget.course.result import MAX_CHECKS, MAX_LESSON_NUMBER, MAX_MISTAKES
from clockwidget.course.sections import GameSection, Part, QuestionSection, QuestionSpec, Section
from clockwidget.engine.cards import KING, SUITS
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import Star
from clockwidget.questions.figures.spec import Sort, all_shows, names_of, read_show
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.kinds.card.model import PlaceCard
from clockwidget.questions.kinds.place.model import PlaceNumeral
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import QuestionGenerator, all_kinds
from clockwidget.questions.supports import Support

FORMAT = 1
MAX_QUESTIONS = 100

_PARTS = {"examples": Part.SHOW, "game": Part.PLAY, "practice": Part.PLAY, "check": Part.CHECK}
_DIALS = ("numerals", "blank")
_LEVELS = tuple(map(str, Level))
_LAST_POSITION = 999
_MAX_TITLE = 60


def load_course(folder: Path, *, is_tested: bool = False) -> Course:
    """Every lesson file in a folder, in teaching order. A file's name is its lesson's slug.

    If `is_tested`, the files have no faults to find, so a level is read only when it is played.
    """
    lessons: list[LessonSpec] = []
    for file in folder.glob("*.toml"):
        try:
            table = FileTable(tomllib.loads(file.read_text("utf-8")))
            read = _lazy_lesson_in if is_tested else lesson_in
            lesson = read(file.stem, table, lambda name: OwnPicture.read(folder / name))
            if lesson.number in (0, *(each.number for each in lessons)):
                raise UserError("file.number")
        except UserError as cause:
            raise UserError("file.in", file=file.name, cause=cause) from None
        lessons.append(lesson)
    return Course(sorted(lessons, key=_place_in_the_course))


def _place_in_the_course(lesson: LessonSpec) -> tuple[int, int, int]:
    return list(Strand).index(lesson.strand), lesson.position, lesson.number


def lesson_in(slug: str, table: FileTable, read_picture: PictureReader) -> LessonSpec:
    """Read a whole lesson now, so that any fault in its file is found."""
    lesson = _lazy_lesson_in(slug, table, read_picture)
    sections = {level: lesson.sections[level] for level in Level}
    table.refuse_other_keys()
    return replace(lesson, sections=sections)


class _SectionsOnFirstUse(dict[Level, tuple[Section, ...]]):
    def __init__(self, read: Callable[[Level], tuple[Section, ...]]) -> None:
        self._read = read

    def __missing__(self, level: Level) -> tuple[Section, ...]:
        return self.setdefault(level, self._read(level))


def _lazy_lesson_in(slug: str, table: FileTable, read_picture: PictureReader) -> LessonSpec:
    """Read a lesson's own keys, and leave each level's sections until they are used."""
    table.choice("format", [FORMAT], FORMAT)
    mistakes = tuple(map(Mistake, table.choices("mistakes", [*map(str, Mistake)])))
    if len(mistakes) > MAX_MISTAKES:
        raise UserError("file.long_list", key="mistakes", limit=MAX_MISTAKES)
    title, supports = table.authors_text("title", _MAX_TITLE), table.table("supports")
    if title is None:
        raise UserError("file.missing_title")
    deck = OwnDeck.read(table.table("deck"), read_picture) if table.has("deck") else None
    back = table.text("back")
    lesson = LessonSpec(
        slug=slug,
        number=table.number("number", 1, MAX_LESSON_NUMBER, default=0),
        strand=Strand(table.choice("strand", [*map(str, Strand)], Strand.CLOCK.value)),
        position=table.number("position", 1, _LAST_POSITION, default=_LAST_POSITION),
        title=title,
        grade=table.text("grade"),
        common_core=table.text("common-core"),
        england=table.text("england"),
        can=table.authors_text("can"),
        emblem=_emblem(table),
        back=table.at_key("back", read_picture, back) if back else None,
        mistakes=mistakes,
        supports={
            level: tuple(map(Support, supports.choices(level, [*map(str, Support)])))
            for level in Level
        },
        sections=_SectionsOnFirstUse(lambda level: _sections(table, level, deck)),
    )
    supports.refuse_other_keys()
    return lesson


def _emblem(lesson: FileTable) -> Figure:
    if not lesson.has("emblem"):
        return Star()
    table = lesson.table("emblem")
    figure = read_show(table, all_shows()).make(_numbers(table)[0], SeededRandom())
    table.refuse_other_keys()
    return figure


def _sections(lesson: FileTable, level: Level, deck: OwnDeck | None) -> tuple[Section, ...]:
    """A lesson's sections at one level. A deck is its game, and comes after any examples."""
    sections: list[Section] = []
    seen: list[str] = []
    scored = deck.suits * (KING - 1) if deck else 0
    for table in lesson.tables("section") if lesson.has("section") or not deck else ():
        kind = table.choice("kind", _PARTS)
        if deck and kind == "game":
            raise UserError("deck.and_a_game", key=table.name("kind"))
        if not _may_follow(kind, seen):
            raise UserError("file.order", key=table.name("kind"))
        seen.append(kind)
        if kind == "game":
            suits = table.number("suits", 1, len(SUITS), default=1)
            ask = PlaceNumeral if table.choice("dial", _DIALS, "numerals") == "blank" else PlaceCard
            cards = tuple(_card(ask, card, level) for card in table.tables("cards"))
            sections.append(GameSection(cards, suits, ask))
            scored += suits * (KING - 1)
        else:
            specs = tuple(_question(q, level, kind) for q in table.tables("questions"))
            if kind == "check" and len(specs) > MAX_CHECKS:
                raise UserError("file.long_list", key=table.name("questions"), limit=MAX_CHECKS)
            sections.append(QuestionSection(_PARTS[kind], specs))
            scored += 0 if kind == "examples" else len(specs)
        table.refuse_other_keys()
    if not 1 <= scored <= MAX_QUESTIONS:
        raise UserError("file.question_count", limit=MAX_QUESTIONS, found=scored)
    if deck:
        sections.insert(seen.count("examples"), deck)
    return tuple(sections)


def _may_follow(kind: str, earlier: list[str]) -> bool:
    if kind == "examples":
        return not earlier
    if "check" in earlier:
        return False
    return kind == "practice" or kind not in earlier


def _card(ask: type[PlaceCard], card: FileTable, level: Level) -> QuestionGenerator:
    table = card.overridden(level, _LEVELS)
    table.choice("show", sorted({*ask.shows} - {*names_of(Sort.ONE_PILE)}))
    generate = ask.generator(table)
    table.refuse_other_keys()
    return generate


def _question(question: FileTable, level: Level, section: str) -> QuestionSpec:
    table = _with_time_spelt_out(question.overridden(level, _LEVELS))
    kinds = all_kinds()
    spec = QuestionSpec(
        kinds[table.choice("ask", sorted(kinds))].generator(table),
        _numbers(table),
        table.authors_text("say") if section == "examples" else None,
        for_placement=section == "check" and table.flag("placement", default=True),
    )
    table.refuse_other_keys()
    return spec


def _with_time_spelt_out(table: FileTable) -> FileTable:
    """`time = "3:45 pm"` is short for its hour, its minute and its half of the day."""
    time = table.time("time")
    if time is None:
        return table
    show, kind = all_shows().get(table.text("show")), all_kinds().get(table.text("ask"))
    keys = show.spec.keys_for(time) if show else None
    if keys is None or (kind and not kind.takes_a_time):
        raise UserError("file.no_time", key=table.name("time"))
    if any(map(table.has, ("hour", "number", "minute", "half"))):
        raise UserError("file.time_and_minute", key=table.name("time"))
    return table.with_entries(**keys)


def _numbers(table: FileTable) -> tuple[int, ...]:
    """The numbers that a question may be about. A file can give them as `number` or as `hour`."""
    listed = table.numbers("number", 1, 12) + table.numbers("hour", 1, 12)
    return listed or QuestionSpec.numbers
