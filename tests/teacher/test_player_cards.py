import io

from pypdf import PdfReader

from clockwidget.hosts.cli import main
from clockwidget.learner.classes import NO_NAME
from clockwidget.links.options import LinkOptions
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.printing.player_cards import player_cards
from tests.support.tabs import Tab


def text_of(content):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


def test_each_card_opens_that_players_menu_in_the_classs_language():
    queries = []
    options = LinkOptions("roman", "es", seed=7, school_class=NO_NAME)
    player_cards(options, lambda options: queries.append(options.query) or options.query)
    tabs = map(Tab, queries)
    assert [(tab.player, tab.scene.lang, "open-roman" in tab.controls) for tab in tabs] == [
        (number, "es", True) for number in range(1, 41)
    ]


def test_the_desk_and_the_command_make_the_same_cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    desk = Tab(DeskState.opened(), lang="es").fill(where="binder", repo="a/b").do("player-cards")
    assert main(["link", "start", "--repo", "a/b", "--lang", "es", "--cards", "cards.pdf"]) == 0
    assert desk.scene.download.content == (tmp_path / "cards.pdf").read_bytes()
    assert "Caballito de mar" in text_of(desk.scene.download.content)
