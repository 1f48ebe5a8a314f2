import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from clockwidget.course.result_codes import with_code
from clockwidget.course.skill import Star
from clockwidget.hosts.cli import main
from clockwidget.language.catalogue import catalogue
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.links.options import LinkOptions
from clockwidget.teacher.results.groups import GROUPINGS, groups
from tests.support.class_lists import code, read
from tests.support.pupils import TakesEveryHint, run_of
from tests.support.tabs import COURSE, Tab


def placed(slug):
    return ProgressCode(placed_at=COURSE[slug]).code(COURSE)


CLASS = "\n".join(
    [
        f"Ana,{code('half-past', 12, 1)}",
        f"Ben,{code('half-past', 11, 2)}",
        f"Cy,{code('half-past', 6)}",
        f"Di,{code('half-past', 18)}",
        f"Ed,{placed('oclock')}",
        "Flo,Q4V202-0800G2",
    ]
)


@pytest.mark.parametrize("by", GROUPINGS)
def test_each_child_is_in_one_group_whose_link_opens(by):
    found = groups(read(CLASS), by)
    assert sorted(name for g in found for name in g.pupils) == [
        "Ana",
        "Ben",
        "Cy",
        "Di",
        "Ed",
        "Flo",
    ]
    for group in found:
        assert group.advice
        assert Tab(group.link_options(LinkOptions(), 5).query).session.context.link.refused == ()


def test_a_shared_mistake_gets_its_lesson_with_support():
    first = groups(read(CLASS), "mistake")[0]
    assert {"Ana", "Ben"} <= {*first.pupils}
    assert first.link_options(LinkOptions(), 5).query == "lesson=half-past&seed=5&level=support"


def test_a_missing_skill_with_no_repeated_mistake_gets_advice_too():
    (low,) = (group for group in groups(read(CLASS), "mistake") if "Cy" in group.pupils)
    assert (low.title, low.pupils) == ("Half past: Half past or o'clock", ["Cy"])
    assert COURSE["half-past"].skills[0].at_home.in_language(catalogue("en")) in low.advice


def test_a_skill_that_was_set_aside_is_taught_from_the_one_that_it_stands_on():
    result = replace(
        run_of(COURSE["fives"]).result(), by_skill=(Star.EARNED, Star.EARNED, Star.SET_ASIDE)
    )
    (group,) = groups(read(f"Ana {with_code(result, []).code}"), "mistake")
    assert (group.lesson.slug, group.level) == ("half-past", "support")


def test_a_child_who_takes_every_hint_and_shows_every_skill_is_ready():
    result = run_of(COURSE["fives"], TakesEveryHint(1)).result()
    assert (result.helped, result.stars) >= (12, 3)
    assert [group.title for group in groups(read(f"Ana {result.code}"), "mistake")] == [
        "Ready to go on"
    ]


def test_placement_groups_follow_the_course():
    found = groups(
        read(f"A,{placed('quarters')}\nB,{placed('oclock')}\nC,{placed('quarters')}"), "placement"
    )
    assert [(g.lesson.slug, g.pupils) for g in found] == [
        ("oclock", ["B"]),
        ("quarters", ["A", "C"]),
    ]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_even_a_group_for_every_lesson_fits_one_page(tmp_path, lang):
    lines = [f"Łucja {n} 李,{placed(slug)}" for n, slug in enumerate([*COURSE] * 2)]
    (tmp_path / "class.csv").write_text("\n".join(lines), "utf-8")
    flags = f"--by placement --repo school/clock --lang {lang} --groups".split()
    assert main(["results", str(tmp_path / "class.csv"), *flags, str(tmp_path / "out.pdf")]) == 0
    (page,) = PdfReader(io.BytesIO((tmp_path / "out.pdf").read_bytes())).pages
    assert page.extract_text().count("ucja") == len(lines)


@pytest.mark.parametrize("by", GROUPINGS)
def test_three_stars_from_before_skills_do_not_hide_a_missing_one(by):
    (group,) = groups(read(f"Ana T6G16-04420M\nAna {code('half-past', 16)}", retakes=["Ana"]), by)
    assert group.lesson.slug == "half-past"
