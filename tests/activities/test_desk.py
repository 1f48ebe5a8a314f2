import pytest

from clockwidget.activities.desk.state import DeskState
from tests.support.gallery import CLASS_LIST
from tests.support.tabs import Tab


@pytest.fixture
def desk(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Tab(DeskState.opened("en"))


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
    assert desk.fill(level="support").words("address").endswith("lang=en&level=support")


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
    desk = Tab(DeskState.opened("en"))
    assert desk.words("address").startswith("https://mybinder.org/v2/gh/school/clock/v1.0?")
    assert "initials or seat numbers" in desk.do("tab-results").words()


def test_a_download_happens_once(desk):
    download = desk.do("tab-print").fill(sheet_level="support").do("print-worksheet").scene.download
    assert (download.name, download.content[:4]) == ("half-past-support-worksheet-1.pdf", b"%PDF")
    assert (
        desk.fill(sheet_level="standard").do("print-deck").scene.download.name
        == "half-past-deck-1.pdf"
    )
    assert desk.do("tab-link").scene.download is None


def test_a_refused_file_loses_nothing_and_names_are_never_stored(desk):
    results = desk.do("tab-results").fill(list=CLASS_LIST).state.results
    desk.do("file", text="class.xlsx", content=b"PK\x03\x04")
    assert "save or download it as CSV" in desk.status
    assert (len(results.entries), desk.state.results, desk.state["list"]) == (
        4,
        results,
        CLASS_LIST,
    )
    assert "Seat" not in repr(desk.session.context.records)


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
    desk = Tab(DeskState.opened("en"))
    assert desk.words("address").startswith("http://10.0.0.2:1/?token=a&lesson=")
    assert desk.fill(address="1").words("address").startswith("http://10.9.9.9:1/?token=a&")
