"""A scene: all that the stage shows, says and stores at one moment, as plain data."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from clockwidget.scene.shapes import Group, Picture


@dataclass(frozen=True, slots=True)
class Pose:
    """Where a sprite's middle is. A motion may name another `board` to fly to or from."""

    x: float = 0
    y: float = 0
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
    layer: int = 0
    beckons: bool = False  # It pulses a few times when it appears.


@dataclass(frozen=True, slots=True)
class Motion:
    """A sprite's poses by millisecond. It holds the first until then, and ends at its rest."""

    sprite: str
    frames: tuple[tuple[int, Pose], ...]
    steady: bool = False  # One smooth path, with no easing at each pose.


@dataclass(frozen=True, slots=True)
class Dial:
    """Makes a target a slider that turns about its board's middle.

    `gears` lists the sprites and targets that turn with it, each with its ratio.
    """

    gears: tuple[tuple[str, float], ...]
    step: float  # Degrees for one arrow key.
    value: float
    highest: int
    text: str


@dataclass(frozen=True, slots=True)
class Target:
    """A place on a board that takes a tap, or a drag if it `drags` a sprite or has a `dial`.

    It stands at (x, y), is turned by `angle` about the board's middle, and can also be hit for
    `reach` further towards that middle.
    """

    name: str
    label: str
    x: float
    y: float
    width: float
    height: float
    angle: float = 0
    reach: float = 0
    key: str = ""
    current: bool = False  # The one that asks for attention.
    waits: bool = False  # It takes no tap until the scene's motion has ended.
    drags: str = ""
    dial: Dial | None = None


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
class Words:
    """Text. `style` is its look: title, heading, prompt, note, code and so on."""

    text: str
    style: str = "text"


@dataclass(frozen=True, slots=True)
class Icon:
    name: str
    style: str = ""


@dataclass(frozen=True, slots=True)
class Button:
    """A button. One that `repeats` may be tapped quickly, and its taps wait their turn."""

    target: str
    label: str
    icon: str = ""
    style: str = ""
    content: tuple["Node", ...] = ()  # Shown instead of the icon and label.
    pressed: bool | None = None
    enabled: bool = True
    repeats: bool = False
    key: str = ""
    local: str = ""  # What the browser does by itself instead: say, fullscreen or copy.
    copies: str = ""


@dataclass(frozen=True, slots=True)
class Field:
    """Something to fill in. `kind` is text, number, lines, menu or file."""

    target: str
    label: str
    value: str = ""
    kind: str = "text"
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


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    media_type: str
    content: bytes


@dataclass(frozen=True)
class Scene:
    page: Node
    status: str  # What has just happened, for a screen reader.
    speech: str = ""  # What the replay button says.
    announce: bool = False  # Whether to say it at once, too.
    motions: tuple[Motion, ...] = ()
    focus: str = ""  # The target that the keyboard should move to.
    sheet: Stack | None = None  # A dialog that covers the page.
    tick_after: int | None = None  # Milliseconds after the motion, when the browser sends `tick`.
    download: Download | None = None
    forgets: bool = False  # Whether to empty the browser's storage first.
    lang: str = "en"
    notices: Mapping[str, str] = field(default_factory=dict)  # For when the kernel can't answer.

    def controls(self) -> dict[str, Target | Button | Field]:
        """What a gesture may name, by target."""
        found: dict[str, Target | Button | Field] = {}
        for node in walk(self.sheet or self.page):
            if isinstance(node, Board):
                found |= {target.name: target for target in node.targets}
            elif isinstance(node, Field) or (isinstance(node, Button) and node.enabled):
                found[node.target] = node
        return found

    def offers(self, gesture: "Gesture") -> bool:
        control = self.controls().get(gesture.target)
        if isinstance(control, Field) and control.options:
            return gesture.text in dict(control.options)
        return control is not None


@dataclass(frozen=True, slots=True)
class Gesture:
    """A finished gesture. A drop names the target that it ended on."""

    target: str
    dropped: bool = False
    degrees: float = 0  # How far a dial was turned, clockwise.
    text: str = ""
    content: bytes = b""  # A chosen file, whose name is `text`.
    now: int = 0  # Minutes since midnight, by the device's clock.


def stack(style: str, *children: Node | None, label: str = "") -> Stack:
    return Stack(style, tuple(child for child in children if child is not None), label)


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Stack | Button):
        for child in node.children if isinstance(node, Stack) else node.content:
            yield from walk(child)


def flattened(width: float, height: float, sprites: Iterable[Sprite]) -> Picture:
    """Sprites at rest, as one picture."""
    shown = sorted((s for s in sprites if s.pose.opacity), key=lambda sprite: sprite.layer)
    groups = (
        Group(s.picture.shapes, s.pose.x, s.pose.y, s.pose.scale, s.pose.angle) for s in shown
    )
    return Picture(width, height, tuple(groups))
