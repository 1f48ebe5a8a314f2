"""Sorting the entries of some lists into their classes, so that no two classes mix."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain

from clockwidget.core.checks import is_a_switch
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import MAX_CLASS_NAME, NO_NAME, SchoolClass
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.entries import Entry, name_key


def entries_by_class(
    lists: Sequence[ClassList], known: Collection[SchoolClass]
) -> dict[SchoolClass, list[list[Entry]]]:
    """For each class, its entries from each list that has any."""
    by_class: dict[SchoolClass, list[list[Entry]]] = defaultdict(list)
    for listed in lists:
        class_of = cache(partial(_class_of, listed.school_class, known))
        sorted_out: dict[SchoolClass, list[Entry]] = defaultdict(list)
        for entry in listed.entries:
            sorted_out[class_of(entry.who.class_number, entry.who.class_label)].append(entry)
        for school_class, entries in sorted_out.items():
            by_class[school_class].append(entries)
    return {each: _without_doubtful_animals(lists) for each, lists in by_class.items()}


def is_only_a_number(school_class: SchoolClass) -> bool:
    """Whether a class is known only from its codes, so that no link can name it."""
    return bool(school_class.key) and not school_class.name


def class_title(school_class: SchoolClass, wording: Catalogue) -> str:
    if is_only_a_number(school_class):
        return wording("results.unknown_class", number=school_class.number)
    return school_class.name_in(wording)


def _without_doubtful_animals(lists: list[list[Entry]]) -> list[list[Entry]]:
    """An animal beside two names may be two classes' children, unless its codes name the class."""
    names = defaultdict(set)
    for who in (entry.who for entry in chain.from_iterable(lists)):
        if who.player and who.name:
            names[who.player].add(name_key(who.name))

    def by_name_if_doubtful(entry: Entry) -> Entry:
        who = entry.who
        if who.player and who.name and not who.class_number and len(names[who.player]) > 1:
            return replace(entry, who=replace(who, player=None, shared_player=who.player))
        return entry

    return [list(map(by_name_if_doubtful, entries)) for entries in lists]


def _class_of(
    usual: SchoolClass, known: Collection[SchoolClass], number: int | None, label: str
) -> SchoolClass:
    """A code's own class decides, then the line's, and then the one that the list was added to."""
    labelled = _labelled(label)
    if number:
        for possible in ([usual], known, [labelled]):
            if len(found := [each for each in possible if each.number == number]) == 1:
                return found[0]
        return SchoolClass(f"{number - 1:08x}")
    if labelled == NO_NAME:
        return usual if number is None else NO_NAME
    if labelled in known:
        return next(each for each in known if each == labelled)
    is_short_for_usual = {*label.casefold().split()} <= {*usual.name.casefold().split()}
    return usual if is_short_for_usual else labelled


def _labelled(label: str) -> SchoolClass:
    """A column may have a class such as 1, which a link would take for `class=on`."""
    name = label[:MAX_CLASS_NAME]
    return SchoolClass.named(f"#{name}" if is_a_switch(name) else name)
