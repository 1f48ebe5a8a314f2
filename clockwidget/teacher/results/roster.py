"""Deciding which of a class's codes belong to the same pupil, and in what order.

A code's own animal decides. Without one, a name does, unless a list has it twice for the same
lesson with nothing to show that it is a retake. Those lines stay apart until the teacher says.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from clockwidget.course.result import Result
from clockwidget.language.catalogue import Catalogue
from clockwidget.teacher.results.dates import SECONDS_IN_A_DAY
from clockwidget.teacher.results.entries import Entry, Identity, Line, name_key
from clockwidget.teacher.results.paper_marks import PaperMark
from clockwidget.teacher.results.pupils import Pupil

_SENT_TWICE = 120  # Seconds. The same code again within this is one tap too many on a form.

_Key = tuple[object, ...]


class Doubt(NamedTuple):
    """A name that may be one child's or several children's."""

    name: str
    lines: list[Line]


class Roster(NamedTuple):
    pupils: list[Pupil]
    doubts: list[Doubt]


def roster_of(
    lists: Sequence[Sequence[Entry]], one_child: Collection[str], today: int, wording: Catalogue
) -> Roster:
    """`one_child` has the `name_key` of each name that the teacher has said is one child's."""
    is_saved = [bool(each and each[0].is_settled and not each[0].who.player) for each in lists]
    if any(is_saved) and not all(is_saved):
        # A saved CSV has pupils by their labels, such as "Sam (2)", which its own source lacks.
        sources = [each for each, saved in zip(lists, is_saved, strict=True) if not saved]
        pupils = _roster(sources, one_child, today, wording).pupils
        had = {(pupil.label, entry.parsed) for pupil in pupils for entry in pupil.entries}
        lists = [
            [e for e in each if not (saved and (e.who.name, e.parsed) in had)]
            for each, saved in zip(lists, is_saved, strict=True)
        ]
    return _roster(lists, one_child, today, wording)


def _roster(
    lists: Sequence[Sequence[Entry]], one_child: Collection[str], today: int, wording: Catalogue
) -> Roster:
    owners = _owners([entry.who for entries in lists for entry in entries])
    doubts = {name_key(doubt.name): doubt for doubt in _doubts(lists, owners, today)}
    apart = doubts.keys() - set(one_child)
    by_pupil: dict[_Key, list[Entry]] = defaultdict(list)
    for entries in lists:
        for key, entry in _with_their_pupils(entries, owners, apart):
            by_pupil[key].append(entry)
    pupils = [_pupil(entries, today) for entries in by_pupil.values()]
    if all(pupil.who.player for pupil in pupils):
        pupils.sort(key=lambda pupil: pupil.who.player.number if pupil.who.player else 0)
    _label(pupils, wording)
    return Roster(pupils, list(doubts.values()))


def _key(who: Identity) -> _Key:
    return (who.player,) if who.player else (name_key(who.name), who.account, name_key(who.seat))


def _has_only_a_name(who: Identity) -> bool:
    return not (who.player or who.account or who.seat)


def _owners(identities: Iterable[Identity]) -> dict[_Key, _Key]:
    """Whom a name alone stands for, if just one pupil has it with an animal, account or seat."""
    fuller: dict[_Key, set[_Key]] = defaultdict(set)
    for who in identities:
        if who.name and not _has_only_a_name(who):
            fuller[_key(Identity(name=who.name))].add(_key(who))
    return {alone: next(iter(keys)) for alone, keys in fuller.items() if len(keys) == 1}


def _doubts(
    lists: Sequence[Sequence[Entry]], owners: Mapping[_Key, _Key], today: int
) -> Iterator[Doubt]:
    tries: dict[tuple[_Key, object], list[Entry]] = defaultdict(list)
    for entry in chain.from_iterable(lists):
        if entry.who.name and not entry.is_settled:
            subject = entry.parsed.lesson if isinstance(entry.parsed, Result) else None
            tries[owners.get(_key(entry.who), _key(entry.who)), subject].append(entry)
    for same in tries.values():
        by_list = sorted(same, key=lambda e: (e.line.source, e.parsed.stamp.day or 0, _moment(e)))
        by_day = sorted(same, key=lambda e: e.day(today) or 0)
        if any(_may_be_two_in_a_list(*pair) for pair in pairwise(by_list)) or any(
            _may_be_two_on_a_day(*pair, today) for pair in pairwise(by_day)
        ):
            yield Doubt(same[0].who.name, list(dict.fromkeys(entry.line for entry in same)))


