import codecs
import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget.course.stamp import Stamp
from clockwidget.hosts.cli import main
from clockwidget.language.catalogue import catalogue
from clockwidget.learner.progress import Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.class_list import ClassList
from tests.support.class_lists import TODAY, code, pairs, read
from tests.support.tabs import COURSE

ENGLISH = catalogue("en")
GOOD, WEAK = "R6JM-2000G", "R6DM-2300G"
PLAIN = f"Name,Code\nJosé,{GOOD}\nZoë Ng,{WEAK}\n"
LINES = [
    "",
    "Ana",
    "Name,Code",
    "Class 2B",
    GOOD,
    f"Ben {WEAK}",
    f"Cy,{GOOD}",
    "AB R6FM-010",
    "Di,",
    "a,b,c",
]


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace(",", ";"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("cp1252"),
        PLAIN.replace("\n", "\r"),
        f"```\n{PLAIN}---\n```",
        PLAIN.replace("é", "e\u0301"),
        "Class 2B results, 2026-12-01\n\n" + PLAIN.replace("\n", "\n,\n\n"),
        f"José,{GOOD}\nZoë Ng,{WEAK}",
        f"{GOOD.lower()} José\nZoë Ng: r6dm 23oog",
        f"José {GOOD}\nZoë Ng, {WEAK}",
        f"José {GOOD}, Zoë Ng {WEAK}",
        f"José,{GOOD}\nZoë,Ng,{WEAK}",
        f"José\n{GOOD}\nZoë Ng\n{WEAK}",
        f"1. José {GOOD}\n2) Zoë Ng {WEAK}",
        f"Monday\nJosé - {GOOD}\nZoë Ng\t{WEAK}",
        f"CÓDIGO;NOMBRE\n{GOOD};José\n{WEAK};Zoë Ng",
        f'"Timestamp","Teacher name","Your name","Result code"\n'
        f'"1/12/26 9:01","Lee","José","{GOOD}"\n'
        f'"1/12/26 9:02","Lee","Zoë Ng","{WEAK}"',
        f'Id,First name,Last name,Code,Notes\n1,José,,{GOOD},"a\nb"\n2,Zoë,Ng,{WEAK},AB12-3456',
        f"2026-12-01 09:01,a@b,José,{GOOD}\n2026-12-01 09:02,c@d,Zoë Ng,{WEAK}",
        f'Name,Code\n"José,{GOOD}\nZoë Ng,{WEAK}',
    ],
)
def test_files_as_people_save_them(content):
    results = read(content)
    assert pairs(results) == [("José", GOOD), ("Zoë Ng", WEAK)]
    assert results.lines_to_check == []


@pytest.mark.parametrize("header", ["Name,Code\n", "\n"])
def test_a_mistyped_code_is_reported_with_its_line_and_the_rest_count(header):
    results = read(f"{header}A,R6JM-2000H\nB,{GOOD}\n\nC,\nD,R6JM-200G")
    assert pairs(results) == [("B", GOOD)]
    assert results.lines_to_check == [
        "Line 2 (A): “R6JM-2000H” is not a result code or a progress code. Check it for a typo.",
        "Line 5 (C): no result code.",
        "Line 6 (D): “R6JM-200G” is not a result code or a progress code. Check it for a typo.",
    ]


def test_new_codes_are_found_beside_old_ones_with_their_check_and_level():
    results = read(f"Tom T662A-2R3E0E\nTess Toomey, {GOOD}\nTim t662a 2r3e0e\nTed T662A-2R3E0E2")
    assert [name for name, _ in pairs(results)] == ["Tom", "Tess Toomey", "Tim"]
    assert results.lines_to_check[0].startswith("Line 4 (Ted): “T662A-2R3E0E2”")
    assert results.table[1] == ("Tom", "★★☆ 35/40, check 7/8, 2 hints, Challenge")
    assert results.csv().splitlines()[1].endswith(b'"T662A-2R3E0E",7,8,"challenge"')


def test_a_progress_code_is_recognised_for_what_it_is():
    assert "is a progress code" in read("Ab P520-000X").lines_to_check[0]


def test_a_whole_school_on_one_line():
    assert len(read(f"{GOOD} " * 2000).lists[0].entries) == 2000


def test_the_table_loses_no_result_and_the_chart_has_the_mistakes():
    results = read(f"7,{WEAK},R89M-2700Y\nAb,{WEAK}\nAB,{GOOD}\n{WEAK}", retakes=["ab"])
    assert results.table == (
        ("Pupil", "Half past", "Quarters"),
        ("7", "★☆☆ 13/20, 2 hints", "☆☆☆ 9/20, 2 hints"),
        ("Ab", "★☆☆ 13/20 → ★★★ 18/20, 2 hints", ""),
        ("Line 4", "★☆☆ 13/20, 2 hints", ""),
    )
    assert results.mistakes[0] == ("next_hour", ["7", "Line 4"])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "<b>", 'x;"y", z'])
