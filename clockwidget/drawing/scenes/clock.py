"""The large clock, whose hands can be turned."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import lru_cache

from clockwidget.clock.hands import HOUR_NOTCH, Hands
from clockwidget.clock.setup import ClockStyle
from clockwidget.drawing.art import dial
from clockwidget.drawing.art.dial import Face
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Counter, Dial, Layer, Motion, Pose, Sprite, Target
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Group, Picture, Point, Shape, polar
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import hour_hand_place, minute_hand_place

CLOCK = "clock"
CLOCK_SCALE = 4.55
_GRIP = 150  # The side of a hand's target: 44 pixels when the clock is 300 across.


class Hand(StrEnum):
    HOUR = "hour"
    MINUTE = "minute"

    @property
    def sprite(self) -> str:
        """The name of its sprite, its target and its icon."""
        return f"{self}-hand"

    def angle(self, hands: Hands) -> float:
        return hands.hour if self is Hand.HOUR else hands.minute


BOTH_HANDS = tuple(Hand)


@dataclass(frozen=True)
class Clock:
    hands: Hands
    face: Face = Face()
    _: KW_ONLY
    shown: tuple[Hand, ...] = BOTH_HANDS

    @property
    def scale(self) -> float:
        """The scale of the numerals and hands, which shrink to make room for a minute ring."""
        return CLOCK_SCALE * self.face.inside

    def sprites(self) -> tuple[Sprite, ...]:
        style, scale = self.face.style, self.scale
        hands = [hand_sprite(hand, hand.angle(self.hands), scale, style) for hand in self.shown]
        return Sprite("dial", _dial(self.face)), *hands, *([pin(scale, style)] if hands else [])

    def overlay(self, name: str, *shapes: Shape) -> Sprite:
        """Shapes in the dial's own units, under the hands."""
        return Sprite(name, dial.scaled(shapes, 220, 220, self.scale), layer=Layer.SHADING)

    def sector(self, hour: int) -> Sprite:
        """The shading of an hour. It is one picture, turned, so a new hour costs no painting."""
        return replace(self.overlay("sector", dial.sector(0)), pose=Pose(angle=hour * 30))

    def hand_targets(
        self,
        wording: Catalogue,
        turn: Callable[[Hand, float], Action],
        *,
        step: int,
        geared: bool,
        counter: Callable[[Hand], Counter | None] = lambda hand: None,
    ) -> tuple[Target, ...]:
        """Each hand as a slider. The short one lies on top, so the long one is held by its tip."""

        def slider(hand: Hand) -> Target:
            angle, long = hand.angle(self.hands), hand is Hand.MINUTE
            other = (Hand.HOUR.sprite, 1 / 12) if long else (Hand.MINUTE.sprite, 12)
            length = self.scale * (dial.MINUTE_LENGTH - 8 if long else dial.HOUR_LENGTH - 10)
            turning = Dial(
                gears=((hand.sprite, 1), other) if geared else ((hand.sprite, 1),),
                step=notch(hand, step, geared=geared),
                value=round(angle / 6) % 60 if long else round(angle / 30, 2),
                highest=59 if long else 12,
                text=(minute_hand_place if long else hour_hand_place)(angle, wording),
                counter=counter(hand),
            )
            return Target(
                hand.sprite,
                wording(f"clock.{hand.sprite}"),
                lambda gesture: turn(hand, gesture.degrees),
                y=-round(length),
                width=_GRIP,
                height=_GRIP,
                angle=angle,
                reach=round(length - _GRIP / 2),
                dial=turning,
            )

        return tuple(map(slider, reversed(self.shown)))

    def grip(self, hand: Hand, angle: float) -> Point:
        """Where to take hold of a hand at this angle."""
        length = dial.MINUTE_LENGTH - 26 if hand is Hand.MINUTE else dial.HOUR_LENGTH - 12
        return polar(length * self.scale, angle)

    def winding(self, hour_turn: float, minute_turn: float, duration: int) -> tuple[Motion, ...]:
        """Motions in which each hand turns this many degrees, and ends where it now is."""
        turns = {Hand.HOUR: hour_turn, Hand.MINUTE: minute_turn}
        ends = {hand: hand.angle(self.hands) for hand in self.shown if turns[hand]}
        return tuple(
            Motion(hand.sprite, ((0, Pose(angle=end - turns[hand])), (duration, Pose(angle=end))))
            for hand, end in ends.items()
        )


def hand_sprite(hand: Hand, angle: float, scale: float, style: ClockStyle = "toy") -> Sprite:
    long = hand is Hand.MINUTE
    picture = dial.scaled(dial.one_hand(style, long=long), 24, 190 if long else 116, scale)
    layer = Layer.LONG_HAND if long else Layer.SHORT_HAND
    return Sprite(hand.sprite, picture, Pose(angle=angle), layer=layer)


def pin(scale: float, style: ClockStyle = "toy") -> Sprite:
    return Sprite("pin", dial.scaled(dial.pin_shapes(style), 14, 14, scale), layer=Layer.PIN)


def notch(hand: Hand, step: int, *, geared: bool) -> float:
    """The degrees that one key or button turns a hand."""
    if hand is Hand.MINUTE:
        return step * 6
    return 30 if geared else HOUR_NOTCH


@lru_cache(maxsize=16)
def _dial(face: Face) -> Picture:
    rim = dial.wooden_rim(SIZE / 2, 100 * CLOCK_SCALE) if face.style == "toy" else ()
    return Picture(SIZE, SIZE, (*rim, Group(dial.face_shapes(face), scale=CLOCK_SCALE)))
