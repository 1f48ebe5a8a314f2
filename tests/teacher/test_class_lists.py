"""Lists that could merge two children, run a retake backwards or drop a code."""

import re
import unicodedata

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget.hosts.cli import main
from clockwidget.learner.classes import SchoolClass
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.columns import ChosenColumns
from clockwidget.teacher.results.groups import groups
from clockwidget.teacher.results.sorting import class_title
from tests.support.class_lists import TODAY, code, pairs, read, reading, workbook, zipped
from tests.support.tabs import COURSE, Tab

LOW, HIGH, MIDDLE = (
    "T6J05-2M2606",
    "T6415-24420Z",
    "T6Y05-2M3208",
)  # Older codes, which name nobody.
A, B = SchoolClass.named("2A 2026"), SchoolClass.named("2B 2026")


def classes(whole):
    return {class_title(c, whole.wording): pairs(each) for c, each in whole.summaries.items()}


def stamped(school_class, player, right, slug="oclock", **stamp):
    return code(slug, right, class_number=school_class.number, player=player, **stamp)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"First name,Last initial,Code\nJo,M,{LOW}\nJo,P,{HIGH}", [("Jo M", LOW), ("Jo P", HIGH)]),
        (f"Name,Seat,Code\nJo,3,{LOW}\nJo,9,{HIGH}", [("Jo (3)", LOW), ("Jo (9)", HIGH)]),
        (f"Name,Code\nBình,{LOW}\nBính,{HIGH}", [("Bình", LOW), ("Bính", HIGH)]),
        (
            f"Name,Code,,Name,Code\nAl,{LOW},,Ed,{HIGH}\nKit,{MIDDLE},,,",
            [("Al", LOW), ("Kit", MIDDLE), ("Ed", HIGH)],
        ),
        (f"Code 1,Pupil 1,Code 2,Pupil 2\n{LOW},Al,{HIGH},Ed", [("Al", LOW), ("Ed", HIGH)]),
        (
            f"Name,Autumn,Spring\nAl,{LOW},{HIGH}\nEd,{MIDDLE},ill\nKit,{LOW},ill",
            [("Al", LOW), ("Al", HIGH), ("Ed", MIDDLE), ("Kit", LOW)],
        ),
        (
            f"Name,Code,Notes\nAl,{LOW},then got {HIGH}\nEd,{MIDDLE},quick\nKit,{LOW},shy",
            [("Al", LOW), ("Al", HIGH), ("Ed", MIDDLE), ("Kit", LOW)],
        ),
        (
            f"Name,Asked,Answer\nAl,Type as in {MIDDLE},{HIGH}\nEd,Type as in {MIDDLE},{LOW}",
            [("Al", HIGH), ("Ed", LOW)],
        ),
        (
            f"Sent,Name,Code\n2026-04-01 10:00:00,Al,{LOW}\n2026-04-01 10:00:05,Al,{LOW}\n"
            f"2026-04-08 10:00:00,Al,{HIGH}",
            [("Al", LOW), ("Al", HIGH)],
        ),
        (
            zipped(one_xlsx=workbook(["Name", "Code"], ["Al", LOW]), two_csv=f"Ed,{HIGH}"),
            [("Al", LOW), ("Ed", HIGH)],
        ),
        (f"Zoë,{LOW}".encode("cp1252"), [("Zoë", LOW)]),
        (f"Name,Code\nОксана,\u0422{LOW[1:]}\nAl,{HIGH}", [("Оксана", LOW), ("Al", HIGH)]),  # noqa: RUF001
        (
            f"Name,Code\r\nJosé Núñez,{LOW}\r\nSofía Peña,{HIGH}".encode("mac_roman"),
            [("José Núñez", LOW), ("Sofía Peña", HIGH)],
        ),
    ],
    ids=lambda value: "" if isinstance(value, list) else ascii(value[:24]),
)
def test_a_list_is_read_rightly_with_nothing_to_check(content, expected):
    whole = reading(content)
    assert (pairs(whole), whole.lines_to_check) == (expected, [])


