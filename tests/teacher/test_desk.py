import io

import pytest
from pypdf import PdfReader

from clockwidget.drawing.scenes.model import Grid, Link, walk
from clockwidget.hosts.jupyter.desk import surroundings
from clockwidget.language.catalogue import catalogue
from clockwidget.teacher.desk.state import DeskState
from tests.support.class_lists import code
from tests.support.gallery import CLASS_LIST, FORM
from tests.support.own_lessons import OUR_DAY, TITLE
from tests.support.playing import play
from tests.support.tabs import Device, Tab

ENGLISH = catalogue("en")


@pytest.fixture
def desk(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Tab(DeskState.opened(surroundings()))


def test_the_desk_says_what_a_link_still_needs(desk):
    desk.fill(where="binder", lesson="play", language="es", deal="w42", sound="off")
    assert "Type the GitHub repository" in desk.status
    link = desk.fill(repo="school/clock").words("address")
    assert link.endswith("%3Flesson%3Dplay%26lang%3Des%26deal%3DW42%26sound%3Doff%26class%3Don")
    assert "deal must be" in desk.fill(deal="best").status


def test_a_link_has_only_the_options_that_its_activity_takes(desk):
    desk.fill(level="support", seed="7", lesson="partners", faces="fives")
    assert desk.words("address").endswith("=partners&lang=en&seed=7&faces=fives&class=on")
    assert desk.fill(lesson="review").words("address").endswith("=review&lang=en&class=on")


def test_a_link_names_its_level_unless_that_is_core(desk):
    assert desk.words("address").endswith("/?lesson=half-past&lang=en&class=on")
    desk.do("class", text="off")
    assert desk.fill(level="support").words("address").endswith("lang=en&level=support&class=off")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seed": "siete"}, "20 cifras"),
        ({"lesson": "play", "deal": "mejor"}, "El reparto"),
        ({"where": "binder", "repo": "sin barra"}, "El repositorio"),
        ({"where": "hub", "hub": "ftp://x"}, "La dirección"),
        ({"where": "hub", "hub": "x" * 301}, "300 caracteres"),
    ],
)
def test_the_spanish_desk_complains_in_spanish(desk, fields, cause):
    assert cause in desk.do("settings", "lang-es", "close").fill(**fields).status


