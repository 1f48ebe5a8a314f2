import csv
import io

import pytest

from clockwidget.cli import main
from clockwidget.language.catalogue import catalogue
from clockwidget.learner.passport import Passport
from clockwidget.learner.players import Player
from clockwidget.learner.progress import Progress
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results import ClassResults
from clockwidget.teacher.spreadsheets import decoded
from tests.support.tabs import COURSE

ENGLISH = catalogue("en")
GOOD, WEAK = "R6JM-2000G", "R6DM-2300G"
PLAIN = f"Name,Code\nJosé,{GOOD}\nZoë Ng,{WEAK}\n"


def read(content):
    return ClassResults.read(
        decoded(content.encode() if isinstance(content, str) else content), COURSE
    )


def pairs(results):
    return [(entry.name, entry.coded.code) for entry in results.entries]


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
    assert results.problems == ()


@pytest.mark.parametrize("header", ["Name,Code\n", "\n"])
def test_a_mistyped_code_is_reported_with_its_line_and_the_rest_count(header):
    results = read(f"{header}A,R6JM-2000H\nB,{GOOD}\n\nC,\nD,R6JM-200G")
    assert pairs(results) == [("B", GOOD)]
    assert results.problem_lines(ENGLISH) == [
        "Line 2 (A): “R6JM-2000H” is not a result code or a progress code. Check it for a typo.",
        "Line 5 (C): no result code.",
        "Line 6 (D): “R6JM-200G” is not a result code or a progress code. Check it for a typo.",
    ]


def test_new_codes_are_found_beside_old_ones_with_their_check_and_level():
    results = read(f"Tom T662A-2R3E0E\nTess Toomey, {GOOD}\nTim t662a 2r3e0e\nTed T662A-2R3E0E2")
    assert [name for name, _ in pairs(results)] == ["Tom", "Tess Toomey", "Tim"]
    assert results.problem_lines(ENGLISH)[0].startswith("Line 4 (Ted): “T662A-2R3E0E2”")
    assert results.table(ENGLISH)[1] == ("Tom", "★★☆ 35/40, check 7/8, 2 hints, Challenge")
    assert results.csv(ENGLISH).splitlines()[1].endswith(b'"T662A-2R3E0E",7,8,"challenge"')


def test_a_progress_code_is_recognised_for_what_it_is():
    assert "is a progress code" in read("Ab P520-000X").problem_lines(ENGLISH)[0]


def test_a_whole_school_on_one_line():
    assert len(read(f"{GOOD} " * 2000).entries) == 2000


def test_the_table_loses_no_result_and_the_chart_has_the_mistakes():
    results = read(f"7,{WEAK},R89M-2700Y\nAb,{WEAK}\nAB,{GOOD}\n{WEAK}")
    assert results.table(ENGLISH) == (
        ("Pupil", "Half past", "Quarters"),
        ("7", "★☆☆ 13/20, 2 hints", "☆☆☆ 9/20, 2 hints"),
        ("Ab", "★☆☆ 13/20, 2 hints", ""),
        ("Ab (Line 3)", "★★★ 18/20, 2 hints", ""),
        ("Line 4", "★☆☆ 13/20, 2 hints", ""),
    )
    assert results.mistakes(ENGLISH)[0] == ("next_hour", ["7", "Ab", "Line 4"])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "<b>", 'x;"y", z'])
def test_a_name_stays_text_in_the_csv(name):
    quoted = name.replace('"', '""')
    saved = read(f'Name,Code\n"{quoted}",{GOOD}').csv(ENGLISH).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(saved)))[1][0] == (f"'{name}" if name[0] in "=+-@" else name)


def test_the_saved_csv_can_be_read_again():
    assert pairs(read(read(PLAIN).csv(ENGLISH))) == pairs(read(PLAIN))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x" * 1_000_001, "1,000,000 bytes"),
        (b"x\n" * 10_001, "10,000 lines"),
        (b"x," * 100_001, "too many cells"),
        (b"PK\x03\x04", "as CSV"),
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


LION = Passport(
    player=Player(7),
    progress=Progress(frozenset({("oclock", 3), ("half-past", 1)})),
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
    assert results.table(ENGLISH) == (
        ("Pupil", "Placed at", "O'clock", "Half past"),
        (name, "O'clock", "★★★", "★☆☆"),
    )
    assert (results.mistakes(ENGLISH), results.problems) == ([("next_hour", [name])], ())


def test_a_pupils_result_code_and_progress_code_share_a_row():
    (_, row) = read(f"Kate,{GOOD},{LION}").table(ENGLISH)
    assert row[:3] == ("Kate", "O'clock", "★★★")
    assert row[3].startswith("★★★ 18/20")


def test_a_mistyped_progress_code_is_named_whole():
    typo = LION[:6] + ("A" if LION[6] != "A" else "B") + LION[7:]
    results = read(f"Ana {GOOD}\nKate {typo}")
    assert [(problem.name, problem.text) for problem in results.problems] == [("Kate", typo)]


def test_a_progress_code_is_saved_as_a_row_for_each_lesson():
    rows = csv.DictReader(io.StringIO(read(LION).csv(ENGLISH).decode("utf-8-sig")))
    assert [(r["Player"], r["Lesson"], r["Stars"], r["Placed at"], r["Code"]) for r in rows] == [
        ("Lion 7", "oclock", "3", "oclock", LION),
        ("Lion 7", "half-past", "1", "oclock", LION),
    ]


@pytest.mark.parametrize("separator", ["-", " ", ""])
def test_a_mistyped_progress_code_is_never_taken_for_the_next_lines_name(separator):
    typo = separator.join(["KZPP", "ZX7T", "87WV", "588Z", "QK1Q"])
    results = read(f"Sam {typo}\n{LION}")
    assert [(problem.name, problem.text) for problem in results.problems] == [("Sam", typo)]
    assert list(results.by_pupil(ENGLISH)) == ["Lion 7"]


def test_names_that_begin_with_k_are_still_names():
    names = ["Kai", "Kim", "Kate", "Kayla Kim Kowalski Khan", "Kyle2015"]
    for text in (" ".join(f"{name} {WEAK}" for name in names), f"-{WEAK}\n".join([*names, ""])):
        assert pairs(read(text)) == [(name, WEAK) for name in names]


def test_a_result_beside_a_progress_code_is_that_players():
    assert read(f"{WEAK} {LION}").mistakes(ENGLISH)[0] == ("next_hour", ["Lion 7"])
