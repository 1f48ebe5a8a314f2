"""Which pages go into each PDF that a teacher can print."""

from dataclasses import replace

from clockwidget.art.shapes import Picture
from clockwidget.checks import one_of, quoted, whole_number
from clockwidget.course.lesson import Course, LessonSpec, Level
from clockwidget.course.mixed_test import FORMS, parallel_forms
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.errors import UserError
from clockwidget.language.catalogue import catalogue, language
from clockwidget.paint.pdf import pdf
from clockwidget.pictures import OwnPicture
from clockwidget.question_views.registry import exercise
from clockwidget.teacher import keepsakes
from clockwidget.teacher.cut_outs import card_deck, mat, paper_clock
from clockwidget.teacher.exercises import exercises
from clockwidget.teacher.finding_codes import read_any_code
from clockwidget.teacher.paper import PAPERS, PARTS, SINGLE_SHEETS
from clockwidget.teacher.sheet import Sheet
from clockwidget.teacher.worksheets import worksheet


def printable(
    course: Course,
    subject: str | LessonSpec,
    *,
    part: str = "all",
    seed: int = 1,
    lang: str = "en",
    paper: str = "a4",
    level: Level | None = None,
    code: str = "",
    back: OwnPicture | None = None,
) -> bytes:
    """A PDF for a lesson, for `play` with ordinary cards, or of one of the single sheets.

    `code` is a child's, for a take-home page or a certificate.
    """
    if isinstance(subject, str):
        name = one_of("lesson", subject, (*course, "play", *SINGLE_SHEETS))
        subject = course.get(name, name)
    wording, part = catalogue(language(lang)), one_of("part", part, PARTS)
    width, height = PAPERS[one_of("paper", paper, PAPERS)]
    sheet = Sheet(width, height, wording, whole_number("seed", seed, 0, MAX_SEED), level, back)
    if isinstance(subject, LessonSpec):
        name, title, pages = (
            subject.slug,
            _title(subject, sheet),
            _for_a_lesson(sheet, subject, part),
        )
    elif subject in ("play", "mat"):
        name, title = subject, wording("game.title")
        pages = (
            card_deck(sheet, title, None) if subject == "play" and part in ("all", "deck") else []
        )
        pages += [mat(sheet, None)] if part in ("all", "mat") else []
    else:
        name, title = subject, wording(f"print.{subject}")
        pages = [_single_sheet(sheet, subject, code, course)]
    if not pages:
        raise UserError("print.nothing", subject=quoted(name), part=part)
    return pdf(pages, title, wording.lang)


def _title(lesson: LessonSpec, sheet: Sheet) -> str:
    """A quiz or a test has the letters that its result codes will show."""
    title, origin = lesson.title_in(sheet.wording), lesson.origin
    return f"{title} {origin.letters}" if origin and lesson.slug == origin.kind else title


def _for_a_lesson(sheet: Sheet, lesson: LessonSpec, part: str) -> list[Picture]:
    if part == "certificate":
        return [keepsakes.certificate(sheet, keepsakes.finishing(lesson, sheet.wording))]
    if part == "levels":
        return _with_keys_last(
            [pair for level in Level for pair in _worksheets(replace(sheet, level=level), lesson)]
        )
    game = lesson.game()
    has_cards = game or not lesson.origin
    pages = _with_keys_last(_worksheets(sheet, lesson)) if part in ("all", "worksheet") else []
    if part == "deck" or (part == "all" and has_cards):
        pages += card_deck(sheet, _title(lesson, sheet), lesson)
    if part == "mat" or (part == "all" and game):
        pages.append(mat(sheet, lesson))
    if part == "all" and game and game.kind.blank_dial:
        pages.append(paper_clock(sheet))
    return pages


def _worksheets(sheet: Sheet, lesson: LessonSpec) -> list[tuple[list[Picture], list[Picture]]]:
    """A test has one for each of its forms."""
    wording, title = sheet.wording, _title(lesson, sheet)
    if not lesson.is_a_test:
        return [worksheet(sheet, title, exercises(lesson, sheet.level, sheet.seed, wording))]
    forms = parallel_forms(lesson, sheet.level or Level.CORE, sheet.seed)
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


def _single_sheet(sheet: Sheet, name: str, code: str, course: Course) -> Picture:
    if name == "paper-clock":
        return paper_clock(sheet)
    if code.strip():
        coded = read_any_code(code, course)
        is_a_certificate = name == "certificate"
        return (
            keepsakes.earned_certificate(sheet, coded)
            if is_a_certificate
            else keepsakes.take_home(sheet, coded, course)
        )
    if name == "certificate":
        return keepsakes.certificate(sheet, sheet.wording("print.for_learning"))
    raise UserError("print.needs_code")
