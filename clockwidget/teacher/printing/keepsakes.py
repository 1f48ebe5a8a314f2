"""Pages that go home with a child: a certificate, and what they can do in two languages."""

from clockwidget.activities import emblems
from clockwidget.activities.portraits import portrait
from clockwidget.clock.time import Time
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.result import Result
from clockwidget.course.skill import Skill
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import Face, clock_showing, small_clock
from clockwidget.drawing.art.marks import MEDAL, gold_star
from clockwidget.drawing.direction import runs_right_to_left
from clockwidget.drawing.shapes import (
    Align,
    Box,
    Circle,
    Group,
    Label,
    Path,
    Picture,
    Shape,
    line,
    polar,
)
from clockwidget.language.catalogue import Catalogue, base_language, catalogue
from clockwidget.learner.any_code import ParsedCode
from clockwidget.learner.learner import Learner
from clockwidget.learner.players import Player
from clockwidget.learner.progress import Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.printing.sheet import Sheet, paragraph

_MOST_LISTED = 8  # The take-home page lists only the last things that the child can do.
_GUTTER = 28
_SIZE, _LEADING = 10.5, 12.6


def certificate(
    sheet: Sheet, achievement: str, *, stars: int = 0, player: Player | None = None
) -> Picture:
    """A certificate, with a line on which the teacher writes the child's name.

    It has only the `stars` that a code has earned. With none, it has a medal.
    """
    wording, (across, down) = sheet.wording, (sheet.width - 60, sheet.height - 60)

    def centred(text: str, y: float, size: float, *, bold: bool = False) -> Shape:
        return Label(text, 0, y, size=size, fill=theme.INK, fit=across - 70, bold=bold)

    def blank(key: str, x: float) -> list[Shape]:
        rule = Path(line((x - 90, 290), (x + 90, 290)), stroke=theme.INK)
        return [rule, Label(wording(key), x, 304, size=11, fill=theme.SOFT_INK, bold=False)]

    clock = Group((clock_showing(Time(10, 10), Face()),), y=-150, scale=0.8)
    shapes = (
        Box(0, 0, across, down, radius=26, stroke=theme.WOOD, stroke_width=12),
        Box(0, 0, across - 28, down - 28, radius=16, stroke=theme.GOLD, stroke_width=3),
        centred(wording("print.certificate"), -292, 44, bold=True),
        portrait(player).at(0, -150, 0.74) if player else clock,
        centred(wording("print.awarded"), -22, 17),
        Path(line((-190, 44), (190, 44)), stroke=theme.INK),
        centred(achievement, 92, 21, bold=True),
        *(gold_star(38).at((place - (stars - 1) / 2) * 90, 180) for place in range(stars)),
        *([] if stars else [MEDAL.at(0, 180, 0.34)]),
        *blank("print.date", -115),
        *blank("print.teacher", 115),
    )
    return Picture(sheet.width, sheet.height, shapes)


def earned_certificate(sheet: Sheet, read: ParsedCode | None) -> Picture:
    """A certificate for what a child's code says that they have finished."""
    wording, achievement = sheet.wording, sheet.wording("print.for_learning")
    if isinstance(read, Result):
        named = achievement if read.lesson.is_own else finishing(read.lesson, wording)
        return certificate(sheet, named, stars=read.stars)
    if read and read.progress.lessons_finished:
        achievement = wording("print.for_lessons", count=read.progress.lessons_finished)
    return certificate(sheet, achievement, player=read.player if read else None)


def finishing(lesson: LessonSpec, wording: Catalogue) -> str:
    return wording("print.for_finishing", title=lesson.title_in(wording))


def take_home(sheet: Sheet, read: ParsedCode, course: Course, home_lang: str = "") -> Picture:
    """The take-home page, with the class's language and a second one side by side."""
    wordings = sheet.wording, catalogue(home_lang or _usual_second_language(sheet, read))
    width = (sheet.room[0] - _GUTTER) / 2
    columns = [_sections(read, course, wording) for wording in wordings]
    shapes: list[Shape] = []
    y = sheet.top + 4
    for pair in zip(*columns, strict=True):
        bottoms = []
        for left, (heading, texts) in zip((sheet.left, _GUTTER / 2), pair, strict=True):
            section, bottom = _section(heading, texts, left, y, width)
            shapes += section
            bottoms.append(bottom)
        y = max(bottoms) + 16
    missing = _missing_skill(read, course)
    picture = (
        (Group(emblems.lesson(missing.emblem, sheet.wording).shapes, scale=1.4),)
        if missing
        else _dealt_table()
    )
    room = sheet.top + sheet.room[1] - y - 6
    shapes += [
        Path(line((0, sheet.top - 6), (0, y - 20)), stroke=theme.EDGE),
        Group(picture, 0, y + room / 2, scale=min(room, 250) / 370),
    ]
    title, name = (
        " / ".join(each(key) for each in wordings) for key in ("print.at_home", "print.whose")
    )
    return sheet.page(title, f"{name}: ________________", *shapes, numbered=False)


