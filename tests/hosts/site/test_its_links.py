import pytest

from clockwidget.hosts.cli import main
from clockwidget.teacher.desk.state import DeskState
from tests.support.tabs import Tab

SITE = "https://oak.github.io/clock/"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (SITE, SITE),
        ("oak.github.io/clock", SITE),
        (" https://me:secret@oak.github.io/clock/?lesson=roman#top ", SITE),
        (f"{SITE}teacher.html?lang=es", f"{SITE}index.html"),
        ("https://github.com/Oak/clock/tree/main", SITE),
        ("github.com/oak/oak.github.io", "https://oak.github.io/"),
        ("http://10.0.0.5:8000/lab/year 2", "http://10.0.0.5:8000/lab/year%202/"),
    ],
)
def test_the_command_and_the_desk_make_the_same_link(typed, meant, capsys):
    link = f"{meant}?lesson=half-past&lang=en&class=on"
    assert main(["link", "half-past", "--site", typed, "--lang", "en", "--class", "on"]) == 0
    assert capsys.readouterr().out.strip() == link
    desk = Tab(DeskState.opened()).fill(where="site", site=typed)
    assert desk.words("address") == link
    assert "secret" not in desk.reload().state["site"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--site", ""], "site's address must look like"),
        (["--site", "file:///home/me/site"], "site's address must look like"),
        (["--site", SITE, "--notebook"], "has no JupyterLab"),
    ],
)
def test_a_link_that_cannot_work_is_refused(arguments, cause, capsys):
    assert main(["link", "half-past", *arguments]) == 1
    assert cause in capsys.readouterr().err