def test_on_binder_it_knows_the_repository_and_advises_initials(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/clock/v1.0")
    desk = Tab(DeskState.opened(surroundings()))
    assert desk.words("address").startswith("https://mybinder.org/v2/gh/school/clock/v1.0?")
    assert "initials or seat numbers" in desk.do("tab-results").words()


def test_a_download_happens_once(desk):
    download = desk.do("tab-print").fill(sheet_level="support").do("print-worksheet").scene.download
    assert (download.name, download.content[:4]) == ("half-past-support-worksheet-1.pdf", b"%PDF")
    assert (
        desk.fill(sheet_level="core").do("print-deck").scene.download.name
        == "half-past-core-deck-1.pdf"
    )
    assert desk.do("tab-link").scene.download is None


def test_a_refused_file_loses_nothing(desk):
    lists = desk.do("tab-results").fill(list=CLASS_LIST).state.classes.lists
    desk.do("file", text="class.xlsx", content=b"PK\x03\x04")
    assert "damaged" in desk.status
    assert desk.state.classes.lists == lists


def pupils(desk):
    return [pupil.label for pupil in desk.state.summary(desk.session.context).pupils]


def test_files_add_to_the_list_and_the_tab_alone_keeps_it_all(desk):
    many = "".join(f"Pupil {n * 7919},Table {n},{code('oclock', n % 10 + 9)}\n" for n in range(900))
    desk.do("tab-results").fill(list=f"Ana {code('oclock', 9)}")
    for content in (f"Name,Seat,Code\n{many}", f"Ben,{code('oclock', 9)}") * 2:
        desk.do("file", text="form.csv", content=content.encode())
    desk.fill(pupil_column_1="1")
    assert pupils(desk.reload())[-3:] == ["Table 899", "Ben", "Ana"]
    assert pupils(desk.do("remove-1").reload()) == ["Ben", "Ana"]
    assert not any("list" in name for name in desk.device.stored)
    assert pupils(Tab(DeskState.opened(surroundings()), desk.device)) == []
    desk.do("remove-1").fill(list="")
    assert "1.list" not in repr(desk.session.context.storage)


def test_the_list_outlasts_trying_a_lesson_in_the_same_tab(desk):
    desk.do("tab-results").fill(list=CLASS_LIST).follow("class=on").do("player-7")
    assert pupils(desk.run_again(DeskState.opened(surroundings()))) == [
        "Seat 1",
        "Seat 2",
        "Seat 3",
    ]


def test_each_group_has_a_link_and_a_sheet_and_all_share_a_page(desk):
    desk.fill(where="here", hand_in=FORM).do("tab-results").fill(list=CLASS_LIST)
    desk.do("by-mistake")
    pupil = Tab(desk.controls["copy-1"].action.text.partition("?")[2]).do("player-2")
    assert (pupil.state.run.level, str(pupil.session.context.link.hand_in)) == ("support", FORM)
    assert pupil.scene.title in printed(desk.do("sheet-1"))
    assert "Seat 2" in printed(desk.do("print-groups"))


def test_a_binder_link_can_name_one_member(desk):
    desk.fill(where="binder", repo="school/clock")
    assert desk.words("address").startswith("https://mybinder.org/v2/gh/school/clock/")
    desk.fill(member="2i2c.mybinder.org")
    assert desk.words("address").startswith("https://2i2c.mybinder.org/v2/gh/school/clock/")


def test_the_desk_offers_each_of_the_computers_addresses(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(
        "CLOCKWIDGET_ADDRESS", "http://10.0.0.2:1/?token=a http://10.9.9.9:1/?token=a"
    )
    desk = Tab(DeskState.opened(surroundings()))
    assert desk.words("address").startswith("http://10.0.0.2:1/?token=a&lesson=")
    assert desk.fill(address="1").words("address").startswith("http://10.9.9.9:1/?token=a&")


def link_of(desk):
    return desk.controls["copy"].action.text.partition("?")[2]


def test_typed_times_give_a_preview_a_link_and_a_sheet_and_a_bad_one_is_named(desk):
    desk.do("tab-own").fill(quiz_times="3:45, teatime\nquarter to 1", ask="set")
    assert "'teatime'" in desk.words()
    assert (
        next(b.label for b in desk.scene.boards() if b.name == "preview") == "3:45, quarter to one"
    )
    pupil = Tab(link_of(desk)).do("player-1")
    assert [item.question.answer_text(ENGLISH) for item in pupil.state.run.items] == [
        "3:45",
        "12:45",
    ]
    assert "quarter to one" in printed(desk.do("print-own"))


@pytest.mark.parametrize(
    ("link", "score"),
    [
        ("lesson=quiz&times=3:45,6:50", "★★★ 2/2"),
        ("lesson=test&lessons=half-past,quarters", "★★★ 12/12"),
    ],
)
def test_a_quiz_or_a_test_is_listed_with_one_score(desk, link, score):
    code = play(Tab(f"{link}&version=1")).state.run.result().code
    page = desk.do("tab-results", "by-pupils").fill(list=f"Seat 1, {code}").scene.page
    grid = next(node for node in walk(page) if isinstance(node, Grid))
    assert tuple(grid.rows[1]) == ("Seat 1", score)


def printed(desk):
    return " ".join(
        p.extract_text() for p in PdfReader(io.BytesIO(desk.scene.download.content)).pages
    )


def test_a_faulty_file_leaves_no_link_to_the_one_before(desk):
    desk.do("tab-own", "make-own").do("lesson-file", text="ours.toml", content=OUR_DAY.encode())
    assert Tab(link_of(desk)).do("player-1").scene.title == TITLE
    desk.do("lesson-file", text="ours.toml", content=b"title = oops")
    assert "line 1" in desk.status
    assert "copy" not in desk.controls


def test_a_reload_keeps_the_forms_but_no_token(desk):
    desk.fill(where="hub", hub="https://me:SECRET@hub.example/lab?token=SECRET", lesson="clock")
    clock_link = link_of(desk.do("set-up", "ask-span", "show-sky", "close"))
    desk.do("tab-own", "make-own").do("lesson-file", text="ours.toml", content=OUR_DAY.encode())
    before = link_of(desk)
    assert link_of(desk.reload()) == before
    assert link_of(desk.do("tab-link")) == clock_link
    assert "SECRET" not in repr(desk.session.context.storage)


def test_the_spanish_menu_opens_a_spanish_desk_for_spanish_pupils():
    links = (node for node in walk(Tab("lang=es").scene.page) if isinstance(node, Link))
    query = next(link.address for link in links if link.target == "teacher").partition("?")[2]
    desk = Tab(DeskState.opened(surroundings()), query=query)
    assert desk.scene.title == "Panel docente"
    assert desk.controls["language"].value == "es"


@pytest.mark.parametrize(
    ("fields", "button", "words"),
    [
        ({}, "print-levels", ["(Support)", "(Core)", "(Challenge)"]),
        ({}, "print-certificate", ["for finishing “Half past”"]),
        ({"subject": "paper-clock"}, "print-sheet", ["split pin"]),
        (
            {"subject": "take-home", "code": "t662a 2r3e0e"},
            "print-sheet",
            ["Half past", "Y media", "short hand", "52 cartas"],
        ),
    ],
)
def test_the_desk_prints(desk, fields, button, words):
    text = printed(desk.do("tab-print").fill(**fields).do(button))
    assert [word for word in words if word not in text] == []


def test_a_take_home_page_asks_for_its_code_and_claims_nothing_that_has_no_star(desk):
    assert (
        "needs a child's" in desk.do("tab-print").fill(subject="take-home").do("print-sheet").status
    )
    stored = {
        "1.skills.oclock.111": "true",
        "1.skills.fives.101": "true",
        "1.stars.roman.2": "true",
    }
    code = Tab("", Device(stored)).do("codes")
    text = " ".join(printed(desk.fill(code=code.words("progress-code")).do("print-sheet")).split())
    can, _, to_practise = text.partition("One thing")
    assert all(shown in can for shown in ("o'clock times", "Minutes by fives", "2 stars"))
    assert not any(claim in can for claim in ("five minutes", ":40", "twelve numerals"))
    assert "The hour from :40 on" in to_practise
    assert "at about ten to the hour" in to_practise


@pytest.mark.parametrize("address", ["me:SECRET@hub.example", "https:/me:SECRET@hub.example"])
def test_no_password_is_stored(desk, address):
    assert "SECRET" not in repr(desk.fill(where="hub", hub=address).session.context.storage)


def test_a_field_that_is_not_on_show_stops_no_printing(desk):
    desk.fill(seed="abc").do("tab-print").fill(sheet="x", subject="paper-clock")
    assert desk.do("print-sheet").scene.download
    assert desk.do("tab-own").fill(quiz_times="3:45").do("print-own").scene.download


def test_a_branch_that_may_be_a_folder_is_pointed_out(desk):
    desk.fill(where="binder", repo="github.com/a/b/tree/year-2/handouts")
    assert "“year-2/handouts”" in desk.words("problem")
    assert desk.fill(repo="github.com/a/b/tree/main/docs").words("problem") == ""
