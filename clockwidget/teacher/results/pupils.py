"""Deciding which codes belong to the same pupil, and what each pupil's codes show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.result import Result
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import plain
from clockwidget.learner.players import Player
from clockwidget.learner.progress import Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.entries import Entry, Identity, Line
from clockwidget.teacher.results.finding_codes import ParsedCode


@dataclass(eq=False)
class Pupil:
    who: Identity
    line: Line  # The first line that names this pupil.
    codes: list[ParsedCode] = field(default_factory=list)  # Oldest first.
    label: str = ""  # A name that no other pupil has, such as "Sam (2)".
    may_be_duplicate: bool = False  # An earlier pupil has the same name and the very same code.

    @property
    def results(self) -> list[Result]:
        return [parsed for parsed in self.codes if isinstance(parsed, Result)]

    @property
    def progress_codes(self) -> list[ProgressCode]:
        return [parsed for parsed in self.codes if isinstance(parsed, ProgressCode)]

    @property
    def placed_at(self) -> LessonSpec | None:
        return next(filter(None, (each.placed_at for each in reversed(self.progress_codes))), None)

    @property
    def mistakes(self) -> frozenset[Mistake]:
        """The mistakes that this pupil still makes. For each lesson, the latest code decides."""
        by_lesson: dict[str, frozenset[Mistake]] = {}
        on_record: frozenset[Mistake] = frozenset()
        for parsed in self.codes:
            if isinstance(parsed, Result):
                by_lesson[parsed.lesson.slug] = parsed.mistakes
                on_record -= set(() if parsed.lesson.is_own else parsed.lesson.mistakes)
            else:
                on_record = parsed.mistakes
                by_lesson |= {slug: frozenset() for slug in parsed.progress.stars_by_slug}
        return on_record.union(*by_lesson.values())

    def tries(self, lesson: LessonSpec) -> list[Result]:
        return [result for result in self.results if result.lesson is lesson]

    @property
    def progress(self) -> Progress:
        """All that the pupil's codes have earned between them."""
        each = (Progress.of(c) if isinstance(c, Result) else c.progress for c in self.codes)
        return Progress.merged(each)


def pupils_of(lists: Sequence[Sequence[Entry]], wording: Catalogue) -> list[Pupil]:
    roster, names = _Roster(), _names_of_players(lists)
    for entries in lists:
        roster.add([_named(entry, names) for entry in entries])
        _label(roster.pupils, wording)
    return roster.pupils


def _names_of_players(lists: Sequence[Sequence[Entry]]) -> dict[Player | None, str]:
    """The child's name for each player, from lines that give both, unless those lines disagree."""
    names: dict[Player, dict[str, str]] = defaultdict(dict)
    for who in (entry.who for entries in lists for entry in entries):
        if who.player and who.name:
            names[who.player].setdefault(plain(who.name), who.name)
    return {player: next(iter(its.values())) for player, its in names.items() if len(its) == 1}


def _named(entry: Entry, names: dict[Player | None, str]) -> Entry:
    who = entry.who
    return replace(entry, who=replace(who, name=who.name or names.get(who.player, "")))


class _Roster:
    """The pupils found so far, as lists are added one at a time."""

    def __init__(self) -> None:
        self.pupils: list[Pupil] = []
        self._by_key: dict[object, list[Pupil]] = defaultdict(list)
        self._counted: Counter[tuple[Pupil, ParsedCode]] = Counter()
        self._subjects_tried: set[tuple[Pupil, object]] = set()

    def add(self, entries: Sequence[Entry]) -> None:
        """Add a list. What an earlier list had counts once, since a form's downloads overlap."""
        listed: Counter[tuple[Pupil, ParsedCode]] = Counter()
        # A saved CSV names pupils by their labels, such as "Sam (2)".
        labelled = {pupil.label: pupil for pupil in self.pupils if pupil.label != pupil.who.name}
        nameless: Counter[ParsedCode] = Counter()
        for entry in entries:
            keys = _keys(entry.who)
            if not keys:  # Each copy of a code with no name is another child.
                nameless[entry.parsed] += 1
                keys = [(entry.parsed, nameless[entry.parsed])]
            pupil = labelled.get(entry.who.name) or self._owner(entry, keys, listed)
            listed[pupil, entry.parsed] += 1
            if listed[pupil, entry.parsed] > self._counted[pupil, entry.parsed]:
                self._counted[pupil, entry.parsed] += 1
                self._subjects_tried.add((pupil, _subject(entry.parsed)))
                pupil.codes.append(entry.parsed)

    def _owner(
        self, entry: Entry, keys: list[object], listed: Counter[tuple[Pupil, ParsedCode]]
    ) -> Pupil:
        """The pupil that an entry belongs to, who may be new. `listed` counts this list's codes."""
        who, parsed = entry.who, entry.parsed
        known = dict.fromkeys(pupil for key in keys for pupil in self._by_key[key])
        alike = [pupil for pupil in known if _may_be_one_child(pupil.who, who)]
        # A name that has the same code twice is two children. With another code, it is a retake.
        is_sure = who.account or who.player or entry.is_retake
        possible = [pupil for pupil in alike if is_sure or not listed[pupil, parsed]]

        def likeliest_first(pupil: Pupil) -> tuple[bool, bool]:
            has_tried_it = (pupil, _subject(parsed)) in self._subjects_tried
            return not self._counted[pupil, parsed], has_tried_it

        pupil = min(possible, key=likeliest_first, default=None)
        if pupil is None:
            pupil = Pupil(who, entry.line, may_be_duplicate=bool(alike and who.name))
            self.pupils.append(pupil)
        pupil.who = Identity(
            name=pupil.who.name or who.name,
            account=pupil.who.account or who.account,
            player=pupil.who.player or who.player,
        )
        for key in keys:
            if pupil not in self._by_key[key]:
                self._by_key[key].append(pupil)
        return pupil


def _subject(parsed: ParsedCode) -> object:
    return parsed.lesson if isinstance(parsed, Result) else ProgressCode


def _keys(who: Identity) -> list[object]:
    return [key for key in (plain(who.name), who.account, who.player) if key]


def _may_be_one_child(one: Identity, other: Identity) -> bool:
    """Whether two identities agree in every field that both have."""
    pairs = (
        (plain(one.name), plain(other.name)),
        (one.account, other.account),
        (one.player, other.player),
    )
    return all(ours == theirs for ours, theirs in pairs if ours and theirs)


def _label(pupils: list[Pupil], wording: Catalogue) -> None:
    """Give each pupil a unique label. Namesakes get their animal, their account or a number."""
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
