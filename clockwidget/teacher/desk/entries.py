"""What the desk's fields hold, and the place that they say the class runs in."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.core.checks import one_of, short_text
from clockwidget.course.mixed_test import USUAL_LESSONS
from clockwidget.language.time_lists import MAX_TEXT as MAX_TIMES_TEXT
from clockwidget.links import addresses, hand_in
from clockwidget.links.addresses import Repository
from clockwidget.links.material import USUAL_ASK
from clockwidget.links.options import LinkOptions

STANDARD_SHEET = "standard"
ANY_MEMBER = "any"
ANY_FACES = "any"
# By where the class plays.
REQUIRED = {
    "site": ("site",),
    "binder": ("repo",),
    "binderhub": ("binder", "repo"),
    "hub": ("hub",),
    "here": (),
}

_LIMITS = {"quiz-times": MAX_TIMES_TEXT, "hand-in": hand_in.MAX_TEXT}
_ADDRESSES = ("repo", "binder", "hub", "site")
_SECRETS = re.compile(r"[?#].*|[^/]*@")


@dataclass(frozen=True)
class Entries:
    typed: Mapping[str, str]
    on_binder: bool
    addresses: tuple[str, ...]  # Of the server that runs this desk.

    @classmethod
    def usual(cls, site: str = "") -> Self:
        """`site` is the address of the static site that this desk is on, if it is on one."""
        nearby = None if site else Repository.nearby()
        on_binder = any(name.startswith("BINDER_") for name in os.environ)
        typed = {
            "lesson": "half-past",
            "subject": "half-past",
            "material": "quiz",
            "ask": USUAL_ASK,
            "lessons": USUAL_LESSONS,
            "level": "core",
            "sound": "on",
            "class": "on",
            "faces": ANY_FACES,
            "where": "site" if site else "binder" if nearby or on_binder else "here",
            "site": site,
            "member": ANY_MEMBER,
            "address": "0",
            "view": "pupil",
            "repo": nearby.name if nearby else "",
            "ref": nearby.ref if nearby else "",
            "binder": os.environ.get("BINDER_LAUNCH_HOST", ""),
            "folder": addresses.DEFAULT_FOLDER,
            "paper": "a4",
            "picture": "pupils",
            "sheet": "1",
            "sheet-level": STANDARD_SHEET,
        }
        return cls(typed, on_binder, tuple(addresses.served_addresses()))

    def __getitem__(self, name: str) -> str:
        return self.typed.get(name, "")

    @staticmethod
    def limit(name: str) -> int:
        return _LIMITS.get(name, addresses.MAX_TEXT)

    def filled(self, name: str, text: str) -> Self:
        return replace(
            self, typed={**self.typed, name: short_text("field", text, self.limit(name))}
        )

    def without(self, *names: str) -> Self:
        return replace(self, typed={n: text for n, text in self.typed.items() if n not in names})

    @property
    def missing(self) -> list[str]:
        return [name for name in REQUIRED[self["where"]] if not self[name].strip()]

    @property
    def has_notebooks(self) -> bool:
        """Whether a link can open one in JupyterLab."""
        return self["where"] not in ("here", "site")

    @property
    def names_a_member(self) -> bool:
        return self["where"] == "binder" and self["member"] != ANY_MEMBER

    def link_to(self, options: LinkOptions, notebook: str = "") -> str:
        if self["where"] == "here" and self.addresses:
            return addresses.with_options(self.addresses[int(self["address"])], options)
        if self["where"] == "here":
            return addresses.local_link(options)
        if self["where"] == "site":
            return addresses.site_link(options, self["site"])
        if self["where"] == "hub":
            return addresses.hub_link(options, self["hub"], self["folder"], notebook=notebook)
        public = self["member"] if self.names_a_member else addresses.MYBINDER
        site = self["binder"] if self["where"] == "binderhub" else public
        repository = Repository.parse(self["repo"], self["ref"])
        return addresses.binder_link(options, repository, site, notebook=notebook)

    def as_json(self) -> dict[str, str]:
        """A pasted address loses any token or password before it is stored."""
        typed = self.without("word", "whom").typed
        return {**typed, **{name: _SECRETS.sub("", self[name]) for name in _ADDRESSES}}

    def restored(self, saved: Any) -> Self:
        entries = self
        for name, text in dict(saved).items():
            entries = entries.filled(name, text)
        one_of("where", entries["where"], REQUIRED)
        # The server may have other addresses since it was started again.
        still_there = entries["address"] in map(str, range(len(self.addresses)))
        return entries if still_there else entries.filled("address", "0")
