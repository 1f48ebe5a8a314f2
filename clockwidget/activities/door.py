"""The door, which stands before any screen and asks who is playing."""

from dataclasses import dataclass, replace

from clockwidget.activities import emblems, portraits
from clockwidget.activities.actions import AskWho, GoOn, PlayAs, ShutDoor
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.page import close_button, tool_bar
from clockwidget.activities.pickers import first_tile, player_tiles
from clockwidget.drawing.scenes.model import Board, Button, Icon, Scene, Words, stack


@dataclass(frozen=True)
class Everyone:
    """All the animals, for a link that has just been opened."""


@dataclass(frozen=True)
class GoOnOrNew:
    """Two pictures, for an unfinished run that may be another child's."""

    destination: str


@dataclass(frozen=True)
class SomeoneNew:
    """The other animals, for a child who has said that the run isn't theirs."""

    instead_of: GoOnOrNew


@dataclass(frozen=True)
class HandingOver:
    """All the animals, opened by a player who may come back to their own `preferences`."""

    preferences: Preferences


Door = Everyone | GoOnOrNew | SomeoneNew | HandingOver


def door_scene(door: Door, context: Context) -> Scene:
    context, just_opened = replace(context, has_menu=False), context.event == "door"
    scene = _go_on_or_new(door, context) if isinstance(door, GoOnOrNew) else _who(door, context)
    return replace(scene, announce=just_opened, focus=scene.focus if just_opened else "")


def _who(door: Door, context: Context) -> Scene:
    wording, title = context.wording, context.wording("door.who")
    shut = close_button(wording, ShutDoor())
    taken = context.player if isinstance(door, SomeoneNew) else None
    # In a class, a mark on someone else's animal would only invite a wrong tap.
    known = [] if context.link.in_class or taken else context.storage.players
    tiles = player_tiles(PlayAs, wording, marked=known, taken=taken)
    bar = tool_bar(context, title, first=None if isinstance(door, Everyone) else shut)
    speech = wording("door.tap_yours")
    return Scene(
        stack("picker", bar, tiles), speech, title=title, speech=speech, focus=first_tile(tiles)
    )


def _go_on_or_new(door: GoOnOrNew, context: Context) -> Scene:
    wording, title = context.wording, context.wording("door.who")
    destination = context.destinations[door.destination]
    lesson = context.lesson_at(door.destination)
    if lesson:
        begun = emblems.lesson(lesson.emblem, wording)
    else:
        assert destination.emblem
        begun = destination.emblem()
    resume = Button(
        "resume",
        wording(
            "door.resume_label", title=(lesson.title_in if lesson else destination.title)(wording)
        ),
        GoOn(),
        style="tile way",
        content=(
            Board.still("resume", portraits.going_on(context.player, begun)),
            stack("way-name", Icon("play"), Words(wording("door.resume"), "span name")),
        ),
    )
    someone_new = Button(
        "someone-new",
        wording("door.someone_new"),
        AskWho(),
        style="tile way",
        content=(
            Board.still("someone-new", portraits.others_than(context.player)),
            stack("way-name", Icon("plus"), Words(wording("door.someone_new"), "span name")),
        ),
    )
    page = stack("picker", tool_bar(context, title), stack("ways", resume, someone_new))
    speech = wording("door.go_on_or_new", animal=context.player.animal_in(wording))
    return Scene(page, speech, title=title, speech=speech, focus="resume")
