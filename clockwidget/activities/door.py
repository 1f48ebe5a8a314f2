"""The door, which stands before any screen and asks who is playing."""

from dataclasses import dataclass, replace

from clockwidget.activities.actions import AskWho, GoOn, PlayAs, ShutDoor
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.page import tool_bar
from clockwidget.activities.pickers import player_tiles
from clockwidget.art import emblems, players
from clockwidget.ui.controls import tool
from clockwidget.ui.scene import Board, Button, Icon, Scene, Words, stack


@dataclass(frozen=True, kw_only=True)
class Door:
    unfinished: str = (
        ""  # The destination that has a run to go on with. Otherwise it shows everyone.
    )
    behind: Preferences | None = None  # Those of a player who opened it, and may shut it again.
    just_opened: bool = True


def door_scene(door: Door, context: Context) -> Scene:
    context = replace(context, has_menu=False)
    scene = _go_on_or_not(door, context) if door.unfinished else _who(door, context)
    return replace(scene, announce=door.just_opened, focus=scene.focus if door.just_opened else "")


def _who(door: Door, context: Context) -> Scene:
    wording, title = context.wording, context.wording("door.who")
    shut = replace(tool(wording, "close", ShutDoor()), key="escape") if door.behind else None
    # In a class, a mark on someone else's animal would only invite a wrong tap.
    known = [] if context.link.in_class else context.storage.players
    page = stack(
        "picker",
        tool_bar(context, title, first=shut),
        player_tiles(PlayAs, wording, marked=known),
    )
    speech = wording("door.tap_yours")
    return Scene(page, speech, title=title, speech=speech, focus="player-1")


def _go_on_or_not(door: Door, context: Context) -> Scene:
    wording, title = context.wording, context.wording("door.who")
    destination, lesson = context.destinations[door.unfinished], context.course.get(door.unfinished)
    if lesson:
        begun = emblems.lesson(lesson.emblem, wording)
    else:
        assert destination.emblem
        begun = destination.emblem()
    resume = Button(
        "resume",
        wording("door.resume_label", title=destination.title(wording)),
        GoOn(),
        style="tile way",
        content=(
            Board.still("resume", players.going_on(context.player, begun)),
            stack("way-name", Icon("play"), Words(wording("door.resume"), "span name")),
        ),
    )
    someone_new = Button(
        "someone-new",
        wording("door.someone_new"),
        AskWho(),
        style="tile way",
        content=(
            Board.still("someone-new", players.others_than(context.player)),
            stack("way-name", Icon("plus"), Words(wording("door.someone_new"), "span name")),
        ),
    )
    page = stack("picker", tool_bar(context, title), stack("ways", resume, someone_new))
    speech = wording("door.go_on_or_new", animal=context.player.animal_in(wording))
    return Scene(page, speech, title=title, speech=speech, focus="resume")
