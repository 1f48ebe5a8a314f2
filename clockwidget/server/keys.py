"""The secrets in a class's links. They are kept in a file, so that the links outlast a restart."""

import json
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from clockwidget.codes import ALPHABET
from clockwidget.errors import UserError

_FORMAT = 1
_LENGTH = 12  # 60 random bits, and still short enough to type.
_KEY = re.compile(rf"[0-9a-z]{{{_LENGTH},}}")


@dataclass(frozen=True)
class Keys:
    token: str  # In every link.
    teacher: str  # In the teacher's link alone.

    @classmethod
    def kept(cls, *, renew: bool = False) -> "Keys":
        """The keys from last time, or new ones, which then replace them."""
        file = Path(jupyter_data_dir(), "clockwidget", "class-link.json")
        if file.exists() and not renew:
            return cls._read(file)
        keys = cls(_secret(), _secret())
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as private:
            json.dump({"format": _FORMAT, **vars(keys)}, private)
        return keys

    @classmethod
    def _read(cls, file: Path) -> "Keys":
        try:
            saved = json.loads(file.read_bytes())
            keys = cls(saved["token"], saved["teacher"])
            if saved["format"] == _FORMAT and all(map(_KEY.fullmatch, vars(keys).values())):
                return keys
        except (ValueError, TypeError, LookupError):
            pass
        raise UserError("server.keys", file=str(file))


def _secret() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(_LENGTH)).lower()
