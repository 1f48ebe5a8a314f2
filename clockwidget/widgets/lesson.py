"""A lesson as a widget."""

from typing import Any

import traitlets

from clockwidget.activities.lesson.state import LessonState
from clockwidget.course.lesson import level_named
from clockwidget.course.result import Result
from clockwidget.engine.game import Game
from clockwidget.errors import errors_in
from clockwidget.language.catalogue import language
from clockwidget.library import shipped_course
from clockwidget.widgets.stage import Stage, session_of


class Lesson(Stage[LessonState]):
    """One lesson of the course: examples, play, and a check.

    The read-only traits `slug`, `level`, `part`, `game` and `result` follow the child.

    Args:
        slug: In teaching order: "numerals", "counting", "number-words", "build-a-clock",
            "numbers-to-60", "hour-hand", "oclock", "half-past", "fives", "quarters", "past-to",
            "minutes", "roman", "my-day", "am-pm", "24-hours", "time-units", "elapsed",
            "time-stories" or "months".
        lang: "en", "en-GB" or "es". A number here is taken as the seed.
        seed: A whole number of up to 20 digits, which gives everyone the same cards and
            questions. None gives fresh ones.
        level: "support", "core" or "challenge".
        sound: True or False.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> lesson = Lesson("half-past", seed=7, level="support")
        >>> lesson.part, lesson.result
        ('show', None)
    """

    slug = traitlets.Unicode(read_only=True, help="The lesson that is open.")
    level = traitlets.Unicode(read_only=True, help='"support", "core" or "challenge".')
    part = traitlets.Unicode(read_only=True, help='"show", "play", "check" or "result".')
    game = traitlets.Instance(
        Game, allow_none=True, read_only=True, help="The position, while a card is in hand."
    )
    result = traitlets.Instance(
        Result, allow_none=True, read_only=True, help="None until the lesson is finished."
    )

    _keeps_game = True

    def __init__(
        self,
        slug: str,
        lang: str | int = "en",
        seed: int | None = None,
        *,
        level: str = "core",
        sound: bool = True,
        **widget_options: Any,
    ) -> None:
        if isinstance(lang, int) and seed is None:
            seed = lang
            lang = "en"
        lang = language(lang)
        with errors_in(lang):
            state = LessonState.opened(shipped_course().named(slug), level_named(level), seed)
            super().__init__(session_of(state, lang, sound), **widget_options)

    def _mirrored(self, state: LessonState) -> dict[str, object]:
        run = state.place.run
        return {
            "slug": run.lesson.slug,
            "level": run.level.value,
            "part": run.part.value,
            "game": None if run.finished else run.item.game,
            "result": run.result() if run.finished else None,
        }
