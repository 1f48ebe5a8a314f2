"""Packs the site's Python into libraries. It runs under Pyodide, whose bytecode they need.

The pupils' library has every module that their pages import, and the desk's has the rest. The build
learns which is which by opening each page once. Each language but English has a library too.
"""

import ast
import json
import marshal
from collections.abc import Iterable, Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

from clockwidget.hosts.site import precompiled
from clockwidget.hosts.site.host import DESK_MODULES
from clockwidget.language.catalogue import BASIC_PARTS, FOLDER

Files = Mapping[str, bytes]  # By their paths under Python's library folder.

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # The rest of a .pyc's header. See PEP 552.


def pack(
    source: Path,
    output: Path,
    for_pupils: set[str],
    for_the_desk: set[str],
    results: dict[bytes, bytes],
) -> None:
    """Write each library into `output`, as NAME.bin.

    `source` has all of the Python, with the standard library. The two sets name the modules that
    each kind of page imports, and `results` is the cache that precompiled.py describes.
    """
    paths = sorted(filter(Path.is_file, source.rglob("*")))
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    tomls = {name: (source / name).read_text("utf-8") for name in files if name.endswith(".toml")}
    stubs, cache, languages = _without_toml(source, tomls, results)
    files |= stubs
    pupils_files = {name for name in files if _module(name) in for_pupils or name.endswith(".toml")}
    desk_files = files.keys() - pupils_files
    desk_modules = "\n".join(sorted(map(_module, desk_files)))
    pupils = _compiled(files, pupils_files, for_pupils) | {
        DESK_MODULES.relative_to(source).as_posix(): desk_modules.encode(),
        precompiled.FILE.relative_to(source).as_posix(): marshal.dumps(cache),
    }
    desk = _compiled(files, desk_files, for_the_desk)
    for name, contents in {"pupils": pupils, "desk": desk, **languages}.items():
        (output / f"{name}.bin").write_bytes(_archive(contents))


def _without_toml(
    source: Path, tomls: dict[str, str], results: dict[bytes, bytes]
) -> tuple[dict[str, bytes], dict[bytes, bytes], dict[str, dict[str, bytes]]]:
    """Our TOML is parsed already, so each file need only say where to find the result.

    Returns those short files, the pupils' cache, and each language's library.
    """
    stubs, cache = {}, dict(results)
    languages: dict[str, dict[str, bytes]] = {}
    for name, text in tomls.items():
        path, key = source / name, precompiled.key_of(text)
        cache.pop(key, None)
        lang = path.parent.name if path.parent.parent == FOLDER else "en"
        if lang == "en" or path.stem in BASIC_PARTS:
            stubs[name] = name.encode()
            cache[precompiled.key_of(name)] = results[key]
        else:
            place = f"@language-{lang}/{path.stem}.marshal"
            stubs[name] = place.encode()
            inside = (precompiled.FILE.parent / place).relative_to(source).as_posix()
            languages.setdefault(f"language-{lang}", {})[inside] = results[key]
    return stubs, cache, languages


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compiled(files: Files, names: Iterable[str], imported: set[str]) -> dict[str, bytes]:
    """The named files, with the `imported` modules compiled.

    Bytecode starts far sooner. The rest may never run, so it stays as source, which is smaller.
    """
    chosen = {}
    for name in sorted(names, key=lambda name: (PurePosixPath(name).suffix, name)):
        if _module(name) in imported:
            tree = ast.parse(files[name])
            if name.startswith("clockwidget/"):
                _lighten(tree)
            _forget_columns(tree)
            code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
            chosen[f"{name}c"] = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
        else:
            chosen[name] = files[name]
    return chosen


def _lighten(tree: ast.AST) -> None:
    """Remove functions' annotations, and give each decorated class a placeholder docstring.

    Annotations compile to a second function, which adds to the download. Compiling also strips
    docstrings, and a dataclass that has none is slow to build one from its signature.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse("__doc__ = '-'").body


def _forget_columns(tree: ast.AST) -> None:
    """Keep only line numbers. Columns only underline tracebacks, and add much to the download."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(end_lineno=node.lineno, col_offset=-1, end_col_offset=-1)


def _archive(files: Files) -> bytes:
    """A line of JSON with each file's size, and then the files."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])
