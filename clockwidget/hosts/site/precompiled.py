"""Spares each device two jobs whose results never change, by keeping them from the rehearsal.

`dataclasses` writes each class's methods as text and compiles that, which is half of our import.
`tomllib` parses the lessons and the catalogues. Any other text is done as usual.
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

# By the hash of the text. Each stays marshalled until it is wanted.
results: dict[bytes, bytes] = marshal.loads(FILE.read_bytes()) if FILE.exists() else {}


def use() -> None:
    compiled = partial(_kept, lambda text: compile(text, "<string>", "exec", dont_inherit=True))
    vars(dataclasses)["exec"] = lambda text, *namespaces: exec(compiled(text), *namespaces)
    vars(tomllib)["loads"] = partial(_kept, tomllib.loads)


def _kept(work: Callable[[str], Any], text: str) -> Any:
    key = sha256(text.encode(errors="replace")).digest()[:8]
    if key in results:
        return marshal.loads(results[key])
    result = work(text)
    if not FILE.exists():  # This is the rehearsal.
        results[key] = marshal.dumps(result)
    return result
