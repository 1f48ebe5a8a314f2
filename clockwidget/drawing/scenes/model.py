"""A scene: all that the stage shows and says at one moment, as plain data."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import IntEnum
from typing import Literal

from clockwidget.drawing.scenes.actions import Action, Gesture, InBrowser, Response
from clockwidget.drawing.shapes import Group, Picture


class Layer(IntEnum):
    """What lies over what. The cards of a pile count up from theirs."""

    BOARD = 0
    SHADING = 5
    FACE_UP = 10
    PALE_HANDS = 18
    FACE_DOWN = 20
    SHORT_HAND = 25
    LONG_HAND = 26
    PIN = 27
    MARKS = 30
    IN_HAND = 40
    OVER_CARDS = 50
    FLYING = 70
    POINTER = 80
    CONFETTI = 90


@dataclass(frozen=True, slots=True)
class Pose:
    """Where a sprite's middle is. A motion may name another `board` to fly to or from."""

    x: float = 0
    y: float = 0
    _: KW_ONLY
    scale: float = 1
    angle: float = 0
    squash: float = 1  # Its width, from 1 down to 0 as a card turns edge on.
    opacity: float = 1
    board: str | None = None


@dataclass(frozen=True, slots=True)
class Sprite:
    """A picture on its own canvas. One that rests at opacity 0 is there only for a motion."""

    name: str
    picture: Picture
    pose: Pose = Pose()
    _: KW_ONLY
    layer: int = Layer.BOARD
    beckons: bool = False  # It pulses a few times when it appears.
    runs_from: int | None = None  # It is a second hand, and was at the top at this `Gesture.at`.


@dataclass(frozen=True, slots=True)
class Motion:
    """A sprite's poses by millisecond. The sprite waits in the first, and ends in its own."""

    sprite: str
    frames: tuple[tuple[int, Pose], ...]
    steady: bool = False  # One smooth path, with no easing at each pose.


@dataclass(frozen=True, slots=True)
class Sound:
    """A sound that the browser knows how to make, `at` this many milliseconds into the scene."""

    name: Literal["card", "flip", "right", "win", "chime"]
    at: int = 0


@dataclass(frozen=True, slots=True)
class Counter:
    """Turns a dragged hand's angle into a count, from which each `Wheel` chooses its text.

    The count is `start + rate * degrees`, rounded down to a multiple of `stop` and wrapped at
    `span`, plus a base. Each of `bases` holds from its own count until the next one's.
    """

    start: float
    rate: float
    span: int
    stop: int = 1
    bases: tuple[tuple[int, int], ...] = ((0, 0),)


@dataclass(frozen=True, slots=True, kw_only=True)
class Dial:
    """Makes a target a slider that turns about its board's middle.

    `gears` lists the sprites and targets that turn with it, each with its ratio.
    """

    gears: tuple[tuple[str, float], ...]
    step: float  # Degrees for one arrow key.
    value: float
    highest: int
    text: str
    counter: Counter | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Slider:
    """Makes a target a slider, along which a `sprite` moves from stop 0 to the `highest`.

    The first and last stops are `span` of the target's width apart, about its middle.
    """

    sprite: str
    span: float
    value: int
    highest: int
    text: str


@dataclass(frozen=True, slots=True)
class Target:
    """A place on a board that takes a tap, or a drag if it `drags` a sprite or is a slider.

    It stands at (x, y), is turned by `angle` about the board's middle, and can also be hit for
    `reach` further towards that middle.
    """

    name: str
    label: str
    action: Response
    _: KW_ONLY
    x: float = 0
    y: float = 0
    width: float
    height: float
    angle: float = 0
    reach: float = 0
    key: str = ""
    current: bool = False  # It is the target that asks for attention.
    held: bool = False  # It has been chosen, and waits to be confirmed.
    waits: bool = False  # It takes no tap until the scene's motion has ended.
    guarded: bool = False  # See `Button`.
    drags: str = ""
    takes_drops: bool = False
    dial: Dial | None = None
    slider: Slider | None = None


@dataclass(frozen=True, slots=True)
class Board:
    """A picture area that scales to fit. Sprite and target names are unique in their scene."""

    name: str
    width: float
    height: float
    sprites: tuple[Sprite, ...]
    targets: tuple[Target, ...] = ()
    label: str = ""

    @classmethod
    def still(cls, name: str, picture: Picture, label: str = "") -> "Board":
        return cls(name, picture.width, picture.height, (Sprite(name, picture),), label=label)


@dataclass(frozen=True, slots=True)
class Wheel:
    """Texts that the browser swaps by itself during a drag, like one wheel of an odometer.

    Each stop is the count from which its text shows. The counts come round again after `period`.
    """

    period: int
    stops: tuple[tuple[int, str], ...]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Wheel":
        """A wheel made from the text for every count in its period."""
        stops = ((n, text) for n, text in enumerate(texts) if n == 0 or text != texts[n - 1])
        return cls(len(texts), tuple(stops))


@dataclass(frozen=True, slots=True)
class Words:
    """Text. `style` is its look: title, heading, prompt, note, code and so on."""

    text: str
    style: str = "text"
    wheel: Wheel | None = None
    lang: str = ""  # Its language, if that isn't the scene's.


