"""Every kind of screen, for fit and for access. CLOCKWIDGET_ALL_SCREENS=1 leaves none out."""

import os
from itertools import product
from pprint import pformat

import pytest

from clockwidget.language.catalogue import LANGUAGES, catalogue, parent_of
from tests.support import gallery
from tests.support.browser import Widget
from tests.support.tabs import COURSE

ALL_SCREENS = os.environ.get("CLOCKWIDGET_ALL_SCREENS")
SIZES = {
    "phone": (320, 568),
    "tablet": (768, 1024),
    "tablet on its side": (1024, 768),
    "chromebook": (1366, 657),
}
MORE_SIZES = {"projector": (1920, 1080), "chromebook at 200%": (683, 328)}
FULLEST = (
    "elapsed-00-show-explore-turned",
    "elapsed-02-show-read",
    "fives-support-06-play-read-shown",
    "past-to-06-play-say-shown",
    "am-pm-18-show-half-day",
    "time-stories-08-play-read-shown",
    "time-units-04-play-unit-shown",
    "months-20-play-either-shown",
    "calendar-01-show-weekday",
    "calendar-02-show-date",
    "long-times-19-play-duration-shown",
    "seconds-00-show-explore-tried",
    "past-to-04-show-sort",
)
# Upright and on its side, in the shapes of a tablet and a laptop, with the largest first.
SWEEP = [
    *((width, width * 3 // 4) for width in range(1384, 620, -40)),
    *((width, width * 9 // 16 - 60) for width in range(1600, 620, -80)),
    *((width, max(width * 4 // 3, 640)) for width in range(1040, 319, -40)),
]
WITH_A_BAR = ("menu", "review", "placement", "partners-game", "clock", "player-prompt")
MAIN_LANGUAGES = [lang for lang in LANGUAGES if not parent_of(lang)]
# A sample has one language at each size. All screens are tried in every language at the usual four.
SAMPLED = dict(zip(SIZES | MORE_SIZES, ("de", "ar", "fr", "es", "zh", "de"), strict=True))
TO_FIT = sorted({*SAMPLED.items(), *product(SIZES if ALL_SCREENS else (), MAIN_LANGUAGES)})
MAY_SCROLL = ("large", "desk", "device", "menu-bad-link", "menu-unsaved")

FLAWS = """(root) => {
    const flaws = [];
    const scope = root.querySelector(".cw-veil, .cw-bubble") ?? root.querySelector(".cw-page");
    const shown = (node) => !node.closest(".cw-unseen, option, textarea, .cw-grid")
        && node.getBoundingClientRect().width > 1;
    const lines = [];
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { currentNode: text } = texts;
        if (!shown(text.parentElement)) continue;
        const range = document.createRange();
        range.selectNodeContents(text);
        const holder = text.parentElement.closest("button, .cw-hint, .cw-dialog-body, .clockwidget");
        const frame = holder.getBoundingClientRect();
        // A line's box is taller than its letters.
        for (const { left, right, top, bottom, height } of range.getClientRects()) {
            const line = { text, left, right, top: top + height / 5, bottom: bottom - height / 5 };
            const spills = !holder.matches(".cw-dialog-body") && line.bottom > frame.bottom;
            if (left < frame.left - 0.5 || right > frame.right + 0.5 || spills) {
                flaws.push(`clipped: ${text.data}`);
            }
            lines.push(line);
        }
    }
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const solid = [...scope.querySelectorAll(".cw-button, .cw-badge, .cw-board:not(button *)")];
    lines.forEach((line, i) => {
        const overText = lines.slice(0, i).some((other) => other.text !== line.text && meet(line, other));
        const overThing = solid.some((s) => !s.contains(line.text) && meet(line, s.getBoundingClientRect()));
        if (overText || overThing) flaws.push(`overlapping: ${line.text.data}`);
    });
    for (const control of [...scope.querySelectorAll("[data-target]")].filter(shown)) {
        if (Math.min(control.offsetWidth, control.offsetHeight) < 44) {
            flaws.push(`under 44 pixels: ${control.dataset.target}`);
        }
    }
    const edges = root.getBoundingClientRect();
    for (const box of [...scope.querySelectorAll(".cw-button, .cw-digital")].filter(shown)) {
        const { left, right } = box.getBoundingClientRect();
        if (left < edges.left - 0.5 || right > edges.right + 0.5) flaws.push(`off the edge: ${box.textContent}`);
    }
    if (root.scrollWidth > root.clientWidth) flaws.push("too wide");
    return flaws;
}"""

CROWDING = """async (root) => {
    for (const _ of ["the stage", "its boards"]) await new Promise(requestAnimationFrame);
    const flaws = [];
    const linesOf = (node) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        return node.offsetWidth > 1 ? [...range.getClientRects()] : [];
    };
    const title = root.querySelector(".cw-title");
    if (linesOf(title).length > 2) flaws.push("a title of three lines");
    if (title.offsetWidth > 1 && title.scrollWidth > title.clientWidth) flaws.push("a cut title");
    const names = [...root.querySelectorAll(".cw-menu .cw-name")];
    const lines = names.flatMap((name) => linesOf(name).map((box) => ({ name, box })));
    for (const { name, box } of lines) {
        const touches = (other) => other.name !== name && Math.abs(other.box.top - box.top) < 8
            && other.box.left > box.left && other.box.left - box.right < 8;
        if (lines.some(touches)) flaws.push(`runs into the next: ${name.textContent}`);
    }
    for (const name of names) {
        const words = name.textContent.split(/[ -]/).length;
        if (linesOf(name).length > words && !name.matches(":lang(zh)")) flaws.push(`a broken word: ${name.textContent}`);
    }
    return flaws;
}"""

# axe takes the numerals on a button's SVG picture for its label. They are part of the picture, as
# they are on a canvas, where that rule is checked against the same buttons' real labels.
VIOLATIONS = """async (scope) => {
    const enabled = !document.querySelector("button [data-sprite] text");
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(scope, { runOnly: tags, resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled } } });
    return violations.map((v) => `${v.id}: ${v.nodes[0].html} ${v.nodes[0].failureSummary}`);
}"""


def sample(host, every, offset=0):
    """All screens but the lessons', and a share of the fullest lessons', which have few layouts."""
    if ALL_SCREENS:
        return host.python("list(screens())")
    others, lessons = host.python(f"list(screens_outside_lessons()), list(screens({FULLEST}))")
    return [*others, *FULLEST, *lessons[offset % every :: every]]


@pytest.fixture
def axe(npm_package):
    return npm_package("axe-core") / "axe.min.js"


@pytest.mark.parametrize(("size", "lang"), TO_FIT)
def test_no_text_is_clipped_or_overlapping(voila, size, lang):
    """Only the pictures depend on the painter, and the words in those are squeezed to fit."""
    width, height = (SIZES | MORE_SIZES)[size]
    host, found = voila(gallery.notebook(), viewport={"width": width, "height": height}), {}
    widget = host.widget()
    for name in sample(host, 20, width) if ALL_SCREENS or size in SIZES else FULLEST:
        gallery.flip_to(host, name, lang)
        flaws = widget.root.evaluate(FLAWS)
        must_fit = size not in ("phone", "chromebook at 200%") and not name.startswith(MAY_SCROLL)
        if must_fit and widget.root.bounding_box()["height"] > height + 0.5:
            flaws.append("needs scrolling")
        found |= {name: flaws} if flaws else {}
    assert not found, pformat(found)


def with_the_longest_titles(lang):
    """The results of the lessons whose titles are the longest, and have the longest word."""
    titles = {slug: lesson.title_in(catalogue(lang)) for slug, lesson in COURSE.items()}
    longest = max(titles, key=lambda slug: len(titles[slug]))
    with_a_long_word = max(titles, key=lambda slug: max(map(len, titles[slug].split())))
    return {f"{longest}-result", f"{with_a_long_word}-result"}


def test_the_bar_and_the_menu_fit_every_width(voila):
    host, found = voila(gallery.notebook("svg")), {}
    widget, look = host.widget(), f"async (r) => [...await ({CROWDING})(r), ...({FLAWS})(r)]"
    for lang in MAIN_LANGUAGES if ALL_SCREENS else ("en", "de"):
        for name in (*WITH_A_BAR, *with_the_longest_titles(lang)):
            gallery.flip_to(host, name, lang)
            for width, height in SWEEP:
                host.page.set_viewport_size({"width": width, "height": height})
                for flaw in widget.root.evaluate(look):
                    found.setdefault(f"{name} {lang}: {flaw}", []).append(f"{width}x{height}")
    assert not found, pformat(found, compact=True, width=160)


@pytest.mark.parametrize(
    ("theme", "size", "painter"), [("light", "chromebook", "svg"), ("dark", "phone", "canvas")]
)
def test_axe_finds_no_wcag_violation(axe, voila, theme, size, painter):
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    host = voila(gallery.notebook(painter), query=f"?theme={theme}", viewport=viewport)
    widget, found = host.widget(), {}
    widget.page.add_script_tag(path=axe)
    for name in sample(host, 25, len(theme)):
        gallery.flip_to(host, name, "en")
        violations = widget.page.evaluate(VIOLATIONS, ".clockwidget")
        found |= {name: violations} if violations else {}
    assert not found, pformat(found)
    assert widget.root.locator(f"[data-sprite] > {painter}").count()


def test_the_sites_own_pages_fit_a_phone_and_have_no_wcag_violation(axe, site, device):
    page, found = device(viewport={"width": 320, "height": 568}).new_page(), {}

    def look(name):
        page.add_script_tag(path=axe)
        found[name] = page.evaluate(VIOLATIONS, "html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name

    site.cut_short = "files/engine-"
    page.goto(site.address)
    page.locator("#try-again").wait_for()
    look("failure")
    site.cut_short = ()
    for name in ("notes", "06-half-past", "index", "teacher", "why-1-in-13"):
        page.goto(f"{site.address}{name}.html")
        if page.locator("[data-stage]").count():
            Widget(page)
        look(name)
    assert not any(found.values()), pformat(found)
