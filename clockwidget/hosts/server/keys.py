"""The secrets in a class's links. They are kept in a file, so that the links outlast a restart."""

import json
import os
import re
import secrets
from dataclasses import dataclass, fields
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from clockwidget.core.codes import ALPHABET
from clockwidget.core.errors import UserError

_FORMAT = 1
_LENGTH = 12  # 60 random bits, and still short enough to type.
_KEY = re.compile(rf"[0-9a-z]{{{_LENGTH},}}")


@dataclass(frozen=True)
class Keys:
    token: str  # In every link.
    teacher: str  # In the teacher's link alone.
    board: str  # In the board's link alone.

    @classmethod
    def load(cls, *, renew: bool = False) -> "Keys":
        """The saved keys. Any that are missing, or all with `renew`, are made and saved."""
        file = data_folder() / "class-link.json"
        saved = _read(file) if file.exists() and not renew else {}
        keys = cls(**{key.name: saved.get(key.name) or _secret() for key in fields(cls)})
        if vars(keys) != saved:
            file.parent.mkdir(parents=True, exist_ok=True)
            with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as private:
                json.dump({"format": _FORMAT, **vars(keys)}, private)
        return keys


def data_folder() -> Path:
    return Path(jupyter_data_dir(), "clockwidget")


def _read(file: Path) -> dict[str, str]:
    """The keys in the file. The board's may be missing, since older files don't have it."""
    try:
        saved = json.loads(file.read_bytes())
        names = ("token", "teacher", *saved.keys() & {"board"})
        keys = {name: saved[name] for name in names}
        if saved["format"] == _FORMAT and all(map(_KEY.fullmatch, keys.values())):
            return keys
    except (ValueError, TypeError, LookupError, AttributeError):
        pass
    raise UserError("server.keys", file=str(file))


def _secret() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(_LENGTH)).lower()
