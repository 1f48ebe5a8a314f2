"""Puts a site in a folder, without harm to anything else that is there."""

import re
from collections.abc import Mapping
from pathlib import Path

from clockwidget.core.errors import UserError

_HASHED = re.compile(r"[a-z\d]+-[\da-f]{12}\.[a-z]+")
_OUR_MARK = b'<meta name="generator" content="clockwidget '


def check_folder(folder: Path) -> None:
    """Refuse a folder that isn't new, empty or a site of ours. Hidden files and CNAME are fine."""
    names = [path.name for path in folder.iterdir()] if folder.exists() else []
    others = [name for name in names if not name.startswith(".") and name != "CNAME"]
    start = folder / "index.html"
    if others and not (start.is_file() and _OUR_MARK in start.read_bytes()):
        raise UserError("site.folder", folder=str(folder), name_there=min(others))


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the new files before deleting the old, so that a live site is always whole."""
    (folder / "files").mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / path).write_bytes(content)
    for old in (folder / "files").iterdir():
        if f"files/{old.name}" not in files and _HASHED.fullmatch(old.name):
            old.unlink()
