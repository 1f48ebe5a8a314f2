"""What a code says of whose it is and when it was made. docs/formats.md has the layout."""

from dataclasses import dataclass, replace

from clockwidget.core.codes import Packed, Packer

CLASS_NUMBERS = 4096

_PLAYERS, _DAYS, _TRIES = 41, 512, 4
_DAYS_FAST = 30  # How far ahead of the teacher's a tablet's date may be.


@dataclass(frozen=True, kw_only=True)
class Stamp:
    class_number: int = 0  # 0 is the class with no name.
    player: int = 0  # 0 is a guest.
    day: int | None = None  # A code keeps only its remainder. Older codes have no day or class.
    try_number: int = 0  # How many came before it that day.

    @classmethod
    def taken(cls, packed: Packed) -> "Stamp":
        class_number, player, day, try_number = map(
            packed.take, (CLASS_NUMBERS, _PLAYERS, _DAYS, _TRIES)
        )
        return cls(class_number=class_number, player=player, day=day, try_number=try_number)

    def put(self, packer: Packer) -> None:
        kept = self.as_in_a_code()
        packer.put(kept.class_number, CLASS_NUMBERS)
        packer.put(kept.player, _PLAYERS)
        packer.put(kept.day or 0, _DAYS)
        packer.put(kept.try_number, _TRIES)

    def as_in_a_code(self) -> "Stamp":
        """Later tries share the last number, so that none seems to come before the first."""
        day, try_number = (self.day or 0) % _DAYS, min(self.try_number, _TRIES - 1)
        return replace(self, day=day, try_number=try_number)

    def day_before(self, today: int) -> int | None:
        """The whole day, for a code that was made in the sixteen months up to `today`."""
        if self.day is None:
            return None
        latest = today + _DAYS_FAST
        return max(0, latest - (latest - self.day) % _DAYS)

    def is_after(self, other: "Stamp") -> bool:
        """For two codes with days, made within eight months of each other."""
        days = ((self.day or 0) - (other.day or 0)) % _DAYS
        return days < _DAYS // 2 if days else self.try_number > other.try_number

    @property
    def names_a_child(self) -> bool:
        return bool(self.player) and self.day is not None
