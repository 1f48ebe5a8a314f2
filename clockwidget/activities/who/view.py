"""The prompts as scenes."""

from dataclasses import replace

from clockwidget.activities import emblems, portraits
from clockwidget.activities.actions import (
    CancelPrompt,
    GoOn,
    PlayAs,
    SayWhose,
    ShowAnimals,
    ShowDevice,
)
from clockwidget.activities.context import Context
from clockwidget.activities.device.state import DeviceScreen
from clockwidget.activities.device.view import device_scene
from clockwidget.activities.page import close_button, tool_bar
from clockwidget.activities.pickers import first_tile, player_tiles
from clockwidget.activities.who.offer import offer
from clockwidget.activities.who.state import (
    HandOver,
    IsThisYours,
    PickAnimal,
    PickClass,
    PlayerPrompt,
    ResumeOrNew,
)
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.controls import tool
from clockwidget.drawing.scenes.model import Board, Button, Icon, Scene, Stack, Words, stack
from clockwidget.drawing.shapes import Picture
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import GUEST, NO_NAME, Child


def prompt_scene(prompt: PlayerPrompt, context: Context) -> Scene:
    context, just_opened = replace(context, has_menu=False), context.event == "prompt"
    match prompt:
        case PickClass():
            scene = _classes(context)
        case ResumeOrNew():
            scene = _resume_or_new(prompt, context)
        case PickAnimal() | HandOver():
            scene = _animals(prompt, context)
        case IsThisYours(source):
            scene = _is_this_yours(source, context)
        case DeviceScreen():
            return device_scene(prompt, context)
    return replace(scene, announce=just_opened, focus=scene.focus if just_opened else "")


def _animals(prompt: PickAnimal | HandOver, context: Context) -> Scene:
    wording, school_class = context.wording, prompt.school_class
    back_to = prompt.back_to if isinstance(prompt, PickAnimal) else None
    is_in_class = context.link.class_to_ask is not None
    # In a class, a mark on someone else's animal would only invite a wrong tap.
    known = [] if is_in_class else context.storage.children_in(school_class)
    tiles = player_tiles(
        lambda player: PlayAs(Child(school_class, player)),
        wording,
        marked=[child.player for child in known],
    )
    can_close = back_to or isinstance(prompt, HandOver)
    bar = _bar(
        context,
        school_class.name,
        first=close_button(wording, CancelPrompt()) if can_close else None,
        who=None if is_in_class or back_to else _guest_button(wording),
    )
    return _scene(bar, tiles, wording("who.tap_yours"), first_tile(tiles), context)


def _classes(context: Context) -> Scene:
    wording, storage = context.wording, context.storage
    ways = []
    for place, school_class in enumerate(c for c in storage.classes if not c.belongs_to_a_board):
        children = storage.children_in(school_class)
        if len(children) == 1:
            name = children[0].name_in(wording) + (school_class.name and f" ({school_class.name})")
            action: Action = PlayAs(children[0])
        else:
            name, action = school_class.name_in(wording), ShowAnimals(school_class)
        picture = portraits.together([child.player for child in children])
        ways.append(_way(f"class-{place}", name, picture, action))
    ways.append(_way("guest", wording("who.guest"), portraits.together([None]), PlayAs(GUEST)))
    ways.append(_someone_new(wording))
    tiles = stack("ways many", *ways)
    return _scene(_bar(context), tiles, wording("who.tap_your_picture"), ways[0].target, context)


def _resume_or_new(prompt: ResumeOrNew, context: Context) -> Scene:
    wording = context.wording
    destination = context.destinations[prompt.destination]
    lesson = context.lesson_at(prompt.destination)
    if lesson:
        begun = emblems.lesson(lesson.emblem, wording)
    else:
        assert destination.emblem
        begun = destination.emblem()
    title = (lesson.title_in if lesson else destination.title)(wording)
    resume = _way("resume", wording("who.resume"), portraits.going_on(begun), GoOn(), "play")
    resume = replace(resume, label=wording("who.resume_label", title=title))
    ways = stack("ways", resume, _someone_new(wording))
    bar = tool_bar(context, wording("who.who"))
    return _scene(bar, ways, wording("who.go_on_or_new"), "resume", context)


def _is_this_yours(source: Child, context: Context) -> Scene:
    wording, title = context.wording, context.wording("who.yours")
    theirs = context.learner_of(source)
    asked = offer(theirs, source.player, context.player, context, SayWhose(True), SayWhose(False))
    speech = wording("who.ask_yours")
    page = stack("picker", tool_bar(context, title), asked)
    return Scene(page, speech, title=title, speech=speech, focus="not-mine")


def _scene(bar: Stack, tiles: Stack, speech: str, focus: str, context: Context) -> Scene:
    title = context.wording("who.who")
    return Scene(stack("picker", bar, tiles), speech, title=title, speech=speech, focus=focus)


def _bar(
    context: Context,
    class_name: str = "",
    *,
    first: Button | None = None,
    who: Button | None = None,
) -> Stack:
    trail = stack("trail", Words(class_name, "caption class-name")) if class_name else None
    bar = tool_bar(context, context.wording("who.who"), trail=trail, first=first, who=who)
    *before, fullscreen = bar.children
    grown_ups = replace(tool(context.wording, "device", ShowDevice(), "key"), guarded=True)
    return stack(bar.style, *before, grown_ups, fullscreen)


def _guest_button(wording: Catalogue) -> Button:
    picture = Board.still("guest", portraits.portrait(None))
    label = wording("who.guest")
    return Button("guest", label, PlayAs(GUEST), style="tool who", content=(picture,), guarded=True)


def _someone_new(wording: Catalogue) -> Button:
    name, picture = wording("who.someone_new"), portraits.others_than(None)
    return _way("someone-new", name, picture, ShowAnimals(NO_NAME), "plus")


def _way(target: str, name: str, picture: Picture, action: Action, icon: str = "") -> Button:
    named = stack("way-name", Icon(icon) if icon else None, Words(name, "span name"))
    content = (Board.still(target, picture), named)
    return Button(target, name, action, style="tile way", content=content)
