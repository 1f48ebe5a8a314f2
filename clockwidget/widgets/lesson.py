"""A lesson as a widget."""

from dataclasses import replace

import traitlets

from clockwidget.activities.base import Audience
from clockwidget.activities.lesson.state import Learning
from clockwidget.engine.game import Game
from clockwidget.lessons.course import unit_named
from clockwidget.lessons.result import Result
from clockwidget.widgets.stage import Stage


class Lesson(Stage[Learning]):
    """One lesson of the course. The same `seed` gives everyone the same cards and questions.

    The read-only traits follow the child: `slug`, `part` (show, play, check or result), `game`
    while a card is in hand, and `result` once the lesson is finished.
    """

    slug = traitlets.Unicode(read_only=True)
    part = traitlets.Unicode(read_only=True)
    game = traitlets.Instance(Game, allow_none=True, read_only=True)
    result = traitlets.Instance(Result, allow_none=True, read_only=True)

    def __init__(
        self, slug: str, lang: str = "en", seed: int | None = None, *, sound: bool = True
    ) -> None:
        lesson = Learning.opened(unit_named(slug), seed)
        super().__init__(replace(lesson, audience=Audience.of(lang, sound)))

    def _mirrored(self, activity: Learning) -> dict[str, object]:
        run = activity.run
        return super()._mirrored(activity) | {
            "slug": run.unit.slug,
            "part": run.part.value,
            "game": None if run.finished else run.item.game,
            "result": run.result() if run.finished else None,
        }
