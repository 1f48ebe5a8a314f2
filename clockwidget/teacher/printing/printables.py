"""Which pages go into each PDF that a teacher can print."""

from dataclasses import replace

from clockwidget.core.checks import one_of, quoted, whole_number
from clockwidget.core.errors import UserError
from clockwidget.core.pictures import OwnPicture
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.mixed_test import FORMS, parallel_forms
from clockwidget.drawing.painters.pdf import pdf
from clockwidget.drawing.shapes import Picture
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.language.catalogue import in_region, language
from clockwidget.learner.any_code import ParsedCode, read_any_code
from clockwidget.questions.views.kinds import exercise
from clockwidget.teacher.printing import keepsakes
from clockwidget.teacher.printing.cut_outs import card_deck, mat, paper_clock
from clockwidget.teacher.printing.exercises import exercises
from clockwidget.teacher.printing.paper import FOR_ONE_CHILD, PAPERS, PARTS, SINGLE_SHEETS
from clockwidget.teacher.printing.sheet import Sheet
from clockwidget.teacher.printing.worksheets import worksheet


def printable(
    course: Course,
    subject: str | LessonSpec,
    *,
    part: str = "all",
    seed: int = 1,
    lang: str = "en",
    paper: str = "a4",
    level: Level = Level.CORE,
    code: str = "",
    back: OwnPicture | None = None,
    week_starts: int = 0,
    home_lang: str = "",
    large_print: bool = False,
) -> bytes:
    """A PDF for a lesson, for `play` with ordinary cards, or of the `mat` or a single sheet.

    `code` is a child's, for a take-home page or a certificate. `home_lang` is that page's second
    language. `large_print` is for worksheets.
    """
    wording, part = in_region(language(lang), week_starts), one_of("part", part, PARTS)
    width, height = PAPERS[one_of("paper", paper, PAPERS)]
    sheet = Sheet(width, height, wording, whole_number("seed", seed, 0, MAX_SEED), level, back)
    if isinstance(subject, LessonSpec):
        return _lesson_pdf(sheet, subject, part, large_print)
    name = one_of("lesson", subject, (*course, "play", "mat", *SINGLE_SHEETS))
    if name in course:
        return _lesson_pdf(sheet, course[name], part, large_print)
    if name not in SINGLE_SHEETS:
        return _game_pdf(sheet, name, part)
    code_read = read_any_code(code, course) if code.strip() and name in FOR_ONE_CHILD else None
    return pdf(
        [_single_sheet(sheet, name, code_read, course, home_lang)],
        wording(f"print.{name}"),
        wording.lang,
    )


def _game_pdf(sheet: Sheet, name: str, part: str) -> bytes:
    title = sheet.wording("game.title")
    pages = card_deck(sheet, title, None) if name == "play" and part in ("all", "deck") else []
    pages += [mat(sheet, None)] if part in ("all", "mat") else []
    if not pages:
        raise UserError("print.nothing", subject=quoted(name), part=part)
    return pdf(pages, title, sheet.wording.lang)


def _lesson_pdf(sheet: Sheet, lesson: LessonSpec, part: str, large_print: bool) -> bytes:
    sheet = replace(sheet, names_level=not lesson.is_a_quiz)
    game, title, pages = lesson.game(), _title(lesson, sheet), []
    if part == "levels" and lesson.is_a_quiz:
        raise UserError("print.nothing", subject=quoted(lesson.slug), part=part)
    if part in ("all", "worksheet", "levels"):
        levels = Level if part == "levels" else [sheet.level]
        sheets = [replace(sheet, level=level, large_print=large_print) for level in levels]
        pages += _with_keys_last([pair for each in sheets for pair in _worksheets(each, lesson)])
    if part == "deck" or (part == "all" and (game or not lesson.is_own)):
        pages += card_deck(sheet, title, lesson)
    if part == "mat" or (part == "all" and game):
        pages.append(mat(sheet, lesson))
    if part == "all" and game and game.blank_dial:
        pages.append(paper_clock(sheet))
    if part == "certificate":
        pages.append(keepsakes.certificate(sheet, keepsakes.finishing(lesson, sheet.wording)))
    return pdf(pages, title, sheet.wording.lang)


def _title(lesson: LessonSpec, sheet: Sheet) -> str:
    """A lesson's title. A quiz or a test has none, so it takes the one on its result codes."""
    if lesson.origin and (lesson.is_a_quiz or lesson.is_a_test):
        return lesson.origin.title.in_language(sheet.wording)
    return lesson.title_in(sheet.wording)


def _worksheets(sheet: Sheet, lesson: LessonSpec) -> list[tuple[list[Picture], list[Picture]]]:
    """A lesson's worksheet with its key or, for a test, one such pair for each form."""
    wording, title = sheet.wording, _title(lesson, sheet)
    if not lesson.is_a_test:
        return [worksheet(sheet, title, exercises(lesson, sheet.level, sheet.seed, wording))]
    forms = parallel_forms(lesson, sheet.level, sheet.seed)
    return [
        worksheet(
            sheet,
            wording("print.form", title=title, form=form),
            [exercise(question, wording) for question in questions],
        )
        for form, questions in zip(FORMS, forms, strict=True)
    ]


def _with_keys_last(sheets: list[tuple[list[Picture], list[Picture]]]) -> list[Picture]:
    blanks, keys = zip(*sheets, strict=True)
    return [page for pages in (*blanks, *keys) for page in pages]


def _single_sheet(
    sheet: Sheet, name: str, code_read: ParsedCode | None, course: Course, home_lang: str
) -> Picture:
    if name == "paper-clock":
        return paper_clock(sheet)
    if name == "certificate":
        return keepsakes.earned_certificate(sheet, code_read)
    if code_read is None:
        raise UserError("print.needs_code")
    return keepsakes.take_home(sheet, code_read, course, home_lang)