def test_a_name_stays_text_in_the_csv(name):
    quoted = name.replace('"', '""')
    saved = read(f'Name,Code\n"{quoted}",{GOOD}').csv().decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(saved)))[1][0] == (f"'{name}" if name[0] in "=+-@" else name)


def test_the_saved_csv_can_be_read_again():
    assert pairs(read(read(PLAIN).csv())) == pairs(read(PLAIN))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x" * 1_000_001, "1,000,000 bytes"),
        (b"x\n" * 10_001, "10,000 lines"),
        (b"x," * 100_001, "too many cells"),
        (b"PK\x03\x04", "damaged"),
    ],
    ids=["large", "long", "wide", "xlsx"],
)
def test_what_cannot_be_read_is_refused(content, cause):
    with pytest.raises(ValueError, match=cause):
        read(content)


def test_the_command_reports_and_never_overwrites_the_list(tmp_path, capsys):
    file = tmp_path / "class.csv"
    file.write_text(PLAIN.replace("José", "Jos\x1b[2Jé"), "utf-8")
    assert main(["results", str(file), "--csv", str(tmp_path / "out.csv")]) == 0
    report = capsys.readouterr().out
    assert "Zoë Ng" in report
    assert ENGLISH("reteach.parked_hour_hand") in report
    assert "\x1b" not in report
    assert main(["results", str(file), "--csv", str(file)]) == 1
    assert file.read_text("utf-8").startswith("Name,Code")


LION = ProgressCode(
    stamp=Stamp(player=7, day=TODAY),
    progress=Progress(counts=frozenset({("oclock", 3), ("half-past", 1)})),
    placed_at=COURSE["oclock"],
    mistakes=frozenset({Mistake.NEXT_HOUR}),
).code(COURSE)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (LION, "Lion 7"),
        (f"Kate {LION.lower().replace('-', ' ')}", "Kate"),
        (f"{LION} Kai Khan", "Kai Khan"),
        (f"Kate\n{LION}", "Kate"),
        (f"Name,Progress code\nKate,{LION.replace('-', '')}", "Kate"),
    ],
)
def test_a_progress_code_gives_a_row_of_stars_and_its_mistakes(text, name):
    results = read(text)
    assert results.table == (
        ("Pupil", "Placed at", "O'clock", "Half past"),
        (name, "O'clock", "★★★", "★☆☆"),
    )
    assert (results.mistakes, results.lines_to_check) == ([("next_hour", [name])], [])


def test_a_pupils_result_code_and_progress_code_share_a_row():
    (_, row) = read(f"Kate,{GOOD},{LION}").table
    assert row[:3] == ("Kate", "O'clock", "★★★")
    assert row[3].startswith("★★★ 18/20")


def test_a_mistyped_progress_code_is_named_whole():
    typo = LION[:6] + ("A" if LION[6] != "A" else "B") + LION[7:]
    results = read(f"Ana {GOOD}\nKate {typo}")
    assert [(problem.who.name, problem.text) for problem in results.lists[0].problems] == [
        ("Kate", typo)
    ]


def test_a_progress_code_is_saved_as_a_row_for_each_lesson():
    rows = csv.DictReader(io.StringIO(read(LION).csv().decode("utf-8-sig")))
    assert [(r["Player"], r["Lesson"], r["Stars"], r["Placed at"], r["Code"]) for r in rows] == [
        ("Lion 7", "oclock", "3", "oclock", LION),
        ("Lion 7", "half-past", "1", "oclock", LION),
    ]


@pytest.mark.parametrize("separator", ["-", " ", ""])
def test_a_mistyped_progress_code_is_never_taken_for_the_next_lines_name(separator):
    typo = separator.join(["KZPP", "ZX7T", "87WV", "588Z", "QK1Q"])
    results = read(f"Sam {typo}\n{LION}")
    assert [(problem.who.name, problem.text) for problem in results.lists[0].problems] == [
        ("Sam", typo)
    ]
    assert [pupil.label for pupil in results.pupils] == ["Lion 7"]


def test_names_that_begin_with_k_are_still_names():
    names = ["Kai", "Kim", "Kate", "Kayla Kim Kowalski Khan", "Kyle2015"]
    for text in (" ".join(f"{name} {WEAK}" for name in names), f"-{WEAK}\n".join([*names, ""])):
        assert pairs(read(text)) == [(name, WEAK) for name in names]


def test_a_result_beside_a_progress_code_is_that_players():
    assert read(f"{WEAK} {LION}").mistakes[0] == ("next_hour", ["Lion 7"])


