"""The prompt that asks who is playing. It can come up in front of any screen."""

from dataclasses import dataclass, replace

from clockwidget.activities import emblems, portraits
from clockwidget.activities.actions import AskWho, CancelPrompt, GoOn, PlayAs
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.page import close_button, tool_bar
from clockwidget.activities.pickers import first_tile, player_tiles
from clockwidget.drawing.scenes.model import Board, Button, Icon, Scene, Words, stack


@dataclass(frozen=True)
class PickAnimal:
    """All the animals, for a link that has just been opened."""


@dataclass(frozen=True)
class ResumeOrNew:
    """Two pictures, for an unfinished run that may be another child's."""

    destination: str


@dataclass(frozen=True)
class PickAnotherAnimal:
    """The other animals, for a child who has said that the run isn't theirs."""

    instead_of: ResumeOrNew


@dataclass(frozen=True)
class HandOver:
    """All the animals, opened by a player who may come back to their own `preferences`."""

    preferences: Preferences


PlayerPrompt = PickAnimal | ResumeOrNew | PickAnotherAnimal | HandOver


def prompt_scene(prompt: PlayerPrompt, context: Context) -> Scene:
    context, just_opened = replace(context, has_menu=False), context.event == "prompt"
    scene = (
        _resume_or_new(prompt, context)
        if isinstance(prompt, ResumeOrNew)
        else _animals(prompt, context)
    )
    return replace(scene, announce=just_opened, focus=scene.focus if just_opened else "")


def _animals(prompt: PlayerPrompt, context: Context) -> Scene:
    wording, title = context.wording, context.wording("who.who")
    cancel = close_button(wording, CancelPrompt())
    taken = context.player if isinstance(prompt, PickAnotherAnimal) else None
    # In a class, a mark on someone else's animal would only invite a wrong tap.
    known = [] if context.link.in_class or taken else context.storage.players
    tiles = player_tiles(PlayAs, wording, marked=known, taken=taken)
    bar = tool_bar(context, title, first=None if isinstance(prompt, PickAnimal) else cancel)
    speech = wording("who.tap_yours")
    return Scene(
        stack("picker", bar, tiles), speech, title=title, speech=speech, focus=first_tile(tiles)
    )


def _resume_or_new(prompt: ResumeOrNew, context: Context) -> Scene:
    wording, title = context.wording, context.wording("who.who")
    destination = context.destinations[prompt.destination]
    lesson = context.lesson_at(prompt.destination)
    if lesson:
        begun = emblems.lesson(lesson.emblem, wording)
    else:
        assert destination.emblem
        begun = destination.emblem()
    resume = Button(
        "resume",
        wording(
            "who.resume_label", title=(lesson.title_in if lesson else destination.title)(wording)
        ),
        GoOn(),
        style="tile way",
        content=(
            Board.still("resume", portraits.going_on(context.player, begun)),
            stack("way-name", Icon("play"), Words(wording("who.resume"), "span name")),
        ),
    )
    someone_new = Button(
        "someone-new",
        wording("who.someone_new"),
        AskWho(),
        style="tile way",
        content=(
            Board.still("someone-new", portraits.others_than(context.player)),
            stack("way-name", Icon("plus"), Words(wording("who.someone_new"), "span name")),
        ),
    )
    page = stack("picker", tool_bar(context, title), stack("ways", resume, someone_new))
    speech = wording("who.go_on_or_new", animal=context.player.animal_in(wording))
    return Scene(page, speech, title=title, speech=speech, focus="resume")
