import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest

from clockwidget.hosts.cli import main
from clockwidget.learner.classes import NO_NAME
from clockwidget.links.options import LinkOptions
from tests.support.tabs import COURSE, Tab
from tests.support.tools import without_the_class

BINDER = "https://mybinder.org/v2/gh/school/clock"
START = "urlpath=voila%2Frender%2Fnotebooks%2Fstart.ipynb"


@pytest.fixture
def link(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(arguments, status=0):
        assert main(["link", *arguments.split()]) == status
        output = capsys.readouterr()
        return (output.err if status else output.out).removesuffix("\n")

    return run


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (
            "half-past --repo school/clock --ref v1 --lang es",
            f"{BINDER}/v1?{START}%3Flesson%3Dhalf-past%26lang%3Des",
        ),
        ("start --repo https://github.com/school/clock.git", f"{BINDER}/HEAD?{START}"),
        ("start --repo github.com/school/clock/tree/term/2", f"{BINDER}/term%2F2?{START}"),
        (
            "roman --repo school/clock --notebook",
            f"{BINDER}/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F12-roman.ipynb",
        ),
        (
            "start --repo a/b --binderhub binder.example/",
            f"https://binder.example/v2/gh/a/b/HEAD?{START}",
        ),
        (
            "clock --hub http://hub.example:8000/maths/user/sam/lab --folder year-1",
            "http://hub.example:8000/maths/hub/user-redirect/voila/render/year-1/start.ipynb?lesson=clock",
        ),
        *(
            (f"start --repo https://github.com/school/clock/{page}", f"{BINDER}/{ref}?{START}")
            for page, ref in [
                ("tree/main/docs", "main"),
                ("blob/main/README.md", "main"),
                ("blob/v1.2/notebooks/start.ipynb", "v1.2"),
                ("tree/term/2/notebooks", "term%2F2"),
                ("blob/spring/run.py#L3", "spring"),
            ]
        ),
        *(
            (
                f"start --hub {hub} --folder {folder}",
                "https://hub.example/hub/user-redirect/voila/render/ours/start.ipynb",
            )
            for hub, folder in [
                ("https//hub.example", "~/ours"),
                ("https:/hub.example", "/home/jovyan/ours/"),
                ("https://hub.example/lab?token=SECRET", "./ours"),
                ("hub.example/tree/ours", "ours"),
            ]
        ),
        (
            "quiz --times 3:45,12.30 --local",
            "http://127.0.0.1:8866/?lesson=quiz&version=1&times=3:45,12:30&ask=mixed",
        ),
        (
            "quarters,half-past --local",
            "http://127.0.0.1:8866/?lesson=test&version=1&lessons=half-past,quarters",
        ),
        (
            "clock --local --ask who --hours 24",
            "http://127.0.0.1:8866/?lesson=clock&hours=24&ask=who",
        ),
        ("play --local --port 9000 --deal 42", "http://127.0.0.1:9000/?lesson=play&deal=42"),
    ],
)
def test_the_link_alone_is_printed(link, arguments, expected):
    assert without_the_class(link(arguments)) == expected


@pytest.mark.parametrize(
    ("flag", "option"),
    [("", "class=on"), ("--class off", "class=off"), ("--class 2º/A", "class=2%C2%BA%2FA")],
)
@pytest.mark.parametrize("activity", ["roman", "clock", "quiz --times 3:00"])
def test_every_link_asks_who_is_playing_unless_it_is_told_not_to(link, activity, flag, option):
    query = urlsplit(link(f"{activity} --local {flag}")).query
    assert option in query.split("&")
    assert ("player-7" in Tab(query).controls) == ("off" not in flag)


def test_every_option_reaches_the_start_page(link):
    printed = link(
        "play --repo a/b --lang en-gb --seed 0 --deal w7-2 --rules watch --mode auto --sound off"
        " --level challenge --faces roman --class on"
    )
    (page,) = parse_qs(urlsplit(printed).query)["urlpath"]
    assert LinkOptions.parse(urlsplit(page).query, ["play"], COURSE) == LinkOptions(
        "play", "en-GB", 0, "W7-2", "watch", "auto", False, "challenge", "roman", NO_NAME
    )


@pytest.mark.parametrize(
    "remote", ["https://me:SECRET@github.com/school/clock.git", "git@github.com:school/clock.git"]
)
def test_the_git_remote_is_used_without_its_password(link, remote):
    subprocess.run(["git", "init", "-q"], check=True)
    subprocess.run(["git", "remote", "add", "origin", remote], check=True)
    assert link("start") == f"{BINDER}/HEAD?{START}%3Fclass%3Don"


def test_binders_environment_is_used_without_its_token(link, monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/clock/v2?token=SECRET")
    assert link("start") == f"{BINDER}/v2?{START}%3Fclass%3Don"
    assert "SECRET" not in link("start --binderhub https://me:SECRET@binder.example/?token=SECRET")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roman", "Add --repo OWNER/NAME"),
        ("romen --repo a/b", "not 'romen'"),
        ("roman --repo a/b --seed x", "up to 20 digits"),
        ("roman --repo a/b --ref v1?token=x", "tag, branch or commit"),
        ("roman --repo https://gitlab.example/a/b", "must be on GitHub"),
        ("roman --local --level hard", "'support', 'core', 'challenge'"),
        ("romanos --local --lang es", "debe ser uno de"),
        ("roman --local --notebook", "clockwidget lab"),
        ("roman --repo a/b --notebook --seed 7", "takes no options"),
        ("roman --hub javascript://alert(1)", "address must look like"),
        ("roman --hub htps//hub.example", "address must look like"),
        ("quiz --local", "at least one time"),
        ("quiz --local --times 3:45,25:00", "Can't read '25:00'"),
        ("roman --local --times 3:45", "--times means nothing for roman"),
        ("roman --hub hub.example --folder ../other", "inside a pupil's home"),
    ],
)
def test_a_link_that_cannot_work_is_refused(link, arguments, cause):
    assert cause in link(arguments, status=1)
