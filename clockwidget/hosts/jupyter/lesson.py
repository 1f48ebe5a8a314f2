"""A lesson, and a quiz, as widgets."""

import datetime
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import traitlets

from clockwidget.activities.lesson.state import LessonState, PlayAsAChild
from clockwidget.clock.time import Time
from clockwidget.core.checks import flag
from clockwidget.core.errors import UserError, errors_in
from clockwidget.course.items import Part
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level, level_named
from clockwidget.course.listing import ListedQuestion
from clockwidget.course.own_lessons import OwnLesson
from clockwidget.course.quiz import quiz_lesson
from clockwidget.course.result import Result
from clockwidget.course.shipped import shipped_course
from clockwidget.engine.game import Game
from clockwidget.hosts.jupyter.stage import Stage, language_of, session_of
from clockwidget.hosts.sessions import system_random
from clockwidget.language.time_lists import all_times


class _Played(Stage[LessonState]):
    """A run of questions, whose read-only traits follow the child."""

    slug = traitlets.Unicode(read_only=True, help="The lesson that is open.")
    level = traitlets.Unicode(read_only=True, help='"support", "core" or "challenge".')
    part = traitlets.Unicode(read_only=True, help='"show", "play", "check" or "result".')
    game = traitlets.Instance(
        Game, allow_none=True, read_only=True, help="The position, while a card is in hand."
    )
    question = traitlets.Instance(
        ListedQuestion, allow_none=True, read_only=True, help="None once the lesson is finished."
    )
    result = traitlets.Instance(
        Result, allow_none=True, read_only=True, help="None until the lesson is finished."
    )

    _resumes_in_a_new_kernel = True

    def step(self, right: bool = True) -> None:
        """Play `question` as a child who is right, or wrong, at the first try, and go on.

        From then on the run is only a demonstration. It isn't saved, and earns nobody a star.
        """
        with errors_in(self.lang):
            action = PlayAsAChild(flag("right", right))
            if self.result:
                raise UserError("lesson.over")
        self._step(lambda session: session.step(action))

    def _mirrored(self, state: LessonState) -> dict[str, object]:
        run, wording = state.onward, self._presenter.session.context.wording
        item = None if state.result else run.item
        return {
            "slug": run.lesson.slug,
            "level": run.start.level.value,
            "part": (item.part if item else Part.RESULT).value,
            "game": item and item.game,
            "question": item and ListedQuestion.of(item, run.lesson, wording),
            "result": state.result,
        }


class Lesson(_Played):
    """One lesson of the course, which teaches three skills and checks each for a star.

    The read-only traits `slug`, `level`, `part`, `game`, `question` and `result` follow the child.

    Args:
        slug: In teaching order: "numerals", "counting", "number-words", "numbers-to-20",
            "build-a-clock", "numbers-to-60", "hour-hand", "oclock", "half-past", "fives",
            "quarters", "past-to", "minutes", "roman", "seconds", "my-day", "am-pm", "24-hours",
            "time-units", "elapsed", "time-stories", "long-times", "months" or "calendar".
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        seed: A whole number of up to 20 digits, which gives everyone the same cards and
            questions. None gives fresh ones.
        level: "support", "core" or "challenge".
        sound: True or False. None is on, unless the player has switched it off.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> lesson = Lesson("half-past", seed=7, level="support")
        >>> lesson.part, lesson.result
        ('show', None)
        >>> while lesson.question:
        ...     lesson.step(right=lesson.question.skill != "setting")
        >>> lesson.result.skills
        {'half-or-oclock': True, 'hour': True, 'setting': False}
    """

    def __init__(
        self,
        slug: str | LessonSpec,
        lang: str | None = None,
        seed: int | None = None,
        *,
        level: str = "core",
        sound: bool | None = None,
        **widget_options: Any,
    ) -> None:
        with errors_in(language_of(lang)):
            lesson = slug if isinstance(slug, LessonSpec) else shipped_course().named(slug)
            state = _opened(lesson, level_named(level), seed)
            super().__init__(session_of(state, lang, sound), **widget_options)

    @classmethod
    def from_file(
        cls,
        path: str | Path,
        lang: str | None = None,
        seed: int | None = None,
        *,
        level: str = "core",
        sound: bool | None = None,
        **widget_options: Any,
    ) -> Self:
        """Your own lesson, from a TOML file. The other arguments are as for `Lesson`."""
        with errors_in(language_of(lang)):
            lesson = OwnLesson.from_file(Path(path).expanduser()).lesson
        return cls(lesson, lang, seed, level=level, sound=sound, **widget_options)


class Quiz(_Played):
    """Your own times, each asked once, with the lessons' hints and a result code.

    The read-only traits `part`, `question` and `result` follow the child.

    Args:
        times: Up to 30. Each is a `Time`, a `datetime.time`, or text such as "3:45" or
            "quarter to one". One in words is shown in words when the hands are to be set.
        ask: "read" (type what a clock shows), "set" (move the hands) or "mixed" (by turns).
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        sound: True or False. None is on, unless the player has switched it off.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> quiz = Quiz(["3:45", "quarter to 1"], ask="set")
        >>> quiz.part, quiz.result
        ('play', None)
    """

    def __init__(
        self,
        times: Iterable[Time | datetime.time | str] | str,
        ask: str = "mixed",
        lang: str | None = None,
        *,
        sound: bool | None = None,
        **widget_options: Any,
    ) -> None:
        with errors_in(language_of(lang)):
            state = _opened(quiz_lesson(all_times(times), ask), Level.CORE, None)
            super().__init__(session_of(state, lang, sound), **widget_options)


def _opened(lesson: LessonSpec, level: Level, seed: int | None) -> LessonState:
    if seed is None:
        return LessonState.opened(lesson, level, system_random().short_seed(), seed_is_chosen=False)
    return LessonState.opened(lesson, level, seed)
