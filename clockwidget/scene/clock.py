"""The large clock, whose hands can turn and whose numerals can be tapped."""

from dataclasses import dataclass, replace
from functools import lru_cache

from clockwidget.clock.hands import HOUR_NOTCH, Hands
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import hour_hand_place, minute_hand_place
from clockwidget.scene import dial
from clockwidget.scene.dial import Face
from clockwidget.scene.model import Dial, Motion, Pose, Sprite, Target
from clockwidget.scene.shapes import Group, Picture, Point, Shape, polar
from clockwidget.scene.table import PILE_KEYS, SIZE

HOUR_HAND, MINUTE_HAND = "hour-hand", "minute-hand"
_SCALE = 4.55
_GRIP = 150  # Still 44 pixels when the clock is 300 across.


@dataclass(frozen=True)
class Clock:
    hands: Hands
    face: Face = Face()
    hour_hand: bool = True
    minute_hand: bool = True

    @property
    def scale(self) -> float:
        """The scale of the numerals and hands, which give way to a ring."""
        return _SCALE * self.face.inside

    def sprites(self) -> tuple[Sprite, ...]:
        sprites = [Sprite("dial", _dial(self.face))]
        if self.hour_hand:
            sprites.append(self._hand(HOUR_HAND, dial.HOUR_HAND, 116, self.hands.hour, 20))
        if self.minute_hand:
            sprites.append(self._hand(MINUTE_HAND, dial.MINUTE_HAND, 190, self.hands.minute, 21))
        if self.hour_hand or self.minute_hand:
            sprites.append(Sprite("pin", dial.scaled(dial.PIN, 14, 14, self.scale), layer=22))
        return tuple(sprites)

    def overlay(self, name: str, *shapes: Shape) -> Sprite:
        """Shapes in the dial's own units, under the hands."""
        return Sprite(name, dial.scaled(shapes, 220, 220, self.scale), layer=5)

    def sector(self, hour: int) -> Sprite:
        """One picture serves every hour, so a new hour costs no painting."""
        return replace(self.overlay("sector", dial.sector(0)), pose=Pose(angle=hour * 30))

    def hand_targets(self, say: Catalogue, step: int, *, geared: bool) -> tuple[Target, ...]:
        """Each hand as a slider. The short one lies on top, so the long one is held by its tip."""
        notch = notches(step, geared=geared)
        minute = Dial(
            ((MINUTE_HAND, 1), *([(HOUR_HAND, 1 / 12)] if geared else [])),
            notch[MINUTE_HAND],
            round(self.hands.minute / 6) % 60,
            59,
            minute_hand_place(self.hands.minute, say),
        )
        hour = Dial(
            ((HOUR_HAND, 1), *([(MINUTE_HAND, 12)] if geared else [])),
            notch[HOUR_HAND],
            round(self.hands.hour / 30, 2),
            12,
            hour_hand_place(self.hands.hour, say),
        )
        grips = (
            (self.minute_hand, MINUTE_HAND, minute, dial.MINUTE_LENGTH - 8, self.hands.minute),
            (self.hour_hand, HOUR_HAND, hour, dial.HOUR_LENGTH - 10, self.hands.hour),
        )
        return tuple(
            Target(
                name,
                say(f"clock.{name}"),
                0,
                -round(length * self.scale),
                _GRIP,
                _GRIP,
                angle,
                reach=round(length * self.scale - _GRIP / 2),
                dial=turning,
            )
            for shown, name, turning, length, angle in grips
            if shown
        )

    def numeral_targets(self, current: int | None) -> tuple[Target, ...]:
        y = -round(dial.NUMERAL_RADIUS * self.scale)
        return tuple(
            Target(
                f"pile-{n}",
                str(n),
                0,
                y,
                _GRIP,
                _GRIP,
                n * 30,
                key=PILE_KEYS[n],
                current=n == current,
            )
            for n in range(1, 13)
        )

    def numeral_place(self, numeral: int) -> Point:
        return polar(dial.NUMERAL_RADIUS * self.scale, numeral * 30)

    def tip(self, angle: float, *, long: bool) -> Point:
        """Where to take hold of a hand at this angle."""
        return polar(
            (dial.MINUTE_LENGTH - 26 if long else dial.HOUR_LENGTH - 12) * self.scale, angle
        )

    def winding(self, hour_turn: float, minute_turn: float, duration: int) -> tuple[Motion, ...]:
        """The hands arrive where they are by turning this many degrees."""
        turns = (
            (self.hour_hand, HOUR_HAND, self.hands.hour, hour_turn),
            (self.minute_hand, MINUTE_HAND, self.hands.minute, minute_turn),
        )
        return tuple(
            Motion(name, ((0, Pose(angle=angle - turn)), (duration, Pose(angle=angle))))
            for shown, name, angle, turn in turns
            if shown and turn
        )

    def _hand(
        self, name: str, shapes: tuple[Shape, ...], length: int, angle: float, layer: int
    ) -> Sprite:
        return Sprite(name, dial.scaled(shapes, 24, length, self.scale), Pose(angle=angle), layer)


def notches(step: int, *, geared: bool) -> dict[str, float]:
    """The degrees that one key or button turns each hand."""
    return {HOUR_HAND: 30 if geared else HOUR_NOTCH, MINUTE_HAND: step * 6}


@lru_cache(maxsize=4)
def _dial(face: Face) -> Picture:
    shapes = (*dial.wooden_rim(SIZE / 2, 100 * _SCALE), Group(dial.face_shapes(face), scale=_SCALE))
    return Picture(SIZE, SIZE, shapes)
