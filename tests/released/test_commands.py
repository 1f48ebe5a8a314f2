"""The commands of f58d5a0. Teachers keep the links and codes, and hubs script the commands."""

import csv
import io
import re

import pytest
from pypdf import PdfReader

from clockwidget.hosts.cli import main
from tests.support.tools import without_the_class

NOTEBOOKS = {
    "start": "start.ipynb",
    "play": "play.ipynb",
    "clock": "clock.ipynb",
    "chance": "will-i-win.ipynb",
    "numerals": "01-numerals.ipynb",
    "counting": "02-counting.ipynb",
    "number-words": "03-number-words.ipynb",
    "hour-hand": "04-hour-hand.ipynb",
    "oclock": "05-oclock.ipynb",
    "half-past": "06-half-past.ipynb",
    "fives": "07-fives.ipynb",
    "quarters": "08-quarters.ipynb",
    "minutes": "09-minutes.ipynb",
    "am-pm": "10-am-pm.ipynb",
    "elapsed": "11-elapsed.ipynb",
    "roman": "12-roman.ipynb",
}
START = "voila%2Frender%2Fnotebooks%2Fstart.ipynb"
HUB = "https://hub.example/hub/user-redirect"
LINKS = {
    "start --repo ana/clock": f"https://mybinder.org/v2/gh/ana/clock/HEAD?urlpath={START}",
    "half-past --repo ana/clock --ref v1.0": (
        f"https://mybinder.org/v2/gh/ana/clock/v1.0?urlpath={START}%3Flesson%3Dhalf-past"
    ),
    "roman --repo https://github.com/ana/clock.git --ref year/2 --lang es --seed 7": (
        f"https://mybinder.org/v2/gh/ana/clock/year%2F2?urlpath={START}"
        "%3Flesson%3Droman%26lang%3Des%26seed%3D7"
    ),
    "fives --repo ana/clock --binderhub https://binder.example": (
        f"https://binder.example/v2/gh/ana/clock/HEAD?urlpath={START}%3Flesson%3Dfives"
    ),
    "fives --repo ana/clock --notebook": (
        "https://mybinder.org/v2/gh/ana/clock/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F07-fives.ipynb"
    ),
    "half-past --hub https://hub.example": (
        f"{HUB}/voila/render/clockwidget-notebooks/start.ipynb?lesson=half-past"
    ),
    "clock --hub https://hub.example --folder maths/time --sound off": (
        f"{HUB}/voila/render/maths/time/start.ipynb?lesson=clock&sound=off"
    ),
    "start --local": "http://127.0.0.1:8866/",
    "start --local --lang en-GB": "http://127.0.0.1:8866/?lang=en-GB",
    "oclock --local --port 9000 --seed 0": "http://127.0.0.1:9000/?lesson=oclock&seed=0",
    "play --local --deal 42 --rules classic --mode tap": (
        "http://127.0.0.1:8866/?lesson=play&deal=42&rules=classic&mode=tap"
    ),
    "play --local --rules keep-going --mode auto --sound on --lang en": (
        "http://127.0.0.1:8866/?lesson=play&lang=en&rules=keep-going&mode=auto&sound=on"
    ),
    "play --local --sound off --mode place --rules watch --deal W42-2 --seed 7 --lang es": (
        "http://127.0.0.1:8866/"
        "?lesson=play&lang=es&seed=7&deal=W42-2&rules=watch&mode=place&sound=off"
    ),
}
FLAGS = {
    "": "--version --port --no-browser",
    "lab": "--copy-only --port --no-browser",
    "serve": (
        "--pupils --ip --lesson --port --no-browser --lang --seed --deal --rules --mode --sound"
    ),
}
# Code, lesson, stars, first tries, questions, hints and mistakes: a code for each mistake's bit.
RESULTS = [
    ("R1JZ-9100R", "numerals", 0, 18, 31, 9, "Mixes up 6/9 or 2/5"),
    ("R1QZ-22006", "numerals", 1, 23, 31, 2, "Reverses digits"),
    ("R2KX-91001", "counting", 1, 19, 29, 9, "Miscounts by one"),
    ("R3PZ-9100R", "number-words", 1, 22, 31, 9, "Mixes up 6/9 or 2/5"),
    ("R3GZ-0200X", "number-words", 0, 16, 31, 0, "Reverses digits"),
    ("R4HM-2100B", "hour-hand", 2, 17, 20, 2, "Reads the next hour"),
    ("R4JM-02008", "hour-hand", 3, 18, 20, 0, "Reads 12-something as 1"),
    ("R5DM-71003", "oclock", 1, 13, 20, 7, "Swaps the hands"),
    ("R5JM-2200S", "oclock", 3, 18, 20, 2, "Reads o'clock as :12 or :60"),
    ("R6HM-3100P", "half-past", 2, 17, 20, 3, "Reads the next hour"),
    ("R6CM-32002", "half-past", 1, 12, 20, 3, "Parks the hour hand"),
    ("R6CM-8400P", "half-past", 1, 12, 20, 8, "Reads 12-something as 1"),
    ("R6GM-0800B", "half-past", 2, 16, 20, 0, "Swaps the hands"),
    ("R7BM-2100D", "fives", 0, 11, 20, 2, "Reads the numeral as minutes"),
    ("R7AM-4200G", "fives", 0, 10, 20, 4, "Sets minutes on that numeral"),
    ("R7AM-44005", "fives", 0, 10, 20, 4, "Counts fives one off"),
    ("R7HM-38000", "fives", 2, 17, 20, 3, "Reads o'clock as :12 or :60"),
    ("R8GM-3100T", "quarters", 2, 16, 20, 3, "Keeps the hour named in “to”"),
    ("R8HM-1200D", "quarters", 2, 17, 20, 1, "Takes “to” for “past”"),
    ("R8FM-0400T", "quarters", 2, 15, 20, 0, "Takes a quarter as 25"),
    ("R8AM-2800Q", "quarters", 0, 10, 20, 2, "Reads the next hour"),
    ("R9HM-11001", "minutes", 2, 17, 20, 1, "Reads the next hour"),
    ("R9EM-5200B", "minutes", 1, 14, 20, 5, "Reads the numeral as minutes"),
    ("R9GM-2400K", "minutes", 2, 16, 20, 2, "Counts fives one off"),
    ("R9GM-4800K", "minutes", 2, 16, 20, 4, "Parks the hour hand"),
    ("R9GM-4G00D", "minutes", 2, 16, 20, 4, "Reads 12-something as 1"),
    ("RAFN-4100N", "am-pm", 1, 15, 21, 4, "Takes 10 from 24-hour times"),
    ("RBGM-4100W", "elapsed", 2, 16, 20, 4, "Uses a 100-minute hour"),
    ("RCDM-51003", "roman", 1, 13, 20, 5, "Mixes up IV/VI or IX/XI"),
    ("R6MM-0000C", "half-past", 3, 20, 20, 0, ""),
    ("R6JM-10005", "half-past", 3, 18, 20, 1, ""),
    ("R6FM-2000W", "half-past", 2, 15, 20, 2, ""),
    ("R6CM-3000J", "half-past", 1, 12, 20, 3, ""),
    (
        "R60M-MF000",
        "half-past",
        0,
        0,
        20,
        20,
        "Reads the next hour; Swaps the hands; Parks the hour hand; Reads 12-something as 1",
    ),
]


