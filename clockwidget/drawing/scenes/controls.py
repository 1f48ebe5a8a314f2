"""The buttons that many screens have in common."""

from collections.abc import Callable

from clockwidget.drawing.scenes.actions import Action, Response
from clockwidget.drawing.scenes.clock import Hand, notch
from clockwidget.drawing.scenes.model import Button, Icon, Node, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue


def tool(wording: Catalogue, target: str, action: Response, icon: str = "") -> Button:
    """A round button whose name is read out and shown on hover."""
    return Button(target, wording(f"button.{target}"), action, icon=icon or target, style="tool")


def button(
    wording: Catalogue,
    target: str,
    action: Response,
    icon: str = "",
    *,
    primary: bool = False,
    enabled: bool = True,
    repeats: bool = False,
    guarded: bool = False,
) -> Button:
    return Button(
        target,
        wording(f"button.{target}"),
        action,
        icon=icon or target,
        style="action primary" if primary else "action",
        enabled=enabled,
        repeats=repeats,
        guarded=guarded,
    )


def next_lesson_button(wording: Catalogue, title: str, action: Action) -> Button:
    label = wording("button.next-lesson", title=title)
    return Button("next-lesson", label, action, icon="next", style="action primary", guarded=True)


def options(title: str, *buttons: Node) -> Stack:
    return stack("setting", Words(title, "label"), Stack("options", buttons), label=title)


def option(target: str, label: str, action: Action, *, chosen: bool, icon: str = "") -> Button:
    return Button(target, label, action, icon=icon, style="option", pressed=chosen, repeats=True)


def hand_buttons(
    wording: Catalogue,
    hands: tuple[Hand, ...],
    turn: Callable[[Hand, float], Action],
    *,
    step: int,
    geared: bool,
    coloured: bool = True,
) -> Stack:
    """Buttons that turn each hand by one notch, for a child who can't drag."""

    def stepper(hand: Hand) -> Stack:
        back, forward = (
            Button(
                f"{hand}-{way}",
                wording(f"clock.{hand}-{way}"),
                turn(hand, sign * notch(hand, step, geared=geared)),
                icon=icon,
                style="tool",
                repeats=True,
            )
            for way, sign, icon in (("back", -1, "minus"), ("forward", 1, "plus"))
        )
        name = stack("hand-name", Icon(hand.sprite), Words(wording(f"clock.{hand}"), "caption"))
        return stack(f"stepper {hand}" if coloured else "stepper", back, name, forward)

    return stack("steppers", *map(stepper, hands))
