"""Pyodide from its npm package, and the Python that the site runs on it."""

import shutil
import subprocess
import tempfile
from importlib.metadata import distribution
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

import deflate
import pymupdf_fonts

from clockwidget.core.errors import UserError

PYODIDE = "314.0.8"
OLDEST_NODE = 18
# The packages that the site takes with it, by the names by which they are imported and installed.
LIBRARIES = {
    **{name: name for name in ("chardet", "defusedxml", "et_xmlfile", "openpyxl", "reportlab")},
    **{"arabic_reshaper": "arabic_reshaper", "bidi": "python_bidi", "segno": "segno"},
}

_FOLDER = Path(__file__).parent
_OTHER_HOSTS = [("hosts", name) for name in ("browser", "cli", "jupyter", "server")]
# Small modules that replace real ones on the site, by path.
_STAND_INS = {
    # ReportLab imports Pillow, which Pyodide's package lacks, but uses it only for photos.
    "PIL.py": "Image = None",
    # Its compiled half is left out, and `bidi.algorithm` is the same in Python.
    "bidi/__init__.py": "",
    # Only the one font that a PDF may need is taken, of the package's thirty.
    "pymupdf_fonts.py": """
from pathlib import Path
def myfont(name): return Path(__file__).with_name(f"{name}.ttf").read_bytes()
""",
    # A QR code is drawn from its squares, and these would bring XML and HTTP to pupils' pages.
    "segno/writers.py": "",
    # Text is only ever escaped, and this table for the other way would add 35 KB.
    "html/entities.py": "html5 = {}",
    # Nothing here awaits or installs, and these would add a fifth to the pupils' library.
    # Pyodide can take a snapshot of its memory only if the imports from pyodide_js are made.
    "asyncio/__init__.py": "get_event_loop = None",
    "pyodide/webloop.py": """
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": """
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path()
def init_loaded_packages(): pass
""",
}
_NOTICE = f"""\
This site includes Pyodide {PYODIDE}, which is under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}
It is unchanged, except that its event loop and package loader are left out.

Pyodide includes Python, copyright the Python Software Foundation, under these terms:
https://docs.python.org/3/license.html
"""


def runtime_files() -> dict[str, bytes]:
    """Pyodide's files and our libraries, by name.

    The large ones are gzipped here, since not every web host would do that.
    """
    node, npm = _tools()
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        quietly = ("--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
        installed = _run(work, npm, "install", "--prefix", scratch, *quietly, f"pyodide@{PYODIDE}")
        if installed.returncode:
            raise UserError("site.npm", output=installed.stderr.strip())
        package = work / "node_modules" / "pyodide"
        _gather_source(package / "python_stdlib.zip", work / "source")
        packed = _run(work, node, shutil.copy(_FOLDER / "packing.mjs", scratch))
        if packed.returncode:
            raise UserError("site.packing", output=packed.stderr.strip())
        return {
            "pyodide.js": (package / "pyodide.mjs").read_bytes(),
            "glue.bin": _gzipped(package / "pyodide.asm.mjs"),
            "engine.bin": _gzipped(package / "pyodide.asm.wasm"),
            **{path.name: _gzipped(path) for path in sorted(work.glob("*.bin"))},
        }


def licences() -> str:
    texts = [
        f"{name}\n\n{file.read_text('utf-8')}"
        for name in (*LIBRARIES.values(), "pymupdf_fonts")
        for file in distribution(name).files or ()
        if file.name.upper().startswith(("LICEN", "COPYING"))
        and "THIRD" not in file.name
        and file.parts[0].endswith("-info")
    ]
    return f"\n{'-' * 79}\n".join([_NOTICE, *texts])


def _gzipped(file: Path) -> bytes:
    """Libdeflate's best level is 4% smaller than zlib's, and as quick to unpack."""
    return bytes(deflate.gzip_compress(file.read_bytes(), 12))


def _tools() -> tuple[str, str]:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise UserError("site.no_node", oldest=OLDEST_NODE)
    version = _run(Path(), node, "--version").stdout.strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise UserError("site.old_node", oldest=OLDEST_NODE, version=version)
    return node, npm


def _run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )


def _gather_source(standard_library: Path, source: Path) -> None:
    shutil.unpack_archive(standard_library, source)
    for name in ("clockwidget", *LIBRARIES):
        spec = find_spec(name)
        assert spec and spec.origin
        package = Path(spec.origin).parent
        for path in chain.from_iterable(map(package.rglob, ("*.py", "*.toml", "*.bin"))):
            within = path.relative_to(package)
            if within.parts[:2] not in _OTHER_HOSTS:
                (source / name / within).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, source / name / within)
    for name, text in _STAND_INS.items():
        (source / name).write_text(text)
    (source / "figo.ttf").write_bytes(pymupdf_fonts.myfont("figo"))