@pytest.fixture(autouse=True)
def on_its_own(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("CLOCKWIDGET_ADDRESS", "BINDER_REQUEST", "BINDER_REPO_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(capsys):
    def output_of(command):
        assert main(command.split()) == 0
        return capsys.readouterr().out

    return output_of


@pytest.fixture
def pages(run):
    def printed(arguments):
        run(f"print {arguments} -o out.pdf")
        return PdfReader("out.pdf").pages

    return printed


def texts(pages):
    return [page.extract_text() for page in pages]


def saved_rows(file):
    return [row[:8] for row in csv.reader(io.StringIO(file.read_text("utf-8-sig")))]


@pytest.mark.parametrize("arguments", LINKS)
def test_a_link_is_the_same(run, arguments):
    assert without_the_class(run(f"link {arguments}")) == f"{LINKS[arguments]}\n"


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name != "start"])
def test_a_link_opens_each_activity(run, name):
    assert run(f"link {name} --local") == f"http://127.0.0.1:8866/?lesson={name}&class=on\n"


@pytest.mark.parametrize(("name", "notebook"), NOTEBOOKS.items())
def test_a_link_opens_each_notebook(run, name, notebook):
    link = run(f"link {name} --hub https://hub.example --notebook")
    assert link == f"{HUB}/lab/tree/clockwidget-notebooks/{notebook}\n"


