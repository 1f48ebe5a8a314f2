"""The pieces of page that activities have in common."""

from collections.abc import Iterable

from clockwidget.activities.base import Audience
from clockwidget.language.catalogue import LANGUAGES, Catalogue, catalogue
from clockwidget.scene.model import Button, Icon, Node, Stack, Words, stack


def activity_page(
    bar: Stack,
    *,
    main: Node,
    prompt: Node | None = None,
    aside: Node | None = None,
    below: Iterable[Node | None] = (),
) -> Stack:
    """The big picture beside the words on a wide screen, and between them on a narrow one."""
    return stack(
        "activity",
        bar,
        stack("lead", prompt, aside and stack("aside", aside)),
        stack("main", main),
        stack("below", *below),
    )


def tool_bar(audience: Audience, title: Node, *sheets: str, speaks: bool = True) -> Stack:
    """`sheets` names the dialogs that have a button here."""
    say = catalogue(audience.lang)
    sound = audience.sound
    icons = {"codes": "key"}
    return stack(
        "bar",
        tool(say, "home") if audience.has_menu else None,
        title,
        Button("say", say("button.say"), "say", "tool", enabled=sound, local="say")
        if speaks
        else None,
        Button("mute", say("button.mute"), "sound" if sound else "muted", "tool", pressed=not sound)
        if speaks
        else None,
        *(tool(say, name, icons.get(name, name)) for name in sheets),
        Button("fullscreen", say("button.fullscreen"), "fullscreen", "tool", local="fullscreen"),
    )


def tool(say: Catalogue, target: str, icon: str = "") -> Button:
    """A round button whose name is read out and shown on hover."""
    key = "escape" if target == "close" else ""
    return Button(target, say(f"button.{target}"), icon or target, "tool", key=key)


def action(
    say: Catalogue,
    target: str,
    icon: str = "",
    *,
    primary: bool = False,
    enabled: bool = True,
    repeats: bool = False,
) -> Button:
    style = "action primary" if primary else "action"
    return Button(
        target, say(f"button.{target}"), icon or target, style, enabled=enabled, repeats=repeats
    )


def sheet(say: Catalogue, title: str, *body: Node | None, style: str = "sheet") -> Stack:
    head = stack("sheet-head", Words(title, "heading"), tool(say, "close"))
    return stack(style, head, stack("sheet-body", *body), label=title)


def options(title: str, *buttons: Node) -> Stack:
    return stack("setting", Words(title, "label"), Stack("options", buttons), label=title)


def option(target: str, label: str, chosen: bool, icon: str = "") -> Button:
    return Button(target, label, icon, "option", pressed=chosen, repeats=True)


def language_options(say: Catalogue) -> Stack:
    names = (
        option(f"lang-{lang}", catalogue(lang)("name"), lang == say.lang) for lang in LANGUAGES
    )
    return options(say("settings.language"), *names)


def fact(icon: str, value: str, label: str) -> Stack:
    return stack("fact", Icon(icon), Words(value, "value"), Words(label, "caption"))


def hand_buttons(say: Catalogue, *, hour: bool = True, minute: bool = True) -> Stack:
    """Buttons that do all that dragging does."""
    return stack(
        "steppers",
        *(
            stack(
                f"stepper {hand}",
                Button(f"{hand}-back", say(f"clock.{hand}-back"), "minus", "tool", repeats=True),
                stack("hand-name", Icon(f"{hand}-hand"), Words(say(f"clock.{hand}"), "caption")),
                Button(
                    f"{hand}-forward", say(f"clock.{hand}-forward"), "plus", "tool", repeats=True
                ),
            )
            for hand, shown in (("hour", hour), ("minute", minute))
            if shown
        ),
    )


def sentences(*parts: str) -> str:
    """Join what is to be said, so that a voice pauses between the parts."""
    ended = (part if part[-1] in ".!?…" else f"{part}." for part in parts if part)
    return " ".join(part[0].upper() + part[1:] for part in ended)
