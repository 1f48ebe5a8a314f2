"""The start page holds one activity at a time, so that changing screens needs no new kernel."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from clockwidget.activities.base import Activity, Audience, Visit
from clockwidget.activities.chance.will_i_win import Guessing
from clockwidget.activities.clock.state import Dialling
from clockwidget.activities.lesson.state import Learning
from clockwidget.activities.saved import Records
from clockwidget.activities.solitaire.state import Solitaire
from clockwidget.activities.start import menu
from clockwidget.clock.time import Time
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.progress import Progress
from clockwidget.scene.model import Gesture, Scene, Stack
from clockwidget.teacher.options import LinkOptions, activity_named


@dataclass(frozen=True, kw_only=True)
class Start(Activity):
    link: LinkOptions = LinkOptions()
    opened: str = "start"
    activity: Activity | None = None
    places: Records = field(default_factory=dict)  # Where each activity was left.
    problem: str = ""  # What was wrong with the link.
    typed_code: str = ""

    def visited(self, visit: Visit) -> Self:
        start = replace(self, places=visit.records)
        try:
            link = LinkOptions.parse(visit.query)
        except ValueError as error:
            return Activity.visited(replace(start, problem=str(error)), visit)._opening("start")
        sound = self.audience.sound if link.sound is None else link.sound
        audience = replace(
            Audience.of(link.lang or self.audience.lang, sound), voices=self.audience.voices
        )
        start = Activity.visited(replace(start, link=link, audience=audience), visit)
        # A link that names an activity opens it, but a reload stays wherever the child had got to.
        stays = link.activity == "start" or (visit.reloaded and start.activity is not None)
        return start if stays else start._opening(link.activity)

    def respond(self, gesture: Gesture) -> Self:
        if self.activity is None:
            return super().respond(gesture)
        if gesture.target == "home":
            return replace(self, places=self.records())._opening("start")
        activity = self._shown(self.activity).respond(gesture)
        return replace(
            self,
            activity=activity,
            places={**self.places, **self.activity.records()},
            opened=activity.run.unit.slug if isinstance(activity, Learning) else self.opened,
            audience=replace(activity.audience, has_menu=False),
            progress=activity.progress,
        )

    def scene(self) -> Scene:
        return self._shown(self.activity).scene() if self.activity else super().scene()

    def records(self) -> dict[str, str]:
        inner = self.activity.records() if self.activity else {}
        return {**self.places, **inner, **super().records()}

    def _shown(self, activity: Activity) -> Activity:
        return replace(
            activity, audience=replace(self.audience, has_menu=True), progress=self.progress
        )

    def _opening(self, name: str, *, afresh_if_finished: bool = False) -> Self:
        link = self.link
        activity: Activity | None = None
        if name == "play":
            deal = link.deal or link.seed
            activity = Solitaire.opened(deal, None, link.rules or "classic", link.mode or "tap")
            activity = activity.resumed(self.places)
        elif name == "clock":
            activity = Dialling(time=Time(3))
        elif name == "chance":
            activity = Guessing()
        elif name in COURSE:
            fresh = Learning.opened(COURSE[name], link.seed)
            saved = fresh.resumed(self.places)
            activity = fresh if afresh_if_finished and saved.run.finished else saved
        return replace(self, opened=name, activity=activity, event="open", sheet="")

    def _act(self, gesture: Gesture) -> Self:
        match gesture.target.split("-", 1):
            case ["open", name]:
                return replace(self, problem="")._opening(name, afresh_if_finished=True)
            case ["code"]:
                return replace(self, typed_code=gesture.text)
            case ["load"]:
                try:
                    progress = self.progress | Progress.parse(self.typed_code)
                except ValueError:
                    return replace(self, event="mistyped")
                return replace(self, progress=progress, typed_code="", event="loaded")
            case ["fresh"]:
                return replace(self, event="asking")
            case ["fresh", "yes"]:
                return replace(self, progress=Progress(), places={}, sheet="", event="forgot")
        return self

    def _scene(self) -> Scene:
        return menu.scene(self)

    def _sheet(self) -> Stack:
        return menu.codes_sheet(self)

    @property
    def place_name(self) -> str:
        return "start"

    def _place(self) -> object:
        return {"link": self.link.query, "opened": self.opened}

    def _at_place(self, saved: Any) -> Self:
        same_link = saved["link"] == self.link.query
        return self._opening(activity_named(str(saved["opened"]))) if same_link else self
