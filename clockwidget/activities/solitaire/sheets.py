"""Free play's dialogs: its settings, and how to play."""

from typing import TYPE_CHECKING

from clockwidget.activities.page import language_options, option, options, sheet
from clockwidget.engine.cards import RANKS, SUITS, Card
from clockwidget.scene import theme
from clockwidget.scene.backs import SMALL_BACKS
from clockwidget.scene.cards import large_face
from clockwidget.scene.icons import icon_shape
from clockwidget.scene.marks import POINTER
from clockwidget.scene.model import Board, Button, Field, Stack, Words, stack
from clockwidget.scene.shapes import Box, Circle, Group, Label, Picture, Shape

if TYPE_CHECKING:
    from clockwidget.activities.solitaire.state import Solitaire

_MODE_ICONS = {"tap": "tap", "place": "drag", "auto": "play"}


def settings_sheet(state: "Solitaire") -> Stack:
    say = state.say
    modes = (
        option(f"mode-{m}", say(f"mode.{m}"), m == state.mode, icon)
        for m, icon in _MODE_ICONS.items()
    )
    rules = (
        option(f"rules-{r}", say(f"rules.{r}"), r == state.rules)
        for r in map(str, state.choices["rules"])
    )
    sizes = (
        option(f"suits-{suits}", str(suits * len(RANKS)), suits == state.game.deal.suits)
        for suits in range(1, len(SUITS) + 1)
    )
    backs = (
        Button(
            f"back-{name}",
            say(f"back.{name}"),
            style="option picture",
            content=(Board.still(f"sample-{name}", picture),),
            pressed=name == state.back,
            repeats=True,
        )
        for name, picture in SMALL_BACKS.items()
    )
    faces = tuple(
        (name, say("settings.playing_cards" if name == "cards" else f"lesson.{name}.title"))
        for name in map(str, state.choices["faces"])
    )
    return sheet(
        say,
        say("button.settings"),
        options(say("settings.mode"), *modes),
        options(say("settings.rules"), *rules),
        Words(say(f"rules.about_{state.rules}"), "note"),
        stack("pair", options(say("settings.deck"), *sizes), options(say("settings.back"), *backs)),
        Field("faces", say("settings.faces"), state.faces, "menu", options=faces),
        language_options(say),
    )


def help_sheet(state: "Solitaire") -> Stack:
    say, back = state.say, SMALL_BACKS[state.back]
    pictures = {
        "turn": _panel(
            Circle(0, -6, 84, theme.GOLD), back.at(0, -6), Group(POINTER.shapes, 8, 0, 0.8, -30)
        ),
        "place": _panel(
            large_face(Card(7, "H")).at(-105, 0, 0.32),
            icon_shape("next", 0, 0, 64, theme.PAPER, 3),
            Circle(105, 0, 56, theme.PAPER, theme.WOOD, 8),
            Label("7", 105, 0, 76, theme.INK),
        ),
        "end": _panel(
            *(large_face(Card(13, s)).at(88 * i - 132, 0, 0.3) for i, s in enumerate(SUITS))
        ),
    }
    steps = (
        stack("step", Board.still(f"help-{name}", picture), Words(say(f"help.{name}")))
        for name, picture in pictures.items()
    )
    courts = Picture(
        760,
        256,
        tuple(
            large_face(Card(r, "H")).at(190 * i - 285, 0, 0.48)
            for i, r in enumerate((1, 11, 12, 13))
        ),
    )
    return sheet(
        say,
        say("button.help"),
        stack("steps", *steps),
        stack(
            "courts",
            Board.still("help-courts", courts),
            stack("column", Words(say("help.courts")), Words(say("help.keys"), "note")),
        ),
        style="sheet whole",
    )


def _panel(*shapes: Shape) -> Picture:
    return Picture(400, 220, (Box(0, 0, 400, 220, 22, theme.FELT), *shapes))