def _may_be_two_in_a_list(one: Entry, other: Entry) -> bool:
    if one.line.source != other.line.source or not _share_only_a_name(one, other):
        return False
    days = {one.parsed.stamp.day, other.parsed.stamp.day}
    if len(days - {None}) == 2:
        return False
    if not (one.sent and other.sent):
        return True
    is_soon = one.sent.has_time and abs(one.sent.moment - other.sent.moment) <= _SENT_TWICE
    return not (one.sent.is_another_day(other.sent) or (is_soon and one.parsed == other.parsed))


def _may_be_two_on_a_day(one: Entry, other: Entry, today: int) -> bool:
    """Two lists of one day may be two rooms'. The same code in both is one list added twice."""
    is_one_day = bool(one.day(today)) and one.day(today) == other.day(today)
    return is_one_day and one.parsed != other.parsed and _share_only_a_name(one, other)


def _share_only_a_name(one: Entry, other: Entry) -> bool:
    return one.line != other.line and (_has_only_a_name(one.who) or _has_only_a_name(other.who))


def _with_their_pupils(
    entries: Sequence[Entry], owners: Mapping[_Key, _Key], apart: Collection[str]
) -> Iterator[tuple[_Key, Entry]]:
    """Each entry with its pupil's key. A later download of a form gives its old lines the same."""
    copies: Counter[_Key] = Counter()
    by_line: dict[Line, _Key] = {}
    for entry in entries:
        who, key = entry.who, _key(entry.who)
        is_in_doubt = name_key(who.name) in apart and not entry.is_settled
        if not _has_only_a_name(who) or (who.name and not is_in_doubt):
            yield owners.get(key, key), entry
            continue
        if not who.name or entry.line not in by_line:  # Each copy of a code is another child.
            copies[*key, entry.parsed] += 1
            by_line[entry.line] = (*key, entry.parsed, copies[*key, entry.parsed])
        yield by_line[entry.line], entry


def _pupil(entries: list[Entry], today: int) -> Pupil:
    names = {name_key(each.who.name): each.who.name for each in reversed(entries) if each.who.name}
    fullest = next((e.who for e in entries if not _has_only_a_name(e.who)), entries[0].who)
    who = replace(fullest, name=" / ".join(sorted(names.values())))
    oldest_first = sorted(_once_each(entries), key=lambda entry: _place_in_time(entry, today))
    return Pupil(who, oldest_first, entries[0].line)


def _once_each(entries: list[Entry]) -> Iterable[Entry]:
    """A new code says which try it is. An older one is another try only on another day."""

    def day(entry: Entry) -> int | None:
        is_new_or_a_mark = entry.parsed.stamp.day is not None or isinstance(entry.parsed, PaperMark)
        return None if is_new_or_a_mark or not entry.sent else entry.sent.moment // SECONDS_IN_A_DAY

    dated = {entry.parsed for entry in entries if day(entry)}
    once: dict[_Key, Entry] = {}
    for entry in entries:
        if day(entry) or entry.parsed not in dated:
            once.setdefault((entry.parsed, day(entry), entry.repeat), entry)
    return once.values()


def _moment(entry: Entry) -> int:
    return entry.sent.moment if entry.sent else 0


def _place_in_time(entry: Entry, today: int) -> tuple[int, ...]:
    """Codes with no day come first, as listed. Within a day, a result outranks a progress code."""
    parsed, day = entry.parsed, entry.day(today) or 0
    if not parsed.stamp.names_a_child:
        return day, 1, 0, parsed.stamp.try_number, _moment(entry)
    if isinstance(parsed, Result):
        return day, 1, parsed.lesson.number, parsed.stamp.try_number, _moment(entry)
    return day, 0, parsed.stamp.try_number


def _label(pupils: list[Pupil], wording: Catalogue) -> None:
    """Give each pupil a unique label. Namesakes get their animal, account, seat or a number."""
    names = [pupil.who.name_in(wording) or pupil.line.in_words(wording) for pupil in pupils]
    namesakes, repeats, taken = Counter(map(name_key, names)), Counter[str](), set[str]()
    for pupil, name in zip(pupils, names, strict=True):
        who = pupil.who
        mark = (
            who.player.name_in(wording) if who.player else who.account.partition("@")[0] or who.seat
        )
        is_marked = namesakes[name_key(name)] > 1 and mark not in ("", name)
        pupil.label = label = f"{name} ({mark})" if is_marked else name
        while name_key(pupil.label) in taken:
            repeats[name_key(label)] += 1
            pupil.label = f"{label} ({repeats[name_key(label)] + 1})"
        taken.add(name_key(pupil.label))
