"""The tables of the board's file, and their upgrade. docs/formats.md describes them."""

import zlib
from pathlib import Path

VERSION = 2
APPLICATION = int.from_bytes(b"ClkW")

_TABLES = """
    CREATE TABLE board (id INTEGER, checks INTEGER);
    CREATE TABLE classes (key TEXT PRIMARY KEY, name TEXT) WITHOUT ROWID;
    CREATE TABLE results (
        id INTEGER PRIMARY KEY, class TEXT, member INTEGER, code TEXT, at INTEGER
    );
    CREATE INDEX results_by_member ON results (class, member);
    CREATE TABLE records (
        class TEXT, member INTEGER, name TEXT, text TEXT, PRIMARY KEY (class, member, name)
    ) WITHOUT ROWID;
    CREATE TABLE whereabouts (
        class TEXT, member INTEGER, page TEXT, destination TEXT, standing TEXT, at INTEGER,
        finished INTEGER, PRIMARY KEY (class, member)
    );
    CREATE TABLE IF NOT EXISTS guests (id INTEGER PRIMARY KEY, device TEXT UNIQUE);
    CREATE TABLE erasures (
        class TEXT, member INTEGER, mark TEXT, moment INTEGER, PRIMARY KEY (class, member)
    );
    CREATE TABLE revisions (class TEXT, member INTEGER, count INTEGER, PRIMARY KEY (class, member));
    CREATE TABLE withdrawn (
        class TEXT, member INTEGER, code TEXT, PRIMARY KEY (class, member, code)
    ) WITHOUT ROWID;
"""
# What a row of version 1 needs after its own columns, by table. All are in the class with no name.
_FROM_1 = {
    "results": "id, '', member, code, at",
    "records": "'', *",
    "whereabouts": "'', *, coalesce(json_extract(standing, '$.finished'), 0)",
    "erasures": "'', *, 0",
}


def script_for_a_new_file(board_id: int) -> str:
    return _script(board_id, _TABLES)


def script_from_version_1(path: Path) -> str:
    """Tablets knew a version 1 board by its path, so that is what its id is made from."""
    renamed = "".join(f"ALTER TABLE {name} RENAME TO old_{name};" for name in _FROM_1)
    copied = "".join(
        f"INSERT INTO {name} SELECT {columns} FROM old_{name}; DROP TABLE old_{name};"
        for name, columns in _FROM_1.items()
    )
    return _script(zlib.crc32(bytes(path.resolve())), renamed + _TABLES + copied)


def _script(board_id: int, making: str) -> str:
    return f"""
        BEGIN IMMEDIATE;
        {making}
        INSERT INTO board VALUES ({board_id}, 0);
        PRAGMA application_id = {APPLICATION};
        PRAGMA user_version = {VERSION};
        COMMIT;
    """
