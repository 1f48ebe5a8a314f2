import pytest

from clockwidget.activities.desk.state import Desk
from tests.support.gallery import CLASS_LIST
from tests.support.pupils import do


def filled(desk, **fields):
    for name, text in fields.items():
        desk = do(desk, name, text=text)
    return desk


@pytest.fixture
def desk(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Desk.opened("en")


def test_the_desk_says_what_a_link_still_needs(desk):
    desk = filled(desk, where="binder", lesson="play", language="es", deal="w42", sound="off")
    assert "Type the GitHub repository" in desk.scene().status
    assert (
        filled(desk, repo="school/clock")
        .link()
        .endswith("%3Flesson%3Dplay%26lang%3Des%26deal%3DW42%26sound%3Doff")
    )
    assert "deal must be" in filled(desk, repo="school/clock", deal="best").scene().status


def test_on_binder_it_knows_the_repository_and_advises_initials(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/clock/v1.0")
    desk = Desk.opened("en")
    assert desk.link().startswith("https://mybinder.org/v2/gh/school/clock/v1.0?")
    assert "initials or seat numbers" in repr(do(desk, "tab-results").scene().page)


def test_a_download_happens_once(desk):
    printing = do(desk, "tab-print", "print-worksheet")
    assert printing.scene().download.content.startswith(b"%PDF")
    assert do(printing, "tab-link").scene().download is None


def test_a_refused_file_loses_nothing_and_names_are_never_stored(desk):
    desk = filled(do(desk, "tab-results"), list=CLASS_LIST)
    refused = do(desk, "file", text="class.xlsx", content=b"PK\x03\x04")
    assert "save or download it as CSV" in refused.scene().status
    assert (refused.results, refused["list"]) == (desk.results, CLASS_LIST)
    assert "Seat" not in repr(desk.records())
