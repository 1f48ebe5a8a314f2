"""The browser module and its styles, as the single strings that anywidget takes.

The files are ordinary ES modules. Joining them here spares the project a build step, at the price
of one rule: top-level names must differ from file to file.
"""

import re
from pathlib import Path

_FOLDER = Path(__file__).parent
_IMPORT_OR_EXPORT = re.compile(
    r'^import [^;]* from "\./[\w-]+\.js";\n|^export (?!default)', re.MULTILINE
)
# Padding is left out, since every pupil downloads this over the same slow Wi-Fi.
_PADDING = re.compile(r"^\s*(//.*\n|/\*[\s\S]*?\*/\n)?", re.MULTILINE)


def script(folder: Path = _FOLDER) -> str:
    return _IMPORT_OR_EXPORT.sub("", _joined(folder, "*.js"))


def styles() -> str:
    return _joined(_FOLDER, "*.css")


def unpadded(source: str) -> str:
    """The source without its indents, blank lines and whole-line comments."""
    return _PADDING.sub("", source)


def _joined(folder: Path, pattern: str) -> str:
    files = sorted(folder.glob(pattern))
    return unpadded("\n".join(file.read_text("utf-8") for file in files))
