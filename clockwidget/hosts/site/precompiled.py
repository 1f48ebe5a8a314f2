"""A cache of compiled dataclass methods and parsed TOML, filled when the site is built.

`dataclasses` writes each class's methods as text and compiles that, which is half of our import
time. `tomllib` parses the lessons and the catalogues. Text that isn't cached is handled as usual.
"""

import dataclasses
import marshal
import tomllib
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("precompiled.marshal")

# Marshalled results, by the hash of the text that each was made from.
results: dict[bytes, bytes] = marshal.loads(FILE.read_bytes()) if FILE.exists() else {}


def use() -> None:
    """Patch `dataclasses` and `tomllib` to go through the cache."""
    compiled = partial(_cached, lambda text: compile(text, "<string>", "exec", dont_inherit=True))
    vars(dataclasses)["exec"] = lambda text, *namespaces: exec(compiled(text), *namespaces)
    vars(tomllib)["loads"] = partial(_cached, tomllib.loads)


def key_of(text: str) -> bytes:
    return sha256(text.encode(errors="replace")).digest()[:8]


def _cached(work: Callable[[str], Any], text: str) -> Any:
    key = key_of(text)
    if key in results:
        return marshal.loads(results[key])
    result = work(text)
    if not FILE.exists():  # The site is being built.
        results[key] = marshal.dumps(result)
    return result
