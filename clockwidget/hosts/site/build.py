"""Builds the site. docs/architecture.md describes its files."""

import base64
import hashlib
import io
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template

from PIL import Image

from clockwidget.course.shipped import shipped_course
from clockwidget.drawing.art.icons import ICONS
from clockwidget.drawing.painters.files import picture_file
from clockwidget.hosts.browser import bundle
from clockwidget.hosts.server.notebooks import shipped_folder
from clockwidget.hosts.sessions import shipped_screens
from clockwidget.hosts.site import notes, runtime
from clockwidget.language.catalogue import LANGUAGES, catalogue, parent_of
from clockwidget.learner.record_table import SCAN
from clockwidget.links import collect

SERVICE_WORKER = "service-worker.js"

_BROWSER = Path(__file__).parent / "browser"
_BACKGROUND = "#f8eedb"
_ICON_SIDES = (192, 512)
_FAILURE_ICONS = {
    "download": "unplugged",
    "old": "sad-tablet",
    "stopped": "hourglass",
    "framed": "clock",
}


def site_files(from_runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every file of the site, by path. A file comes before those that refer to it."""
    parts = {
        **from_runtime,
        "stage.js": bundle.script().encode(),
        "styles.css": bundle.styles().encode(),
        "worker.js": bundle.script(_BROWSER / "worker").encode(),
        **{f"icon{side}.png": _icon(side) for side in _ICON_SIDES},
    }
    paths = {Path(name).stem: _hashed_path(name, content) for name, content in parts.items()}
    files = {paths[Path(name).stem]: content for name, content in parts.items()}
    # With no `start_url`, an icon on the home screen opens the very link that it was added from.
    for name, start in (("manifest", {"start_url": "../index.html"}), ("linked", {})):
        manifest = json.dumps(_manifest(paths) | start).encode()
        paths[name] = _hashed_path(f"{name}.json", manifest)
        files[paths[name]] = manifest

    pages = notes.pages(shipped_folder(), shipped_course()) | {collect.PAGE: _collect_page()}
    sizes = {name: len(files[path]) for name, path in paths.items()}

    def written(version: str) -> dict[str, bytes]:
        return {name: _html(page, version, paths, sizes).encode() for name, page in pages.items()}

    worker = _source(SERVICE_WORKER)
    version = _digest(b"".join([worker.encode(), *written("").values()]))
    integrity = {path: _integrity(content) for path, content in files.items()}
    optional = (path for name, path in paths.items() if name.startswith(("desk", "language-")))
    if_used = {path: integrity.pop(path) for path in optional}
    release = {"version": version, "pages": [*pages], "files": integrity, "ifUsed": if_used}
    return {
        **files,
        "licences.txt": runtime.licences().encode(),
        **written(version),
        SERVICE_WORKER: f"const RELEASE = {json.dumps(release)};\n{worker}".encode(),
    }


def _html(page: notes.Page, version: str, paths: dict[str, str], sizes: dict[str, int]) -> str:
    return Template(_source("page.html")).substitute(
        version=version,
        title=escape(page.title),
        icon=paths["icon192"],
        manifest=paths["manifest"],
        styles=_source("page.css"),
        content=page.content,
        loader=_loader(page, version, paths, sizes) if page.stages else "",
    )


def _loader(page: notes.Page, version: str, paths: dict[str, str], sizes: dict[str, int]) -> str:
    keys = {
        name: f"site.{name}"
        for name in ("loading", "again", "own_tab", "stars_lost", *_FAILURE_ICONS)
    }
    if "TeacherDesk" in page.stages:
        keys["download"] = "site.desk_download"
    langs = [lang for lang in LANGUAGES if not parent_of(lang)]
    words = {lang: {name: catalogue(lang)(key) for name, key in keys.items()} for lang in langs}
    site = {"version": version, "files": paths, "sizes": sizes, "words": words}
    return Template(_source("loader.html")).substitute(
        pictures="".join(
            _line_drawing(icon, f"picture {kind}") for kind, icon in _FAILURE_ICONS.items()
        ),
        again=_line_drawing("restart", ""),
        no_script=escape(catalogue("en")("site.no_script")),
        own_tab=_line_drawing("new-tab", ""),
        own_tab_words=escape(catalogue("en")("site.own_tab")),
        site=json.dumps(site, ensure_ascii=False),
        loading=_source("loading.js"),
        page=bundle.script(_BROWSER / "page"),
    )


def _collect_page() -> notes.Page:
    """The page that a Collect code opens. It only stores the codes, so it needs no Python."""
    keys = ("kept", "unreadable", "unsaved", "book", "bring")
    words = {
        lang: {key: catalogue(lang).entries[f"collect.{key}"] for key in keys} for lang in LANGUAGES
    }
    data = {"version": collect.VERSION, "record": f"clockwidget.{SCAN.stored_name}", "words": words}
    content = Template(_source("collect.html")).substitute(
        tick=_line_drawing("check", "tick"),
        cross=_line_drawing("close", "cross"),
        data=json.dumps(data),
        script=_source("collect.js"),
    )
    return notes.Page(catalogue("en")("collect.title"), content)


def _line_drawing(icon: str, classes: str) -> str:
    path = f'<path d="{ICONS[icon]}"/>'
    return f'<svg class="{classes}" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>'


def _manifest(paths: dict[str, str]) -> dict[str, object]:
    """The web app manifest. It is stored in `files/`, so its addresses are relative to that."""
    wording = catalogue("en")
    icons = [
        {
            "src": Path(paths[f"icon{side}"]).name,
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in _ICON_SIDES
    ]
    return {
        "name": wording("menu.title"),
        "short_name": wording("site.short_name"),
        "scope": "../",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": icons,
    }


def _icon(side: int) -> bytes:
    """The home-screen icon as a PNG: the clock's emblem, whose margin a launcher may crop."""
    emblem = shipped_screens().destinations["clock"].emblem
    assert emblem
    clock = Image.open(io.BytesIO(picture_file(emblem(), "", "png", "en"))).convert("RGBA")
    clock.thumbnail((side, side))
    icon = Image.new("RGB", (side, side), _BACKGROUND)
    icon.paste(clock, ((side - clock.width) // 2, (side - clock.height) // 2), clock)
    icon.quantize(64).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _source(name: str) -> str:
    return bundle.unpadded((_BROWSER / name).read_text("utf-8"))


def _hashed_path(name: str, content: bytes) -> str:
    return f"files/{Path(name).stem}-{_digest(content)}{Path(name).suffix}"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
