import sys
from pathlib import Path

import pytest

from tests.support import hosts, servers
from tests.support.browser import (
    MANUAL_TAP_WAITS,
    THRIFTY,
    chromium,
    find_chromium,
    watched_context,
)
from tests.support.site import hosted
from tests.support.tools import needs


@pytest.fixture(scope="session")
def browser():
    needs(find_chromium(), "Chromium or Chrome, on PATH or named by CLOCKWIDGET_CHROMIUM")
    with chromium(*THRIFTY) as launched:
        yield launched


@pytest.fixture
def npm_package():
    def find(name):
        folder = Path(sys.prefix, "node_modules", name)
        return needs(folder.exists() and folder, f"{name}: npm install --prefix .venv {name}")

    return find


@pytest.fixture
def faults():
    found = []
    yield found
    assert found == []


@pytest.fixture
def device(browser, faults):
    """Makes browser profiles. Motion is off unless a test is about it, to keep the suite short."""
    contexts = []

    def make(*, real_tap_waits=False, **options):
        contexts.append(watched_context(browser, faults, **{"reduced_motion": "reduce"} | options))
        if not real_tap_waits:
            contexts[-1].add_init_script(MANUAL_TAP_WAITS)
        return contexts[-1]

    yield make
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # As a closing tab does, this stops the page's kernel.
        context.close()


@pytest.fixture(scope="session")
def home(browser):
    with servers.clockwidget() as server:
        yield server


@pytest.fixture
def site(site_build):
    with hosted(site_build.files) as served:
        yield served


@pytest.fixture(scope="session")
def voila_server(browser):
    with servers.voila() as server:
        yield server


@pytest.fixture(scope="session")
def lab_server(browser):
    with servers.jupyter() as server:
        yield server


@pytest.fixture
def voila(voila_server, device):
    return lambda *cells, query="", **options: hosts.Voila(
        voila_server, device(**options), *cells, query=query
    )


@pytest.fixture(scope="session")
def _standing(browser, voila_server):
    faults = []
    context = watched_context(browser, faults, has_touch=True)
    context.add_init_script(MANUAL_TAP_WAITS)
    return hosts.Stand(voila_server, context), faults


@pytest.fixture
def stand(_standing, faults):
    """The quickest way to a widget in a browser, for a test that needs no page of its own."""
    page, its_faults = _standing
    yield page
    page.clear()
    faults.extend(its_faults)
    its_faults.clear()


@pytest.fixture
def lab(lab_server, device):
    opened = []

    def open_notebook(*cells, context=None, **options):
        context = context or device(**{"viewport": {"width": 1366, "height": 900}} | options)
        opened.append(hosts.Lab(lab_server, context, *cells))
        return opened[-1]

    yield open_notebook
    for notebook in opened:
        notebook.shut_down()
