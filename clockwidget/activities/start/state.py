"""The start page holds one activity at a time, so that changing screens needs no new kernel."""

from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.activities.base import Activity, Audience, Visit
from clockwidget.activities.chance.will_i_win import Guessing
from clockwidget.activities.clock.state import Dialling
from clockwidget.activities.lesson.state import Learning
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
    refused: tuple[str, ...] = ()  # The link's options that made no sense.
    confirming: bool = False  # Whether "start fresh" is waiting for a yes.
    typed_code: str = ""

    def visited(self, visit: Visit) -> Self:
        link, refused = LinkOptions.parse(visit.query)
        sound = self.audience.sound if link.sound is None else link.sound
        audience = Audience.of(link.lang or self.audience.lang, sound)
        start = replace(self, link=link, audience=replace(audience, voices=self.audience.voices))
        start = Activity.visited(start, visit)
        # A reload stays wherever the child had got to. Otherwise the link has its say.
        if visit.reloaded and start.activity:
            return start
        if refused:
            return replace(start, refused=tuple(refused))._opening("start")
        unfinished = not (isinstance(start.activity, Learning) and start.activity.run.finished)
        return start._opening(
            start.opened if link.activity == "start" and unfinished else link.activity
        )

    def at_rest(self) -> Self:
        return replace(super().at_rest(), confirming=False)

    def respond(self, gesture: Gesture) -> Self:
        if self.activity is None:
            return super().respond(gesture)
        if gesture.target == "home":
            return replace(self, saved=self.records())._opening("start")
        activity = self._shown(self.activity).respond(gesture)
        return replace(
            self,
            activity=activity,
            opened=activity.run.unit.slug if isinstance(activity, Learning) else self.opened,
            audience=replace(activity.audience, has_menu=False),
            progress=activity.progress,
        )

    def scene(self) -> Scene:
        return self._shown(self.activity).scene() if self.activity else super().scene()

    def records(self) -> dict[str, str]:
        return Activity.records(
            replace(self, saved=self.activity.records()) if self.activity else self
        )

    def _shown(self, activity: Activity) -> Activity:
        return replace(
            activity, audience=replace(self.audience, has_menu=True), progress=self.progress
        )

    def _opening(self, name: str, *, reloaded: bool = False) -> Self:
        activity = self._fresh(name)
        if activity:
            activity = replace(activity, saved=self.saved)
            activity = activity.resumed() if reloaded else activity.continued()
        return replace(self, opened=name, activity=activity, event="open", sheet="")

    def _fresh(self, name: str) -> Activity | None:
        link = self.link
        if name == "play":
            deal = link.deal or link.seed
            return Solitaire.opened(deal, None, link.rules or "classic", link.mode or "tap")
        if name in COURSE:
            return Learning.opened(COURSE[name], link.seed)
        return {"clock": Dialling(time=Time(3)), "chance": Guessing()}.get(name)

    def _act(self, gesture: Gesture) -> Self:
        match gesture.target.split("-", 1):
            case ["open", name]:
                return replace(self, refused=())._opening(name)
            case ["code"]:
                return replace(self, typed_code=gesture.text)
            case ["load"]:
                try:
                    progress = self.progress | Progress.parse(self.typed_code)
                except ValueError:
                    return replace(self, event="mistyped")
                return replace(self, progress=progress, typed_code="", event="loaded")
            case ["fresh"]:
                return replace(self, confirming=True, event="sheet")
            case ["fresh", "yes"]:
                return replace(self, progress=Progress(), saved={}, sheet="", event="forgot")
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
        return (
            self._opening(activity_named(str(saved["opened"])), reloaded=True)
            if same_link
            else self
        )
