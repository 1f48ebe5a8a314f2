"""Motions that any sprite can make. Times are in milliseconds."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from clockwidget.drawing.art.marks import CONFETTI
from clockwidget.drawing.scenes.model import Layer, Motion, Pose, Sound, Sprite


@dataclass(frozen=True)
class Move:
    """Motions, the extra sprites that they need, and their sounds."""

    sprites: tuple[Sprite, ...] = ()
    motions: tuple[Motion, ...] = ()
    sounds: tuple[Sound, ...] = ()

    def __add__(self, other: "Move") -> "Move":
        return Move(
            self.sprites + other.sprites, self.motions + other.motions, self.sounds + other.sounds
        )

    def after(self, delay: int) -> "Move":
        return self._retimed(lambda at: at + delay)

    def at_pace(self, pace: float) -> "Move":
        return self._retimed(lambda at: round(at / pace))

    @property
    def ends_at(self) -> int:
        return max((motion.frames[-1][0] for motion in self.motions), default=0)

    def _retimed(self, new_time: Callable[[int], int]) -> "Move":
        motions = (
            replace(motion, frames=tuple((new_time(at), pose) for at, pose in motion.frames))
            for motion in self.motions
        )
        sounds = (replace(sound, at=new_time(sound.at)) for sound in self.sounds)
        return Move(self.sprites, tuple(motions), tuple(sounds))


def pop(sprite: Sprite, start: int = 0) -> Motion:
    """Grow from nothing, a little too far, and settle."""
    pose = sprite.pose
    small, large = replace(pose, scale=0), replace(pose, scale=pose.scale * 1.35)
    return Motion(sprite.name, ((start, small), (start + 180, large), (start + 320, pose)))


def popping(sprite: Sprite, start: int = 0) -> Move:
    return Move((sprite,), (pop(sprite, start),))


def shake(sprite: Sprite) -> Motion:
    """A gentle shake from side to side, for a wrong answer."""
    pose = sprite.pose
    sways = enumerate((0, -9, 9, -6, 0))
    return Motion(sprite.name, tuple((i * 85, replace(pose, x=pose.x + by)) for i, by in sways))


def glide(sprite: Sprite, origin: Pose, start: int, duration: int) -> Motion:
    return Motion(sprite.name, ((start, origin), (start + duration, sprite.pose)))


def fade_in(sprite: Sprite, start: int, duration: int = 160) -> Motion:
    return glide(sprite, replace(sprite.pose, opacity=0), max(0, start), duration)


def carry(sprite: Sprite, origin: Pose, start: int) -> Motion:
    """Appear at `origin`, which may be on another board, and travel to its rest."""
    frames = (
        (start, replace(origin, opacity=0)),
        (start + 200, origin),
        (start + 900, sprite.pose),
    )
    return Motion(sprite.name, frames)


def confetti() -> Move:
    """Rings of confetti that burst from the middle of a board, and fall."""
    move = Move()
    for ring, scale in enumerate((3.6, 2.8, 2)):
        burst = Pose(0, -30, scale=scale, angle=30 + 75 * ring)
        rest = Pose(0, 70, scale=scale * 1.1, angle=burst.angle + 25, opacity=0)
        sprite = Sprite(f"confetti-{ring}", CONFETTI, rest, layer=Layer.CONFETTI)
        frames = ((0, Pose(scale=0)), (550, burst), (1350, rest))
        move += Move((sprite,), (Motion(sprite.name, frames),)).after(180 * ring)
    return move