def test_on_binder_a_link_needs_no_repository(run, monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/ana/clock/v1.0")
    assert (
        without_the_class(run("link start"))
        == f"https://mybinder.org/v2/gh/ana/clock/v1.0?urlpath={START}\n"
    )


def test_the_port_may_come_before_the_command(run):
    assert run("--port 9000 link start --local") == "http://127.0.0.1:9000/?class=on\n"


def test_lab_copies_the_notebooks_to_the_folder_that_hub_links_name(run, tmp_path):
    run("lab --copy-only")
    copied = {file.name for file in (tmp_path / "clockwidget-notebooks").iterdir()}
    assert copied >= {*NOTEBOOKS.values(), "teacher.ipynb", "why-1-in-13.ipynb"}


def test_lab_never_copies_over_a_file(run, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/play.ipynb").write_text("My own work")
    run("lab mine --copy-only")
    assert (tmp_path / "mine/play.ipynb").read_text() == "My own work"
    assert "StartPage" in (tmp_path / "mine/start.ipynb").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "headings"),
    [
        ("roman", ["Name:", "Answer key", "Cut along", "Cut along", "Clock Solitaire"]),
        ("roman --part all", ["Name:", "Answer key", "Cut along", "Cut along", "Clock Solitaire"]),
        ("roman --part worksheet", ["Name:", "Answer key"]),
        ("roman --part deck", ["Cut along", "Cut along"]),
        ("roman --part mat", ["Clock Solitaire"]),
        ("roman --part worksheet --lang es", ["Nombre:", "Soluciones"]),
        ("mat --lang en-GB", ["Clock Patience"]),
        ("play", ["Cut along"] * 4 + ["Clock Solitaire"]),
        ("mat", ["Clock Solitaire"]),
    ],
)
def test_print_makes_these_pages(pages, arguments, headings):
    for heading, text in zip(headings, texts(pages(arguments)), strict=True):
        assert heading in text


@pytest.mark.parametrize(
    ("flag", "size"), [("", (595, 842)), ("--paper a4", (595, 842)), ("--paper letter", (612, 792))]
)
def test_print_takes_a_paper_size(pages, flag, size):
    box = pages(f"mat {flag}")[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_the_seed_for_printing_is_1_unless_given(run, pages):
    run("print number-words --part worksheet --output long.pdf")
    usual = texts(PdfReader("long.pdf").pages)
    assert usual == texts(pages("number-words --part worksheet --seed 1"))
    assert usual != texts(pages("number-words --part worksheet --seed 2"))


@pytest.mark.parametrize("command", FLAGS)
def test_the_commands_that_start_a_server_keep_their_flags(capsys, command):
    with pytest.raises(SystemExit) as stopped:
        main([*command.split(), "--help"])
    assert stopped.value.code == 0
    assert set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) >= set(FLAGS[command].split())


@pytest.mark.parametrize("result", RESULTS, ids=lambda result: result[0])
def test_a_result_code_means_the_same(run, tmp_path, result):
    code, *meaning = result
    (tmp_path / "class.txt").write_text(f"Ana, {code}\n")
    run("results class.txt --csv out.csv")
    assert saved_rows(tmp_path / "out.csv") == [
        [
            "Name",
            "Lesson",
            "Stars",
            "First tries",
            "Questions",
            "Hints",
            "Possible mistakes",
            "Code",
        ],
        ["Ana", *map(str, meaning), code],
    ]


def test_results_forgives_spelling_but_not_a_wrong_character(run, tmp_path):
    (tmp_path / "class.txt").write_text("Ana, r6hm 3lOOp\nBen, R6HM-3100Q\n")
    report = run("results class.txt -o out.csv")
    assert saved_rows(tmp_path / "out.csv")[1:] == [
        ["Ana", "half-past", "2", "17", "20", "3", "Reads the next hour", "R6HM-3100P"]
    ]
    assert "17/20" in report
    assert "R6HM-3100Q" in report


def test_results_reads_standard_input_and_speaks_spanish(run, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Iñaki, R6MM-0000C".encode())))
    run("results - --lang es --csv out.csv")
    heading, row = saved_rows(tmp_path / "out.csv")
    assert heading[:3] == ["Nombre", "Lección", "Estrellas"]
    assert row == ["Iñaki", "half-past", "3", "20", "20", "0", "", "R6MM-0000C"]


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("link nonsense --local", "nonsense"),
        ("link play --local --rules poker", "poker"),
        ("link roman --local --seed soon", "soon"),
        ("print nonsense -o out.pdf", "nonsense"),
        ("print roman --paper nonsense -o out.pdf", "nonsense"),
        ("results missing.csv", "missing.csv"),
    ],
)
def test_a_bad_argument_is_named_and_fails(capsys, command, named):
    assert main(command.split()) == 1
    assert named in capsys.readouterr().err
