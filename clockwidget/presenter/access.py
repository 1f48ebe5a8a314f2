"""What one child's settings add to any scene: an answer to confirm, and their home language."""

from dataclasses import replace

from clockwidget.activities.actions import Confirm, Wait
from clockwidget.drawing.scenes.actions import Action, Gesture
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import (
    Board,
    Button,
    Node,
    Scene,
    Stack,
    Target,
    Words,
    action_of,
    rebuilt,
    stack,
    walk,
)
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.home import HomeWording
from clockwidget.language.speech import for_a_voice


def awaiting_confirmation(scene: Scene, held: Action, wording: Catalogue) -> Scene:
    """With the chosen answer marked, and a Check button that gives it."""
    check = button(wording, "check", Confirm(), primary=True, guarded=True)
    has_a_place = any(isinstance(n, Stack) and n.style == "checking" for n in walk(scene.page))

    def is_chosen(control: Button | Target, name: str) -> bool:
        return any(action_of(control, Gesture(name, dropped=way)) == held for way in (False, True))

    def marked(node: Node) -> Node:
        match node:
            case Stack("checking"):
                return stack("checking", check)
            case Button("hint") if not has_a_place:  # A game has no room for another button.
                return check
            case Button() if is_chosen(node, node.target):
                return replace(node, style=f"{node.style} held")
            case Board():
                targets = (replace(each, held=is_chosen(each, each.name)) for each in node.targets)
                return replace(node, targets=tuple(targets))
        return node

    asked = wording("access.sure")
    return replace(
        scene,
        page=rebuilt(scene.page, marked),
        status=asked,
        remark=(Words(asked, lang=wording.lang),),
        focus=check.target,
    )


def with_home_words(scene: Scene, text: str, home: HomeWording) -> Scene:
    """With an instruction in the home language, in a bubble that any tap takes away."""
    words = Words(text, "span", lang=home.lang)
    bubble = Button("home-words", text, Wait(), style="bubble", content=(words,))
    assert isinstance(scene.page, Stack)
    return replace(
        scene,
        page=replace(scene.page, children=(*scene.page.children, bubble)),
        status=text,
        remark=tuple(
            Words(for_a_voice(piece, wording), lang=wording.lang)
            for piece, wording in home.by_language(text)
        ),
        announce=False,
        tick=None,
    )