@pytest.mark.parametrize("first", ["AB R6FM-010", "AB,R6FM-010", "R6FM-010"])
def test_a_first_line_is_never_passed_over_in_silence(first):
    results = read(f"{first}\nCD,{GOOD}")
    assert [line[:6] for line in results.lines_to_check] == ["Line 1"]


@given(st.lists(st.sampled_from(LINES), max_size=7))
def test_every_line_is_counted_reported_or_shown_as_a_heading(lines):
    listed = ClassList.read("\n".join(lines), COURSE)
    seen = {each.line.number for each in (*listed.entries, *listed.problems)}
    seen |= {number for number, _ in listed.heading_rows}
    for number, line in enumerate(lines, 1):
        names_the_next = line == "Ana" and number + 1 in seen
        assert number in seen or not line or names_the_next


def test_lines_typed_under_a_table_keep_their_names():
    results = read(f"Timestamp,Name,Code\n1/12/26 9:01,Ana,{GOOD}\nBen {WEAK}\nCy,{WEAK}")
    assert pairs(results) == [("Ana", GOOD), ("Ben", WEAK), ("Cy", WEAK)]


def test_a_retake_is_the_same_child_and_its_mistakes_replace_the_first_tries():
    results = read(f"Zoë,{WEAK}\nBen,{WEAK}\nzoë,{GOOD}", retakes=["Zoë"])
    assert results.table[1] == ("Zoë", "★☆☆ 13/20 → ★★★ 18/20, 2 hints")
    assert {name for _, names in results.mistakes for name in names} == {"Ben"}


def test_two_children_with_one_name_and_one_code_stay_two():
    results = read(f"Sam,{WEAK}\nSam,{WEAK}")
    assert results.mistakes[0] == ("next_hour", ["Sam", "Sam (2)"])
    assert "different children?" in results.lines_to_check[0]


def test_a_line_with_a_name_and_an_animal_joins_the_lines_that_have_one_of_them():
    results = read(f"Sam,{WEAK}\nLion 7,{GOOD}\nSam,{LION}")
    assert pairs(results) == [("Sam", WEAK), ("Sam", GOOD)]


def test_a_later_download_of_the_same_form_counts_each_answer_once():
    results = read(PLAIN, f"{PLAIN}Zoë Ng,{GOOD}", retakes=["Zoë Ng"])
    assert pairs(results) == [("José", GOOD), ("Zoë Ng", WEAK), ("Zoë Ng", GOOD)]
    assert results.repeats == 2


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("excel", [False, True])
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["Sam", "Zoë; Ng", "=1+1", "7", "Kate", "Lion 7", "李明"]),
            st.sampled_from([GOOD, WEAK, LION, code("quarters", 9, 3)]),
        ),
        min_size=1,
        max_size=6,
    )
)
def test_the_saved_csv_opens_again_whole(lang, excel, lines):
    first = read("Name\tCode\n" + "\n".join(map("\t".join, lines)), lang=lang)
    again = read(first.csv(excel=excel), lang=lang)
    assert (again.table, again.mistakes) == (first.table, first.mistakes)
    assert (again.questions, again.lists[0].problems) == ([], ())


def test_the_csv_for_excel_is_in_the_one_form_that_every_region_splits():
    saved = read(PLAIN, lang="es").csv(excel=True)
    assert saved.startswith(codecs.BOM_UTF16_LE)
    heading, first, _ = csv.reader(io.StringIO(saved.decode("utf-16")), delimiter="\t")
    assert (heading[:2], first[:3]) == (["Nombre", "Lección"], ["José", "half-past", "3"])


def test_skills_reach_the_table_the_summary_and_the_csv_and_come_back_from_it(tmp_path, capsys):
    file, saved = tmp_path / "class.txt", tmp_path / "class.csv"
    file.write_text(f"Ana {code('fives', 16)}\nBen {code('fives', 18)}\nCy T662A-2R3E0E")
    assert main(["results", str(file), "--csv", str(saved)]) == 0
    printed = capsys.readouterr().out
    assert "not yet: Setting both hands" in printed
    rows = list(csv.reader(saved.read_text("utf-8-sig").splitlines()))
    assert [row[-4:-2] for row in rows[1:]] == [
        ["Minutes by fives; The hour from :40 on", "Setting both hands"],
        ["Minutes by fives; The hour from :40 on; Setting both hands", ""],
        ["", ""],
    ]
    assert pairs(read(saved.read_bytes())) == pairs(read(file.read_bytes()))


def test_a_full_stop_after_a_code_is_no_part_of_the_name():
    assert [name for name, _ in pairs(read(f"Eve: {code('fives', 16)}."))] == ["Eve"]