@dataclass(frozen=True, slots=True)
class Icon:
    name: str
    style: str = ""


@dataclass(frozen=True, slots=True)
class Button:
    """A button. One that `repeats` may be tapped quickly, and its taps wait their turn.

    One that scores, erases or leaves is `guarded`: if it turns up under a finger that has just
    tapped, the browser holds it back for a moment.
    """

    target: str
    label: str
    action: Response
    _: KW_ONLY
    icon: str = ""
    style: str = ""
    content: tuple["Node", ...] = ()  # Shown instead of the icon and label.
    pressed: bool | None = None
    enabled: bool = True
    repeats: bool = False
    key: str = ""
    guarded: bool = False
    drags: str = ""  # The name of a sprite that can be dragged from it.
    takes_drops: bool = False
    echo: Callable[[], Board] | None = None  # What a tap makes of a board, to show meanwhile.


@dataclass(frozen=True, slots=True)
class Field:
    """Something to fill in."""

    target: str
    label: str
    action: Response
    _: KW_ONLY
    value: str = ""
    kind: Literal["text", "number", "lines", "menu", "file"] = "text"
    limit: int = 100  # Characters, or a file's bytes.
    options: tuple[tuple[str, str], ...] = ()  # A menu's values and labels.
    submits: str = ""  # The button that Enter presses.


@dataclass(frozen=True, slots=True)
class Link:
    target: str
    label: str
    address: str
    icon: str


@dataclass(frozen=True, slots=True)
class Grid:
    """A table of text. The first row and the first column are its headings."""

    label: str
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Stack:
    """Nodes laid out together. `style` names the layout, and `label` makes it a named group."""

    style: str
    children: tuple["Node", ...]
    label: str = ""


Node = Board | Words | Icon | Button | Field | Link | Grid | Stack
Control = Target | Button | Field


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    media_type: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Tick:
    """An action that the browser sends by itself, some milliseconds after the scene's motion.

    After a `minute`, it is sent when the device's clock next reaches a whole minute.
    """

    after: int | Literal["minute"]
    action: Action


@dataclass(frozen=True)
class Scene:
    page: Node
    status: str  # What has just happened, for a screen reader.
    _: KW_ONLY
    title: str  # For the browser's tab.
    speech: str = ""  # What the replay button says.
    announce: bool = False  # Whether `speech` is also said at once.
    to_hear: str = ""  # What only the voice tells. The page takes no answer until it is said.
    motions: tuple[Motion, ...] = ()
    sounds: tuple[Sound, ...] = ()
    muted: bool = False
    focus: str = ""  # The target that the keyboard should move to.
    likely: tuple[str, ...] = ()  # The targets whose answers are worth sending ahead.
    dialog: Stack | None = None  # It covers the page.
    tick: Tick | None = None
    download: Download | None = None
    lang: str = "en"
    right_to_left: bool = False
    needs: frozenset[str] = frozenset()  # The child's settings for access.
    instruction: str = ""  # What a home language tells, where `speech` would give too much away.
    remark: tuple[Words, ...] = ()  # Said once, in turn. The replay button still says `speech`.

    def controls(self) -> dict[str, Control]:
        """What a gesture may name, by target."""
        return controls_in(self.dialog or self.page)

    def action_for(self, gesture: Gesture) -> Action | None:
        """The action that a gesture asks for, or None if the scene has no such control."""
        if gesture.target == "tick":
            return self.tick.action if self.tick else None
        control = self.controls().get(gesture.target)
        if control is None or isinstance(control.action, InBrowser):
            return None
        offered = dict(control.options) if isinstance(control, Field) else {}
        if offered and gesture.text not in offered:
            return None
        return action_of(control, gesture)

    def boards(self) -> Iterator[Board]:
        for root in filter(None, (self.page, self.dialog)):
            yield from (node for node in walk(root) if isinstance(node, Board))


def controls_in(root: Node) -> dict[str, Control]:
    found: dict[str, Control] = {}
    for node in walk(root):
        if isinstance(node, Board):
            found |= {target.name: target for target in node.targets}
        elif isinstance(node, Field) or (isinstance(node, Button) and node.enabled):
            found[node.target] = node
    return found


def action_of(control: Control, gesture: Gesture) -> Action:
    return control.action if isinstance(control.action, Action) else control.action(gesture)


def stack(style: str, *children: Node | None, label: str = "") -> Stack:
    return Stack(style, tuple(child for child in children if child is not None), label)


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Stack | Button):
        for child in node.children if isinstance(node, Stack) else node.content:
            yield from walk(child)


def rebuilt(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with `change` applied to it, and to all that its stacks hold."""
    if isinstance(node, Stack):
        node = replace(node, children=tuple(rebuilt(child, change) for child in node.children))
    return change(node)


def flattened(width: float, height: float, sprites: Iterable[Sprite]) -> Picture:
    """Sprites at rest, as one picture."""
    shown = sorted((s for s in sprites if s.pose.opacity), key=lambda sprite: sprite.layer)
    groups = (
        Group(s.picture.shapes, s.pose.x, s.pose.y, scale=s.pose.scale, angle=s.pose.angle)
        for s in shown
    )
    return Picture(width, height, tuple(groups))
