"""Files in the shapes that Google Forms and Microsoft Forms hand out."""

from datetime import datetime

import pytest

from clockwidget.hosts.cli import main
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.learner.players import PLAYERS
from tests.support.class_lists import code, pairs, read, workbook, zipped

NAMES = ["Mia Cole", "Raj Patel", "Inés Mora"]
CODES = [code("half-past", right) for right in (18, 12, 15)]
SENT = "2026/12/01 9:14:02 AM GMT"
MICROSOFT = "Id,Start time,Completion time,Email,Name"
TIMES = "12/1/26 9:14:02,12/1/26 9:15:40"


def form(heading, row):
    """A row is filled in for each pupil."""
    lines = (
        row.format(n=n, name=name, first=name.split()[0], last=name.split()[1], code=coded)
        for n, (name, coded) in enumerate(zip(NAMES, CODES, strict=True), 1)
    )
    return "\r\n".join([heading, *lines])


SIMPLE = form("Timestamp,Your name,Your code", SENT + ",{name},{code}")
QUIZ = form(
    "Timestamp,Total score,Name,Name [Score],Name [Feedback],Code,Code [Score],Code [Feedback]",
    SENT + ",0.00 / 0,{name},-- / 0,,{code},-- / 0,",
)


@pytest.mark.parametrize(
    "content",
    [
        SIMPLE.replace("Your code", f"Your code (such as {code('quarters', 9)})"),
        QUIZ,
        form("Timestamp,Parent's name,Child's name,Code", SENT + ",Pat {last},{name},{code}"),
        form(
            f"{MICROSOFT},Your name,Code",
            "{n}," + TIMES + ",p{n}@school.example,{name},{first},{code}",
        ),
        form("Marca temporal,¿Cómo te llamas?,Escribe las letras", SENT + ",{name},{code}"),
        zipped(answers_csv=SIMPLE),
        workbook(
            [*MICROSOFT.split(","), "Who are you?", "Code"],
            *(
                [n, datetime(2026, 12, 1, 9), datetime(2026, 12, 1, 10), "anonymous", None, *pair]
                for n, pair in enumerate(zip(NAMES, CODES, strict=True))
            ),
        ),
    ],
    ids=["example", "quiz", "parent", "signed in", "unknown words", "zip", "xlsx"],
)
def test_the_pupil_and_the_code_are_found(content):
    results = read(content)
    assert pairs(results) == list(zip(NAMES, CODES, strict=True))
    assert results.lines_to_check == []


@pytest.mark.parametrize(
    ("content", "first"),
    [
        (
            form(
                f"{MICROSOFT},Initials,Code",
                "{n}," + TIMES + ",anonymous,,{first[0]}{last[0]},{code}",
            ),
            "MC",
        ),
        (form("Timestamp,Username,Code", SENT + ",pupil{n}@school.example,{code}"), "pupil1"),
    ],
)
def test_a_pupil_is_known_by_what_there_is(content, first):
    assert pairs(read(content))[0] == (first, CODES[0])


def test_a_quizs_score_cells_are_not_typos():
    results = read(QUIZ.replace(CODES[1], CODES[1][:-1]).replace(CODES[2], "I forgot"))
    assert [line[:6] for line in results.lines_to_check] == ["Line 3", "Line 4"]
    assert len(results.pupils) == 1


def test_accounts_tell_two_sams_apart():
    text = form("Username,Name,Code", "sam{n}@school.example,Sam," + CODES[0])
    assert [name for name, _ in pairs(read(text))] == ["Sam (sam1)", "Sam (sam2)", "Sam (sam3)"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped(big_csv="x" * 1_000_001), "once it is unpacked"),
        (zipped(**{f"{n}_csv": SIMPLE for n in range(21)}), "too many files"),
        (zipped(photo_png="x"), "not a list"),
        (zipped(answers_csv=SIMPLE)[:-30], "damaged"),
        (b"%PDF-1.4", "not a list"),
    ],
    ids=["large", "many", "photo", "cut short", "pdf"],
)
def test_what_is_no_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        read(content)


def test_the_command_names_the_columns_that_it_took_and_takes_others(tmp_path, capsys):
    file = tmp_path / "form.csv"
    file.write_text(form("Name,Table,Code", "{name},Red {n},{code}"), "utf-8")
    assert main(["results", str(file)]) == 0
    assert "Pupil's column: Name. Code's column: Code." in capsys.readouterr().out
    for column in ("table", "2", "B"):
        assert main(["results", str(file), "--pupil-column", column]) == 0
        assert "Red 3" in capsys.readouterr().out
    assert main(["results", str(file), "--code-column", "Score"]) == 1
    assert "1 Name, 2 Table, 3 Code" in capsys.readouterr().err


@pytest.mark.parametrize(
    "heading", ["Name and class", "Nombre y clase", "Name of child in your class", "Your name"]
)
@pytest.mark.parametrize("other", ["Class name", "Nombre de la clase", "Lesson", "Teacher's name"])
def test_a_mention_of_the_class_does_not_hide_the_names(heading, other):
    picture = read(form(f"{other},{heading},Code", "Oak {n},{name},{code}"))
    assert pairs(picture) == list(zip(NAMES, CODES, strict=True))


def test_a_later_download_of_a_form_with_no_names_counts_each_answer_once():
    first, second = (f"Code\n{chr(10).join(codes)}" for codes in (CODES[:2], [*CODES, CODES[0]]))
    picture = read(first, second)
    assert [code for _, code in pairs(picture)] == [*CODES, CODES[0]]
    assert picture.lines_to_check == []


def test_the_saved_csv_beside_its_own_source_adds_no_one():
    source = f"Sam,{CODES[0]}\nSam,{CODES[0]}\n,{CODES[1]}"
    alone = read(source)
    assert pairs(read(source, alone.csv())) == pairs(alone)


def test_a_name_before_an_animal_is_that_animal():
    picture = read(f"Lion 7 {CODES[1]}\nAna Lion 7 {CODES[0]}")
    assert pairs(picture) == [("Ana", CODES[1]), ("Ana", CODES[0])]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["", "Ana"])
def test_every_animal_is_known_in_every_language(lang, name):
    lines = (f"{name} {player.name_in(catalogue(lang))},{CODES[0]}" for player in PLAYERS)
    found = [(pupil.who.name, pupil.who.player) for pupil in read("\n".join(lines)).pupils]
    assert found == [(name, player) for player in PLAYERS]
