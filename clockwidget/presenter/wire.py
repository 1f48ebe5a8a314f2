"""A scene as page elements: a flat table by key, so that only what changed need be sent."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from clockwidget.drawing.art.icons import ICONS
from clockwidget.drawing.scenes.actions import InBrowser
from clockwidget.drawing.scenes.model import (
    Board,
    Button,
    Counter,
    Field,
    Grid,
    Icon,
    Link,
    Motion,
    Node,
    Pose,
    Scene,
    Sprite,
    Stack,
    Target,
    Wheel,
    Words,
)
from clockwidget.drawing.shapes import Picture

Element = dict[str, Any]

_TEXT_TAGS = {"title": "h2", "heading": "h3", "span": "span", "caption": "span", "value": "span"}


@dataclass(frozen=True)
class PageScene:
    """A scene as a page holds it. One with no elements is a page that has nothing yet."""

    elements: dict[str, Element] = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)  # All that isn't an element.

    @classmethod
    def of(cls, scene: Scene, canvases: Mapping[Picture, str]) -> "PageScene":
        return cls(elements(scene, canvases), _details(scene))

    def difference_from(self, old: "PageScene") -> dict[str, Any]:
        details = {
            name: value
            for name, value in self.details.items()
            if name not in old.details or old.details[name] != value
        }
        return {"changed": changes(old.elements, self.elements), "details": details}

    def changes_for(self, board: Board, canvases: Mapping[Picture, str]) -> dict[str, Element]:
        """What would put this in the place of the board of the same name."""
        page = _Page(canvases)
        page.node(board, "")
        return changes(self.elements, page.elements)


def pictures(scene: Scene) -> Iterator[Picture]:
    return (sprite.picture for board in scene.boards() for sprite in board.sprites)


def elements(scene: Scene, canvases: Mapping[Picture, str]) -> dict[str, Element]:
    """Every element of the page, starting from `root`. `canvases` has each picture's name."""
    page = _Page(canvases)
    covered = scene.dialog is not None
    children = [
        page.add("page", "div", {"class": "cw-page", "inert": covered}, page.node(scene.page, "p"))
    ]
    if scene.dialog:
        dialog = {"class": "cw-veil", "role": "dialog", "aria-label": scene.dialog.label}
        children.append(page.add("veil", "div", dialog, page.node(scene.dialog, "s")))
    page.add("root", "div", {"class": "cw-scene"}, *children)
    return page.elements


def changes(old: Mapping[str, Element], new: Mapping[str, Element]) -> dict[str, Element]:
    """The elements that differ. One with no `tag` has just some attributes to change."""
    return {
        key: _change(old[key], element) if key in old else element
        for key, element in new.items()
        if old.get(key) != element
    }


def _details(scene: Scene) -> dict[str, Any]:
    return {
        "status": scene.status,
        "title": scene.title,
        "lang": scene.lang,
        "dir": "rtl" if scene.right_to_left else "ltr",
        "needs": " ".join(sorted(scene.needs)),
        "remark": [[words.text, words.lang] for words in scene.remark],
        "speech": scene.speech,
        "announce": scene.announce,
        "focus": scene.focus,
        "motions": [_motion(motion) for motion in scene.motions],
        "sounds": [[sound.name, sound.at] for sound in scene.sounds],
        "to_hear": scene.to_hear,
        "muted": scene.muted,
        "tick_after": scene.tick and scene.tick.after,
        "download": scene.download and [scene.download.name, scene.download.media_type],
    }


def _change(old: Element, new: Element) -> Element:
    only_attributes_differ = old | {"attrs": new["attrs"]} == new
    none_removed = old["attrs"].keys() <= new["attrs"].keys()
    if only_attributes_differ and none_removed:
        return {"attrs": dict(new["attrs"].items() - old["attrs"].items())}
    return new


def _motion(motion: Motion) -> dict[str, Any]:
    frames = [[at, *_pose(pose)] for at, pose in motion.frames]
    return {"sprite": motion.sprite, "frames": frames} | ({"steady": True} if motion.steady else {})


def _pose(pose: Pose) -> list[object]:
    numbers = (pose.x, pose.y, pose.scale, pose.angle, pose.squash, pose.opacity)
    return [*(int(n) if n == int(n) else round(n, 2) for n in numbers), *filter(None, [pose.board])]


