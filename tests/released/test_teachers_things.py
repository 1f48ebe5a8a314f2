"""What teachers have kept from 0c06d50: codes, saved results, links and the desk's tab."""

import base64
import re
import shlex
import zlib

import pytest

from clockwidget.course.result_codes import read_result
from clockwidget.hosts.cli import main
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.teacher.desk.state import DeskState
from tests.released.visits import RELEASE, in_any_release, make, read, records, reloaded, tables
from tests.support.tabs import COURSE, Tab

CODES, LINKS, DESK = read("codes.toml"), read("links.toml"), read("desk.toml")
RESULTS = RELEASE / "results"


def unpacked(text):
    """With whatever zlib has packed opened out, since its builds may pack in different ways."""

    def opened(packed):
        return zlib.decompress(base64.urlsafe_b64decode(packed[0] + "==")).decode()

    return re.sub(r"\be[JN][\w+/=-]{20,}", opened, text)


@pytest.mark.parametrize("code", CODES["results"])
def test_a_result_code_means_the_same_and_is_written_the_same(code):
    result = read_result(code, COURSE)
    assert CODES["results"][code] == {
        "lesson": result.lesson.slug,
        "level": result.level,
        "stars": result.stars,
        "right": result.right,
        "asked": result.asked,
        "helped": result.helped,
        "check": list(result.check),
        "mistakes": sorted(result.mistakes),
    }
    assert result.code == code


@pytest.mark.parametrize("code", CODES["progress"])
def test_a_progress_code_means_the_same_and_comes_back_from_a_new_device(code):
    carried = ProgressCode.parse(code, COURSE)
    assert CODES["progress"][code] == {
        "player": carried.player.number if carried.player else 0,
        "placed_at": carried.placed_at.slug if carried.placed_at else "",
        "stars": carried.progress.stars_by_slug,
        "mistakes": sorted(carried.mistakes),
    }
    tab = Tab("player=1").do("codes").fill(code=code).do("load", "mine")
    assert in_any_release(tab.words("progress-code")) == in_any_release(code)


@pytest.mark.parametrize("name", ["typed.txt", "plain.csv", "excel.csv", "spanish.csv"])
def test_saved_results_are_read_whole_and_saved_as_the_same_bytes(name, tmp_path, capsys):
    plain, excel = tmp_path / "plain.csv", tmp_path / "excel.csv"
    main(
        [
            "results",
            str(RESULTS / name),
            "--csv",
            str(plain),
            "--excel",
            str(excel),
            "--retake",
            "Ana",
        ]
    )
    assert capsys.readouterr().out.startswith((RESULTS / "table.txt").read_text("utf-8"))
    for saved in (plain, excel):
        assert saved.read_bytes() == (RESULTS / saved.name).read_bytes()


@pytest.mark.parametrize("command", LINKS)
def test_a_command_gives_the_same_link(command, capsys, monkeypatch):
    """The devices' visits open these links."""
    monkeypatch.chdir(RELEASE)
    main(["link", *shlex.split(command), "--site", "https://school.example/clock/"])
    link = capsys.readouterr().out.strip()
    assert "class=on" in link
    assert unpacked(link.replace("&class=on", "")) == unpacked(
        LINKS[command].replace("&class=on", "")
    )


@pytest.fixture
def desk(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return reloaded(DESK, Tab(DeskState.opened()))


def test_the_desk_has_its_results_its_forms_and_their_links(desk):
    assert tables(desk) == DESK["table"]
    for form in DESK["form"]:
        make(desk, form["do"])
        assert {name: desk.controls[name].value for name in form["fields"]} == form["fields"]
        assert unpacked(desk.words("address")) == unpacked(
            form["link"].replace("&time=", "&class=on&time=")
        )


def test_a_desk_that_was_left_at_the_standard_sheet_prints(desk):
    assert '"sheet-level":"standard"' in DESK["storage"]["tab.1.desk"]
    level = desk.do("tab-print").controls["sheet-level"]
    assert level.value in dict(level.options)
    sheet = desk.do("print-worksheet").scene.download
    assert re.fullmatch(r"am-pm-.*worksheet-7\.pdf", sheet.name)
    assert sheet.content.startswith(b"%PDF")


@pytest.mark.parametrize(
    "name", ["tab.1.desk.clock", "tab.1.desk.lesson", "tab.device.1.list.typed.0"]
)
def test_the_desk_writes_the_same_records(desk, name):
    typed = desk.controls["list"].value
    desk.fill(list="").fill(list=typed)
    assert unpacked(records(desk)[name]) == unpacked(DESK["storage"][name])