def test_a_list_in_another_alphabets_encoding_says_how_to_save_it():
    with pytest.raises(ValueError, match="CSV UTF-8"):
        reading(f"Name,Code\r\nОксана Лисенко,{LOW}\r\nЮлія Гнатюк,{HIGH}".encode("cp1251"))  # noqa: RUF001


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026-04-08 09:05", "2026-04-01 09:02"),
        ("2026/04/08 9:05:00 AM GMT+1", "2026/04/01 1:02:00 PM GMT+1"),
        ("4/13/26 9:05", "4/1/26 9:02"),
        ("2/4/2026", "26/3/2026"),
        ("8.4.2026", "1.4.2026"),
    ],
)
@pytest.mark.parametrize("shape", ["Date,Name,Code\n{},Al,{}\n{},Al,{}", "{} Al {}\n{} Al {}"])
def test_dates_put_retakes_in_order(shape, later, earlier):
    whole = reading(shape.format(later, HIGH, earlier, LOW))
    assert (pairs(whole), whole.lines_to_check) == ([("Al", LOW), ("Al", HIGH)], [])


@pytest.mark.parametrize(
    "text",
    [
        f"Jo {LOW}\nJo {HIGH}",
        f"Date,Name,Code\n2026-04-01 09:00,Jo,{LOW}\n2026-04-01 09:04,Jo,{HIGH}",
        f"Date,Name,Code\n3/4/26,Jo,{LOW}\n4/3/26,Jo,{HIGH}",
        f"Name,Code,Name,Code\nJo,{LOW},Jo,{HIGH}",
    ],
    ids=["no dates", "one day", "day or month first", "side by side"],
)
def test_a_name_in_doubt_is_asked_about_and_hides_nobody_meanwhile(text):
    desk = Tab(DeskState.opened()).do("tab-results").fill(list=text)

    def found():
        summary = desk.reload().state.summary(desk.session.context)
        needs_help = groups(summary, "mistake")[0].pupils
        return pairs(summary), needs_help, desk.status

    apart = [("Jo", LOW), ("Jo (2)", HIGH)]
    assert found() == (apart, ["Jo"], "Results: 2. Lines to check: 1.")
    desk.do("one-child-1")
    assert found()[::2] == ([("Jo", LOW), ("Jo", HIGH)], "Results: 2. Lines to check: 0.")
    desk.do("two-children-1")
    assert found() == (apart, ["Jo"], "Results: 2. Lines to check: 0.")


def test_one_name_twice_on_a_day_is_asked_about_whatever_its_tries_and_lists():
    first, second = (f"Jo {code('oclock', right, try_number=n)}" for n, right in enumerate((9, 18)))
    assert len(read(f"{first}\n{second}").questions) == 1
    assert len(read(zipped(a_txt=first, b_txt=second)).questions) == 1
    assert (
        read(zipped(a_txt=first, b_txt=f"Jo {code('oclock', 18, day=TODAY - 1)}")).questions == []
    )


def test_a_guests_code_is_not_lent_the_animal_of_the_code_beside_it():
    whole = reading(f"{stamped(A, 7, 9)} {code('fives', 18)} {LOW}")
    lions = [pupil for pupil in whole.pupils if pupil.who.player]
    assert [len(pupil.entries) for pupil in lions] == [1]


def test_one_animal_of_a_class_with_no_name_beside_two_names_is_two_children():
    results = read(f"Al {code('oclock', 9, player=7)}\nEd {code('oclock', 18, player=7)}")
    assert [pupil.label for pupil in results.pupils] == ["Al", "Ed"]
    assert "Lion 7 has codes under more than one name (Al / Ed)" in results.lines_to_check[0]


def test_the_last_of_many_tries_in_a_day_is_the_latest_even_if_it_is_worse():
    codes = [stamped(A, 7, right, try_number=n) for n, right in ((3, 18), (4, 9))]
    assert [each for _, each in pairs(read("\n".join(codes)))] == codes


