import doctest
import inspect
import re
from pathlib import Path

import pytest

import clockwidget

ROOT = Path(__file__).parents[1]
API = (ROOT / "docs/api.md").read_text("utf-8")
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [anchor_of(heading) for heading in headings]


def test_the_widgets_signatures_are_true():
    documented = re.findall(r"^```text\n([A-Z]\w+)\((.*?)\)\n```", API, re.MULTILINE | re.DOTALL)
    assert len(documented) == 9
    for name, text in documented:
        actual = [*inspect.signature(getattr(clockwidget, name)).parameters.values()][:-1]
        written = inspect.signature(eval(f"(lambda {text}: 0)")).parameters.values()
        for one, other in zip(actual, written, strict=True):
            assert (one.name, one.kind) == (other.name, other.kind)
            assert other.default in (one.default, ...)
