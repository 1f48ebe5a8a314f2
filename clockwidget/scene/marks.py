"""Small pictures that point, praise and celebrate, and the motions that go with them."""

from dataclasses import replace

from clockwidget.scene import theme
from clockwidget.scene.icons import icon_shape
from clockwidget.scene.model import Motion, Pose, Sprite
from clockwidget.scene.shapes import Box, Circle, Group, Path, Picture, polar, star

_POINTING = (
    "M-9 8C-9 -4 9 -4 9 8L9 36C14 29 24 32 25 40C31 34 40 38 40 46C47 42 54 47 54 55"
    "L54 72Q53 88 45 96L45 104L1 104L1 96L-27 64C-34 53 -22 44 -9 62Z"
)

# The fingertip is the picture's middle, so a pose names the very spot that it points at.
POINTER = Picture(
    150,
    250,
    (
        Group(
            (
                Group((Path(_POINTING, theme.SHADOW),), 4, 5),
                Path(_POINTING, theme.PAPER, theme.INK, 4),
                Path("M9 36L9 52M25 40L25 54M40 46L40 57", stroke=theme.INK, width=3),
                Box(23, 106, 54, 16, 5, theme.GOLD, theme.INK, 4),
            ),
        ),
    ),
)

TICK = Picture(
    56,
    56,
    (Circle(0, 0, 24, theme.GREEN, theme.PAPER, 4), icon_shape("check", 0, 0, 32, theme.PAPER, 4)),
)

MEDAL = Picture(
    290,
    290,
    (
        Path(star(140, 18, 0.86), theme.GOLD, theme.GOLD_DARK, 4),
        Circle(0, 0, 100, theme.GLOW, theme.GOLD_DARK, 4),
        icon_shape("trophy", 0, 2, 140, theme.GOLD_DARK),
    ),
)

HALO = Picture(170, 170, (Circle(0, 0, 74, "#ffc93c40", theme.GOLD, 12),))

_CONFETTI = Picture(
    280,
    280,
    tuple(
        Group(
            (Path(star(11), colour),), *polar(84 + 21 * (piece % 3), piece * 45), angle=piece * 20
        )
        for piece, colour in enumerate((theme.GOLD, theme.CLAY, theme.PAPER, theme.MINUTE) * 2)
    ),
)


def gold_star(radius: float, *, earned: bool = True) -> Picture:
    fill, edge = (theme.GOLD, theme.GOLD_DARK) if earned else (None, theme.EDGE)
    shape = Path(star(radius, waist=0.52), fill, edge, radius / 12)
    return Picture(radius * 2.2, radius * 2.2, (Group((shape,), y=radius / 12),))


def confetti() -> tuple[tuple[Sprite, ...], tuple[Motion, ...]]:
    """Rings of stars that burst from the middle of a board, and fall."""
    sprites, motions = [], []
    for ring, scale in enumerate((3.6, 2.8, 2)):
        burst = Pose(0, -30, scale, 30 + 75 * ring)
        rest = Pose(0, 70, scale * 1.1, burst.angle + 25, opacity=0)
        sprites.append(Sprite(f"confetti-{ring}", _CONFETTI, rest, layer=90))
        start = 180 * ring
        frames = ((start, Pose(scale=0)), (start + 550, burst), (start + 1350, rest))
        motions.append(Motion(sprites[-1].name, frames))
    return tuple(sprites), tuple(motions)


def pop(sprite: Sprite, start: int = 0) -> Motion:
    """Grow from nothing, a little too far, and settle."""
    pose = sprite.pose
    small, large = replace(pose, scale=0), replace(pose, scale=pose.scale * 1.35)
    return Motion(sprite.name, ((start, small), (start + 180, large), (start + 320, pose)))


def shake(sprite: Sprite) -> Motion:
    """A gentle no."""
    pose = sprite.pose
    sways = (0, -9, 9, -6, 0)
    return Motion(
        sprite.name, tuple((i * 85, replace(pose, x=pose.x + s)) for i, s in enumerate(sways))
    )


def glide(sprite: Sprite, origin: Pose, start: int, duration: int) -> Motion:
    return Motion(sprite.name, ((start, origin), (start + duration, sprite.pose)))


def delayed(motions: tuple[Motion, ...], delay: int = 0, pace: float = 1) -> tuple[Motion, ...]:
    """The same motions, later or at another pace."""
    return tuple(
        replace(m, frames=tuple((round((at + delay) / pace), pose) for at, pose in m.frames))
        for m in motions
    )


def ends_at(motions: tuple[Motion, ...]) -> int:
    return max((motion.frames[-1][0] for motion in motions), default=0)