def test_two_older_quizzes_with_one_tag_are_not_taken_for_growth():
    results = read("Al Q05601-0800G7\nAl Q05A01-08000M")
    assert ("→" in repr(results.table), len(results.questions)) == (False, 1)


def test_a_class_column_keeps_two_lions_apart():
    text = f"Class,Who,Code\n3C,Lion 7,{LOW}\n3D,Lion 7,{HIGH}\n3 c,Owl 2,{MIDDLE}"
    assert classes(reading(text)) == {
        "3C": [("Owl 2", MIDDLE), ("Lion 7", LOW)],
        "3D": [("Lion 7", HIGH)],
    }


def test_one_animal_beside_two_names_is_two_children_unless_the_codes_say_otherwise():
    assert pairs(read(f"Al Lion 7 {LOW}\nEd Lion 7 {HIGH}")) == [("Al", LOW), ("Ed", HIGH)]
    named = read(f"Al {stamped(A, 7, 9)}\nEd {stamped(A, 7, 18, try_number=1)}")
    assert [pupil.label for pupil in named.pupils] == ["Al / Ed"]
    assert "Lion 7 has codes under more than one name" in named.lines_to_check[0]


def test_a_code_outside_the_chosen_column_is_reported():
    chosen = ChosenColumns(code=(1,))
    listed = ClassList.read(f"Name,Autumn,Spring\nAl,{LOW},{HIGH}", COURSE, choice=chosen)
    assert [(each.text, each.fault) for each in listed.problems] == [(HIGH, "other_column")]


TRIES = [
    stamped(A, 7, 9, day=TODAY - 9),
    stamped(A, 7, 18, day=TODAY - 2),
    stamped(A, 7, 12, day=TODAY - 2, try_number=1),
]


@given(
    st.permutations([*TRIES, TRIES[1], stamped(A, 2, 15), stamped(B, 7, 18)]),
    st.sampled_from(["\n", " ", ",", "\t"]),
)
def test_new_codes_need_no_names_columns_or_order(codes, between):
    whole = reading(between.join(codes), school_class=A)
    assert classes(whole) == {
        "2A 2026": [("Owl 2", stamped(A, 2, 15)), *(("Lion 7", each) for each in TRIES)],
        f"Class number {B.number}": [("Lion 7", stamped(B, 7, 18))],
    }
    assert (whole.repeats, whole.lines_to_check) == (1, [])


def test_the_command_reports_each_class_and_its_csv_keeps_them_apart(tmp_path, capsys):
    file, saved = tmp_path / "codes.txt", tmp_path / "saved.csv"
    file.write_text(f"{stamped(A, 7, 9)}\n{stamped(B, 7, 18)}\nAl {LOW}")
    assert main(["results", str(file), "--class", "2A 2026", "--csv", str(saved)]) == 0
    printed = capsys.readouterr().out
    assert re.findall("== (.*) ==", printed) == ["2A 2026", f"Class number {B.number}"]
    assert classes(reading(saved.read_bytes())) == classes(
        reading(file.read_text(), school_class=A)
    )
    assert main(["results", str(file), "--local", "--groups", str(tmp_path / "groups.pdf")]) == 1
    assert "need its name" in capsys.readouterr().err


def test_names_in_any_alphabet_are_on_the_groups_page(tmp_path):
    names = ["Оксана", "Łukasz Żur", "Phạm Thị Mơ", "Çağla Işık", "Νίκος", "李华", "<i>Al</i> {0}"]  # noqa: RUF001
    file, page = tmp_path / "class.csv", tmp_path / "groups.pdf"
    file.write_text(
        "Name,Code\n" + "".join(f"{name},{LOW}\n" for name in [*names, "سارة"]), "utf-8"
    )
    assert main(["results", str(file), "--local", "--groups", str(page)]) == 0
    text = "".join(pypdfium2.PdfDocument(page)[0].get_textpage().get_text_bounded().split())
    assert [name for name in names if name.replace(" ", "") not in text] == []
    assert set("سارة") <= set(unicodedata.normalize("NFKC", text))
