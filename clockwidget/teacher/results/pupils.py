"""Which codes are one child's, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.result import Result
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import plain
from clockwidget.learner.passport import Passport
from clockwidget.learner.players import Player
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.entries import Entry, Identity, Line
from clockwidget.teacher.results.finding_codes import ParsedCode


@dataclass(eq=False)
class Pupil:
    who: Identity
    line: Line  # Their first.
    codes: list[ParsedCode] = field(default_factory=list)  # Oldest first.
    label: str = ""  # What tells them from every other pupil.
    is_a_guess: bool = False  # Only a repeated code shows that they aren't their namesake.

    @property
    def results(self) -> list[Result]:
        return [parsed for parsed in self.codes if isinstance(parsed, Result)]

    @property
    def passports(self) -> list[Passport]:
        return [parsed for parsed in self.codes if isinstance(parsed, Passport)]

    @property
    def placed_at(self) -> LessonSpec | None:
        return next(filter(None, (each.placed_at for each in reversed(self.passports))), None)

    @property
    def mistakes(self) -> frozenset[Mistake]:
        """Those that they still make. Newer word of a lesson replaces older."""
        by_lesson: dict[str, frozenset[Mistake]] = {}
        on_record: frozenset[Mistake] = frozenset()
        for parsed in self.codes:
            if isinstance(parsed, Result):
                by_lesson[parsed.lesson.slug] = parsed.mistakes
                on_record -= set(() if parsed.lesson.is_own else parsed.lesson.mistakes)
            else:
                on_record = parsed.mistakes
                by_lesson |= {slug: frozenset() for slug, _ in parsed.progress.earned}
        return on_record.union(*by_lesson.values())

    def tries(self, lesson: LessonSpec) -> list[Result]:
        return [result for result in self.results if result.lesson is lesson]

    def stars(self, lesson: LessonSpec) -> int | None:
        """Their best, or None for a lesson that they never finished."""
        carried = (passport.progress.stars(lesson) for passport in self.passports)
        earned = [*(result.stars for result in self.tries(lesson)), *carried]
        return max((stars for stars in earned if stars is not None), default=None)


def pupils_of(lists: Sequence[Sequence[Entry]], wording: Catalogue) -> list[Pupil]:
    roll, names = _Roll(), _names_of_players(lists)
    for entries in lists:
        roll.add([_named(entry, names) for entry in entries])
        _label(roll.pupils, wording)
    return roll.pupils


def _names_of_players(lists: Sequence[Sequence[Entry]]) -> dict[Player | None, str]:
    """One line that gives both says who an animal is on every other, above it or below."""
    names: dict[Player, dict[str, str]] = defaultdict(dict)
    for who in (entry.who for entries in lists for entry in entries):
        if who.player and who.name:
            names[who.player].setdefault(plain(who.name), who.name)
    return {player: next(iter(its.values())) for player, its in names.items() if len(its) == 1}


def _named(entry: Entry, names: dict[Player | None, str]) -> Entry:
    who = entry.who
    return replace(entry, who=replace(who, name=who.name or names.get(who.player, "")))


class _Roll:
    def __init__(self) -> None:
        self.pupils: list[Pupil] = []
        self._known_by: dict[object, list[Pupil]] = defaultdict(list)
        self._held: Counter[tuple[Pupil, ParsedCode]] = Counter()
        self._begun: set[tuple[Pupil, object]] = set()

    def add(self, entries: Sequence[Entry]) -> None:
        """A form's later download has all of the earlier one in it, and that counts once."""
        listed: Counter[tuple[Pupil, ParsedCode]] = Counter()
        # A saved CSV calls them by their labels, such as "Sam (2)".
        labelled = {pupil.label: pupil for pupil in self.pupils if pupil.label != pupil.who.name}
        for entry in entries:
            pupil = labelled.get(entry.who.name) or self._owner(entry, listed)
            listed[pupil, entry.parsed] += 1
            if listed[pupil, entry.parsed] > self._held[pupil, entry.parsed]:
                self._held[pupil, entry.parsed] += 1
                self._begun.add((pupil, _subject(entry.parsed)))
                pupil.codes.append(entry.parsed)

    def _owner(self, entry: Entry, listed: Counter[tuple[Pupil, ParsedCode]]) -> Pupil:
        who, parsed = entry.who, entry.parsed
        keys = _keys(who) or [parsed]
        known = dict.fromkeys(pupil for key in keys for pupil in self._known_by[key])
        alike = [pupil for pupil in known if _may_be_one_child(pupil.who, who)]
        # A name that has the same code twice is two children. With another code, it is a retake.
        is_sure = who.account or who.player or entry.is_retake
        possible = [pupil for pupil in alike if is_sure or not listed[pupil, parsed]]

        def doubt(pupil: Pupil) -> tuple[bool, bool]:
            return not self._held[pupil, parsed], (pupil, _subject(parsed)) in self._begun

        pupil = min(possible, key=doubt, default=None)
        if pupil is None:
            pupil = Pupil(who, entry.line, is_a_guess=bool(alike and who.name))
            self.pupils.append(pupil)
        pupil.who = Identity(
            name=pupil.who.name or who.name,
            account=pupil.who.account or who.account,
            player=pupil.who.player or who.player,
        )
        for key in keys:
            if pupil not in self._known_by[key]:
                self._known_by[key].append(pupil)
        return pupil


def _subject(parsed: ParsedCode) -> object:
    return parsed.lesson if isinstance(parsed, Result) else Passport


def _keys(who: Identity) -> list[object]:
    return [key for key in (plain(who.name), who.account, who.player) if key]


def _may_be_one_child(one: Identity, other: Identity) -> bool:
    """Whether they agree in all that both have."""
    pairs = (
        (plain(one.name), plain(other.name)),
        (one.account, other.account),
        (one.player, other.player),
    )
    return all(ours == theirs for ours, theirs in pairs if ours and theirs)


def _label(pupils: list[Pupil], wording: Catalogue) -> None:
    names = [pupil.who.name_in(wording) or pupil.line.in_words(wording) for pupil in pupils]
    namesakes, repeats, taken = Counter(map(plain, names)), Counter[str](), set[str]()
    for pupil, name in zip(pupils, names, strict=True):
        who = pupil.who
        mark = who.player.name_in(wording) if who.player else who.account.partition("@")[0]
        label = (
            f"{name} ({mark})" if namesakes[plain(name)] > 1 and mark not in ("", name) else name
        )
        pupil.label = label
        while plain(pupil.label) in taken:
            repeats[plain(label)] += 1
            pupil.label = f"{label} ({repeats[plain(label)] + 1})"
        taken.add(plain(pupil.label))