def _compact(details: Counter | Wheel) -> str:
    return json.dumps(asdict(details), ensure_ascii=False, separators=(",", ":"))


def _classes(*styles: str) -> str:
    return " ".join(f"cw-{name}" for style in styles for name in style.split())


def _place(board: Board, x: float, y: float, width: float, height: float) -> str:
    left, top = 50 + 100 * (x - width / 2) / board.width, 50 + 100 * (y - height / 2) / board.height
    across, down = 100 * width / board.width, 100 * height / board.height
    return f"left:{left:.4g}%;top:{top:.4g}%;width:{across:.4g}%;height:{down:.4g}%"


class _Page:
    """Collects elements. Each method adds a node's elements and returns the key of the first."""

    def __init__(self, canvases: Mapping[Picture, str]) -> None:
        self._canvases = canvases
        self.elements: dict[str, Element] = {}

    def add(
        self, key: str, tag: str, attrs: Mapping[str, object], *children: str, **more: object
    ) -> str:
        if key in self.elements:
            raise ValueError(f"Two things in one scene are both named {key!r}")
        # True is an attribute with no value, and False or empty text is none at all.
        kept = {
            name: "" if v is True else str(v)
            for name, v in attrs.items()
            if v is not False and v != ""
        }
        self.elements[key] = {"tag": tag, "attrs": kept, **more}
        if children:
            self.elements[key]["children"] = list(children)
        return key

    def node(self, node: Node, key: str) -> str:
        match node:
            case Stack(style, children, label):
                attrs = {"class": _classes(style), "role": label and "group", "aria-label": label}
                return self.add(key, "div", attrs, *self._nodes(children, key))
            case Words():
                return self._words(node, key)
            case Icon(name, style):
                attrs = {
                    "class": _classes("icon", style),
                    "viewBox": "0 0 24 24",
                    "aria-hidden": "true",
                }
                return self.add(key, "svg", attrs, self.add(f"{key}.d", "path", {"d": ICONS[name]}))
            case Board():
                return self._board(node)
            case Button():
                return self._button(node)
            case Field():
                return self._field(node)
            case Link(target, label, address, icon):
                attrs = {
                    "class": "cw-link",
                    "href": address,
                    "data-target": target,
                    "target": "_blank",
                    "rel": "noopener",
                }
                content = (Icon(icon), Words(label, "span"))
                return self.add(target, "a", attrs, *self._nodes(content, target))
            case Grid(label, rows):
                attrs = {"class": "cw-grid", "tabindex": "0", "role": "group", "aria-label": label}
                return self.add(key, "div", attrs, rows=rows)

    def _nodes(self, nodes: tuple[Node, ...], parent: str) -> list[str]:
        return [self.node(node, f"{parent}.{place}") for place, node in enumerate(nodes)]

    def _words(self, words: Words, key: str) -> str:
        tag = _TEXT_TAGS.get(words.style.partition(" ")[0], "p")
        attrs = {"class": _classes(words.style), "lang": words.lang, "dir": words.lang and "auto"}
        if not words.wheel:
            return self.add(key, tag, attrs, text=words.text)
        # The text is an element of its own, so that a new one doesn't send the wheel again.
        text = self.add(f"{key}.text", "span", {}, text=words.text)
        return self.add(key, tag, attrs | {"data-wheel": _compact(words.wheel)}, text)

    def _button(self, button: Button) -> str:
        in_browser = button.action if isinstance(button.action, InBrowser) else None
        bare = "tool" in button.style.split()
        content = button.content or (
            *([Icon(button.icon)] if button.icon else []),
            *([] if bare else [Words(button.label, "span")]),
        )
        attrs = {
            "type": "button",
            "class": _classes("button", button.style),
            "data-target": button.target,
            "aria-label": button.label if bare or button.content else "",
            "title": button.label if bare else "",
            "aria-pressed": "" if button.pressed is None else json.dumps(button.pressed),
            # Unlike `disabled`, this lets a button keep the keyboard's focus.
            "aria-disabled": "" if button.enabled else "true",
            "data-repeats": button.repeats,
            "data-key": button.key,
            "data-guarded": button.guarded,
            "data-drags": button.drags,
            "data-takes-drops": button.takes_drops,
            "data-local": in_browser.job if in_browser else "",
            "data-text": in_browser.text if in_browser else "",
        }
        return self.add(button.target, "button", attrs, *self._nodes(content, button.target))

    def _field(self, field: Field) -> str:
        key = field.target
        tag = {"menu": "select", "lines": "textarea"}.get(field.kind, "input")
        typed = field.kind not in ("menu", "file")
        attrs = {
            "data-target": key,
            "data-limit": field.limit,
            "data-submits": field.submits,
            "type": {"text": "text", "number": "text", "file": "file"}.get(field.kind, ""),
            "inputmode": "numeric" if field.kind == "number" else "",
            # Names must not be kept by the browser's suggestions, or sent to a spelling service.
            "autocomplete": "off" if typed else "",
            "spellcheck": "false" if typed else "",
        }
        choices = [
            self.add(f"{key}={value}", "option", {"value": value or True}, text=text)
            for value, text in field.options
        ]
        label = self.node(Words(field.label, "span label"), f"{key}.label")
        control = self.add(key, tag, attrs, *choices, value=field.value)
        return self.add(
            f"{key}.field",
            "label",
            {"class": _classes("field", f"field-{field.kind}")},
            label,
            control,
        )

    def _board(self, board: Board) -> str:
        sprites = [self._sprite(board, sprite) for sprite in board.sprites]
        targets = [self._target(board, target) for target in board.targets]
        attrs = {
            "class": "cw-board",
            "translate": "no",  # A browser's translator would change the words in an SVG picture.
            "data-board": board.name,
            "data-size": f"{board.width:g} {board.height:g}",
            "role": board.label and ("group" if targets else "img"),
            "aria-label": board.label,
        }
        inner = self.add(f"#{board.name}", "div", attrs, *sprites, *targets)
        frame = {"class": "cw-frame", "style": f"--shape:{board.width:g}/{board.height:g}"}
        return self.add(f"#{board.name}.frame", "div", frame, inner)

    def _sprite(self, board: Board, sprite: Sprite) -> str:
        pose, picture = sprite.pose, sprite.picture
        style = (
            f"{_place(board, pose.x, pose.y, picture.width, picture.height)};z-index:{sprite.layer}"
        )
        if (pose.angle, pose.scale, pose.squash) != (0, 1, 1):
            style += f";transform:rotate({pose.angle:g}deg)"
            style += f" scale({pose.scale * pose.squash:g},{pose.scale:g})"
        if pose.opacity != 1:
            style += f";opacity:{pose.opacity:g}"
        attrs = {"data-sprite": sprite.name, "data-beckons": sprite.beckons, "style": style}
        if sprite.runs_from is not None:
            attrs["data-runs-from"] = str(sprite.runs_from)
        return self.add(
            f"@{sprite.name}", "div", attrs, canvas=self._canvases[picture], at=[pose.x, pose.y]
        )

    def _target(self, board: Board, target: Target) -> str:
        style = _place(board, target.x, target.y, target.width, target.height)
        if target.y:
            pivot, reach = 50 - 100 * target.y / target.height, 100 * target.reach / target.height
            style += f";transform-origin:50% {pivot:.4g}%;transform:rotate({target.angle:g}deg)"
            style += f";--reach:{reach:.3g}%"
        attrs: dict[str, object] = {
            "class": "cw-target",
            "data-target": target.name,
            "aria-label": target.label,
            "aria-current": "true" if target.current else "",
            "data-key": target.key,
            "data-held": target.held,
            "data-waits": target.waits,
            "data-guarded": target.guarded,
            "data-drags": target.drags,
            "data-takes-drops": target.takes_drops,
            "style": style,
        }
        if not (moving := target.dial or target.slider):
            return self.add(target.name, "button", attrs | {"type": "button"})
        attrs |= {
            "role": "slider",
            "tabindex": 0,
            "aria-valuemin": 0,
            "aria-valuemax": moving.highest,
            "aria-valuenow": f"{moving.value:g}",
            "aria-valuetext": moving.text,
        }
        if dial := target.dial:
            attrs |= {
                "data-gears": json.dumps(dict(dial.gears)),
                "data-counter": _compact(dial.counter) if dial.counter else "",
                "data-step": dial.step,
                "data-angle": target.angle,
            }
        if slider := target.slider:
            attrs |= {"data-slides": slider.sprite, "data-span": f"{slider.span:.4g}"}
        return self.add(target.name, "div", attrs)
