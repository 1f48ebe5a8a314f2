"""All that some lists and the class book come to: a summary of each class, and what to check."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from clockwidget.course.lesson import Course
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.classes import SchoolClass
from clockwidget.learner.players import Player
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.entries import Entry, name_key
from clockwidget.teacher.results.pupils import Pupil
from clockwidget.teacher.results.roster import Doubt, roster_of
from clockwidget.teacher.results.sorting import entries_by_class
from clockwidget.teacher.results.summary import ClassSummary


@dataclass(frozen=True)
class Answers:
    """What the teacher has said of the names that were in doubt, each as its `name_key`."""

    one_child: frozenset[str] = frozenset()
    several: frozenset[str] = frozenset()

    def with_answer(self, name: str, *, is_one_child: bool) -> "Answers":
        key = {name_key(name)}
        if is_one_child:
            return Answers(self.one_child | key, self.several - key)
        return Answers(self.one_child - key, self.several | key)


@dataclass(frozen=True)
class Reading:
    wording: Catalogue
    lists: Sequence[ClassList]
    summaries: Mapping[SchoolClass, ClassSummary]
    answers: Answers
    repeats: int  # The lists' codes that were counted once already.

    @classmethod
    def of(
        cls,
        lists: Sequence[ClassList],
        course: Course,
        wording: Catalogue,
        today: int,
        *,
        kept: Mapping[SchoolClass, Sequence[Entry]] | None = None,
        known: Collection[SchoolClass] = (),
        answers: Answers = Answers(),
    ) -> Self:
        """`kept` has the book's entries, for each class that is to be summarised with them."""
        kept, listed = kept or {}, entries_by_class(lists, known)
        summaries, repeats = {}, 0
        for school_class in dict.fromkeys((*kept, *listed)):
            theirs = listed.get(school_class, [])
            sources = [*theirs, kept.get(school_class, ())]
            pupils, doubts = roster_of(sources, answers.one_child, today, wording)
            summaries[school_class] = ClassSummary(
                course, wording, school_class, pupils, doubts, today
            )
            counted = {id(entry) for pupil in pupils for entry in pupil.entries}
            repeats += sum(id(entry) not in counted for entries in theirs for entry in entries)
        return cls(wording, lists, summaries, answers, repeats)

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for summary in self.summaries.values() for pupil in summary.pupils]

    @property
    def doubts(self) -> list[Doubt]:
        return [doubt for summary in self.summaries.values() for doubt in summary.doubts]

    @property
    def questions(self) -> list[Doubt]:
        answered = self.answers.one_child | self.answers.several
        return [doubt for doubt in self.doubts if name_key(doubt.name) not in answered]

    @property
    def problems(self) -> list[str]:
        wording, shared = self.wording, []
        for summary in self.summaries.values():
            names = defaultdict[Player, dict[str, str]](dict)
            for who in (entry.who for pupil in summary.pupils for entry in pupil.entries):
                if who.name and (player := who.player or who.shared_player):
                    names[player].setdefault(name_key(who.name), who.name)
            shared += [
                wording(
                    "results.shared_animal",
                    animal=player.name_in(wording),
                    names=" / ".join(sorted(theirs.values())),
                )
                for player, theirs in names.items()
                if len(theirs) > 1
            ]
        return [*(p.in_words(wording) for each in self.lists for p in each.problems), *shared]

    @property
    def lines_to_check(self) -> list[str]:
        return [*self.problems, *(self.asked(doubt) for doubt in self.questions)]

    def asked(self, doubt: Doubt) -> str:
        where = ", ".join(line.in_words(self.wording) for line in doubt.lines[:6])
        return self.wording("results.one_or_two", name=doubt.name, where=where)

    def totals(self, pupils: Iterable[Pupil]) -> str:
        wording, counted = self.wording, sum(len(pupil.entries) for pupil in pupils)
        totals = wording("results.summary", codes=counted, problems=len(self.lines_to_check))
        return sentences(
            totals, wording("results.repeats", count=self.repeats) * bool(self.repeats)
        )
