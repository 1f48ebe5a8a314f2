"""How a child is doing at one skill before the check, and what help that calls for."""

from dataclasses import dataclass, replace

from clockwidget.course.items import Item, Role
from clockwidget.course.level import Level
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.mistakes import Mistake

MISSES_TO_TEACH_AGAIN = 3
ROUNDS = 2  # Of teaching again, before the skill is set aside for today.
ROUND = (Role.TAUGHT_AGAIN, Role.HALF_DONE, Role.EASIER, Role.EASIER)
_EXTRA_FOR_HINTS, _EXTRA_FOR_MISSES = 2, 4  # Questions, at most, while a skill is shaky.
_STEADY = 2  # Right answers in a row.
_AVOIDED_TO_CLEAR = 3  # Chances to repeat a mistake. With fewer, an unsteady one goes unseen.
_STEP_UP = {Level.SUPPORT: (2, Level.CORE), Level.CORE: (3, Level.CHALLENGE)}  # After this many.


@dataclass(frozen=True, kw_only=True)
class Practice:
    level: Level
    answered: int = 0
    streak: int = 0  # Right at the first try, in a row.
    streak_at_level: int = 0
    misses: int = 0  # Since it was last taught.
    has_missed: bool = False
    has_succeeded: bool = False  # With a hint or without, since it was first taught again.
    rounds: int = 0
    rest_of_round: tuple[Role, ...] = ()
    mistake: Mistake | None = None  # The latest that was seen, until it is cleared.
    avoided: int = 0  # The chances to repeat that mistake which have been passed up.

    @property
    def needs_teaching(self) -> bool:
        return self.misses >= MISSES_TO_TEACH_AGAIN and self.rounds < ROUNDS

    @property
    def was_taught_in_vain(self) -> bool:
        return self.rounds == ROUNDS and not (self.rest_of_round or self.has_succeeded)

    @property
    def is_shaky(self) -> bool:
        is_eased = self.rounds and self.level is Level.SUPPORT
        return bool(self.streak < min(_STEADY, self.answered or 1) or self.mistake or is_eased)

    @property
    def extra_questions(self) -> int:
        if not self.is_shaky:
            return 0
        return _EXTRA_FOR_MISSES if self.has_missed else _EXTRA_FOR_HINTS

    def after(self, item: Item, outcome: Outcome) -> "Practice":
        if item.role is Role.TAUGHT_AGAIN:
            return replace(
                self,
                level=Level.SUPPORT,
                streak_at_level=0,
                misses=0,
                # Only success since the first round shows that teaching has helped.
                has_succeeded=self.has_succeeded and bool(self.rounds),
                rounds=self.rounds + 1,
                rest_of_round=ROUND[1:],
            )
        if item.role is Role.HALF_DONE:
            return replace(self, rest_of_round=self.rest_of_round[1:])
        if not item.scored:
            return self
        answered = replace(self, answered=self.answered + 1)
        return answered._missed(item, outcome) if outcome.missed else answered._right(item, outcome)

    def _missed(self, item: Item, outcome: Outcome) -> "Practice":
        rest_of_round = self.rest_of_round[1:]
        round_has_failed = item.role is Role.EASIER and not rest_of_round
        return replace(
            self,
            level=Level.CORE if self.level is Level.CHALLENGE else self.level,
            streak=0,
            streak_at_level=0,
            misses=MISSES_TO_TEACH_AGAIN if round_has_failed else self.misses + 1,
            has_missed=True,
            rest_of_round=rest_of_round,
            mistake=outcome.mistake or self.mistake,
            avoided=0,
        )

    def _right(self, item: Item, outcome: Outcome) -> "Practice":
        right = replace(self, has_succeeded=True, rest_of_round=())
        if not outcome.first_try:
            return replace(right, streak=0, streak_at_level=0)
        right = replace(right, streak=self.streak + 1, streak_at_level=self.streak_at_level + 1)
        if self.mistake and self.mistake in item.question.chances():
            mistake = self.mistake if self.avoided + 1 < _AVOIDED_TO_CLEAR else None
            right = replace(right, avoided=self.avoided + 1, mistake=mistake)
        needed, harder = _STEP_UP.get(self.level, (0, self.level))
        if right.streak_at_level >= needed:
            return replace(right, level=harder, streak_at_level=0)
        return right