def _usual_second_language(sheet: Sheet, read: ParsedCode) -> str:
    """The home language that a progress code names. With none, it is English, or else Spanish."""
    named = read.access.home_lang if isinstance(read, ProgressCode) else ""
    taken = "", base_language(sheet.wording.lang)
    return next(lang for lang in (named, "en", "es") if base_language(lang) not in taken)


def _section(
    heading: str, texts: list[str], x: float, y: float, width: float
) -> tuple[list[Shape], float]:
    """A heading over its bullet points: the shapes, and the y at which they end."""
    align: Align = "right" if runs_right_to_left(heading) else "left"
    edge, bullet, indent = (x + width, x + width - 2, 0) if align == "right" else (x, x + 2, 10)
    shapes: list[Shape] = [
        Label(heading, edge, y, size=13, fill=theme.NAVY, fit=width, align=align)
    ]
    y += 19
    for text in texts:
        rows = paragraph(text, x + indent, y, _SIZE, width - 10)
        shapes += [Circle(bullet, y, 1.8, fill=theme.INK), *rows]
        y += _LEADING * len(rows) + 3
    return shapes, y


def _sections(read: ParsedCode, course: Course, wording: Catalogue) -> list[tuple[str, list[str]]]:
    missing = _missing_skill(read, course)
    sections = [
        (wording("print.can"), _can_do(read, course, wording) or [wording("print.begun")]),
        (wording("print.practise"), _to_practise(read, missing, course, wording)),
    ]
    if missing and missing.at_home:
        return [*sections, (wording("print.game"), [missing.at_home.in_language(wording)])]
    return [
        *sections,
        (wording("print.how"), [wording("print.need"), *wording.listed("print.rules")]),
    ]


def _can_do(read: ParsedCode, course: Course, wording: Catalogue) -> list[str]:
    """Only what was shown: a whole lesson, some of its skills, or else a count of stars."""
    if isinstance(read, Result) and read.lesson.is_own:
        return [wording("print.scored", right=read.right, asked=read.asked)] * bool(read.stars)
    progress, lines = _progress(read), []
    for lesson in filter(progress.stars, course.values()):
        title, skills = lesson.title_in(wording), sorted(progress.skills(lesson))
        if lesson.can and len(skills) == len(lesson.skills):
            lines.append(lesson.can.in_language(wording))
        elif skills:
            lines += [f"{title}: {lesson.skills[place].title_in(wording)}" for place in skills]
        else:
            lines.append(wording("print.stars_in", count=progress.stars(lesson), title=title))
    return lines[-_MOST_LISTED:]


def _progress(read: ParsedCode) -> Progress:
    return Progress.of(read) if isinstance(read, Result) else read.progress


def _missing_skill(read: ParsedCode, course: Course) -> Skill | None:
    progress = _progress(read)
    return next((skill for lesson in course.values() for skill in progress.missing(lesson)), None)


def _to_practise(
    read: ParsedCode, missing: Skill | None, course: Course, wording: Catalogue
) -> list[str]:
    mistakes = [wording(f"practise.{each}") for each in Mistake if each in read.mistakes][:1]
    if missing or mistakes:
        return [missing.title_in(wording), *mistakes] if missing else mistakes
    if isinstance(read, ProgressCode):
        lesson: LessonSpec | None = Learner(course, Learner(course).with_code(read)).suggested
    else:
        lesson = read.lesson if read.is_weak else course.after(read.lesson)
    if lesson and not lesson.is_own:
        return [wording("print.next_goal", title=lesson.title_in(wording))]
    return [wording("print.real_clocks")]


def _dealt_table() -> tuple[Shape, ...]:
    """A small picture of where the thirteen piles go."""
    places = [*(polar(150, hour * 30) for hour in range(12)), (0, 0)]
    piles = (Box(*at, 42, 58, radius=5, fill=theme.MINUTE_PALE, stroke=theme.NAVY) for at in places)
    return small_clock(Face()), *piles
