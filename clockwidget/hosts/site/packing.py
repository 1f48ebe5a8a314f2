"""Packs the site's Python into two libraries. It runs under Pyodide, whose bytecode they need.

Which modules go where is found by a rehearsal: the pupils' library has all that their pages
import, and the desk's has everything else.
"""

import ast
import gzip
import json
import marshal
from collections.abc import Iterable, Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

from clockwidget.hosts.site import precompiled
from clockwidget.hosts.site.host import PUT_OFF

Files = Mapping[str, bytes]  # By their paths under Python's library folder.

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # The rest of a .pyc's header. See PEP 552.


def pack(
    source: Path,
    output: Path,
    for_pupils: set[str],
    for_the_desk: set[str],
    results: dict[bytes, bytes],
) -> None:
    """`source` has all of the Python, the standard library too. The sets are of modules' names."""
    paths = filter(Path.is_file, source.rglob("*"))
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    first = {name for name in files if _module(name) in for_pupils or name.endswith(".toml")}
    put_off = "\n".join(sorted(map(_module, files.keys() - first)))
    pupils = _compiled(files, first, for_pupils) | {
        PUT_OFF.relative_to(source).as_posix(): put_off.encode(),
        precompiled.FILE.relative_to(source).as_posix(): marshal.dumps(results),
    }
    (output / "pupils").write_bytes(_archive(pupils))
    (output / "desk").write_bytes(_archive(_compiled(files, files.keys() - first, for_the_desk)))


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compiled(files: Files, names: Iterable[str], imported: set[str]) -> dict[str, bytes]:
    """Bytecode starts far sooner, but source is smaller, which suits what may never be run."""
    chosen = {}
    for name in sorted(names, key=lambda name: (PurePosixPath(name).suffix, name)):
        if _module(name) in imported:
            tree = ast.parse(files[name])
            if name.startswith("clockwidget/"):
                _lighten(tree)
            code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
            chosen[f"{name}c"] = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
        else:
            chosen[name] = files[name]
    return chosen


def _lighten(tree: ast.AST) -> None:
    """Spare the device two jobs that nothing needs.

    A function's annotations are a second function to download. A dataclass with no docstring,
    which is all of them once those are stripped, slowly works one out from its signature.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse("__doc__ = '-'").body


def _archive(files: Files) -> bytes:
    """A line of JSON with each file's size, and then the files, all as one gzip stream."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)
