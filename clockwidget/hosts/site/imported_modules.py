"""Finds the modules that the site's pages import, by opening each of them once."""

import json
import sys
from importlib import import_module

from clockwidget.drawing.art.qr import qr_picture
from clockwidget.hosts.sessions import shipped_screens
from clockwidget.hosts.site.host import Host
from clockwidget.language.catalogue import BESIDE_PART, LANGUAGES, own_entries

_SITE = "https://school.example/"
_LATER_FOR_PUPILS = ("encodings.ascii", "encodings.cp1252", "encodings.utf_8_sig")
_FOR_THE_DESK = (
    *("chardet", "openpyxl"),
    *("clockwidget.teacher.desk.view", "clockwidget.teacher.printing.printables"),
)


def for_pupils() -> set[str]:
    mistyped = "leson=half-pats"
    links = [mistyped, *(f"lesson={name}" for name in shipped_screens().destinations)]
    for stage, query in [
        *(("StartPage", link) for link in links),
        *(("LastCard", f"lang={lang}") for lang in LANGUAGES),
        ("XRay", ""),
    ]:
        hello = {"type": "hello", "id": "", "query": query}
        reply = Host(_SITE, [stage]).receive(stage, json.dumps(hello))
        assert reply and json.loads(reply[0])["type"] == "scene", reply
    for lang in LANGUAGES:
        own_entries(lang, BESIDE_PART)
    qr_picture(_SITE, "X")  # A tablet must show its Collect code offline.
    return _imported(_LATER_FOR_PUPILS)


def for_the_desk() -> set[str]:
    return _imported(_FOR_THE_DESK)


def _imported(names: tuple[str, ...]) -> set[str]:
    for name in names:
        import_module(name)
    return set(sys.modules)
