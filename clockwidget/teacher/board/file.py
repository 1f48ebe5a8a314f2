"""The board's file. docs/formats.md describes its tables."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from clockwidget.core.errors import UserError
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.records import Changes
from clockwidget.learner.run_status import RunStatus
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.board.model import BoardResult, ClassBoard, Member, Whereabouts

MAX_GUESTS = 1_000
MAX_RESULTS = 1_000  # For each member. The oldest then make way.

_VERSION = 1
_APPLICATION = int.from_bytes(b"ClkW")
_WAIT = 2.0  # Seconds, for another kernel to finish its write.
_TABLES = f"""
    BEGIN;
    CREATE TABLE results (id INTEGER PRIMARY KEY, member INTEGER, code TEXT, at INTEGER);
    CREATE TABLE records (
        member INTEGER, name TEXT, text TEXT, PRIMARY KEY (member, name)
    ) WITHOUT ROWID;
    CREATE TABLE whereabouts (
        member INTEGER PRIMARY KEY, page TEXT, destination TEXT, standing TEXT, at INTEGER
    );
    CREATE TABLE guests (id INTEGER PRIMARY KEY, device TEXT UNIQUE);
    CREATE TABLE erasures (member INTEGER PRIMARY KEY, mark TEXT);
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {_VERSION};
    COMMIT;
"""


class PlayersCopy(NamedTuple):
    """The board's copy of one player."""

    records: Changes  # None is a record that was removed, so that no device brings it back.
    erasure: str | None  # The mark of the latest time that the teacher erased this player.


@dataclass
class Report:
    """What a page has to tell of one child."""

    erasure: str | None = None  # The erasure mark that their device had when they did all this.
    records: dict[str, str | None] = field(default_factory=dict)
    codes: list[str] = field(default_factory=list)
    whereabouts: Whereabouts | None = None


class BoardFile:
    """Each method is one transaction, and raises a UserError if the file can't be used."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = path
        self._clock = clock
        self._page = secrets.token_hex(4)

    @classmethod
    def prepared(cls, path: Path) -> Self:
        """The board at this path, made if it is new. Any other kind of file is left as it is."""
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        board = cls(path.resolve())
        with board._with_clear_errors() as database:
            kind, version, soundness, tables = database.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version, pragma_quick_check"
            ).fetchone()
            if not (kind or tables):
                database.executescript(_TABLES)
            elif kind != _APPLICATION or soundness != "ok":
                raise UserError("board.damaged", file=path)
            elif version > _VERSION:
                raise UserError("board.newer", file=path)
            database.execute("PRAGMA journal_mode = WAL")  # So that readers never wait.
        return board

    def close(self) -> None:
        self._database.close()

    def copy_of(self, player: Player) -> PlayersCopy:
        with self._transaction("DEFERRED") as database:
            rows = database.execute(
                "SELECT name, text FROM records WHERE member = ?", [player.number]
            )
            return PlayersCopy(dict(rows), self._erasure(player.number))

    def write(self, whose: Player | str, report: Report) -> None:
        """Store a report on a player, or on a guest, who is known by their device's number."""
        now = int(self._clock())
        with self._transaction() as database:
            member = whose.number if isinstance(whose, Player) else self._guest(whose)
            if self._erasure(member) not in (None, report.erasure):
                return  # It is from before the teacher erased them.
            database.executemany(
                "REPLACE INTO records VALUES (?, ?, ?)",
                [(member, *record) for record in report.records.items()],
            )
            for code in report.codes:
                self._add_result(member, code, now)
            if report.whereabouts:
                self._move(member, report.whereabouts, now)

    def read(self) -> ClassBoard:
        now = int(self._clock())
        with self._transaction("DEFERRED") as database:
            places = database.execute("SELECT member, destination, standing, at FROM whereabouts")
            results = database.execute("SELECT member, code, at FROM results ORDER BY id")
            return ClassBoard(
                {
                    Member(member): Whereabouts(destination, _run_status(standing), now - at)
                    for member, destination, standing, at in places
                },
                [BoardResult(Member(member), code, now - at) for member, code, at in results],
            )

    def erase(self, member: Member | None) -> None:
        """Erase one member, or else everyone. A new mark tells each device to erase its copy."""
        players = PLAYERS if member is None else filter(None, [member.player])
        mark = json.dumps(secrets.token_hex(4))
        with self._transaction() as database:
            for table in ("results", "records", "whereabouts"):
                database.execute(
                    f"DELETE FROM {table} WHERE member = coalesce(?, member)",
                    [member and member.number],
                )
            if member is None:
                database.execute("DELETE FROM guests")
            database.executemany(
                "REPLACE INTO erasures VALUES (?, ?)", [(each.number, mark) for each in players]
            )
        with self._with_clear_errors() as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # Or the log would still hold it.

    def _add_result(self, member: int, code: str, now: int) -> None:
        self._database.execute("INSERT INTO results VALUES (NULL, ?, ?, ?)", [member, code, now])
        self._database.execute(
            "DELETE FROM results WHERE id IN"
            " (SELECT id FROM results WHERE member = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            [member, MAX_RESULTS],
        )

    def _move(self, member: int, whereabouts: Whereabouts, now: int) -> None:
        if not whereabouts.destination:
            # Only the page that set a child's position clears it: they may be on another by now.
            self._database.execute(
                "UPDATE whereabouts SET destination = '', standing = NULL"
                " WHERE member = ? AND page = ?",
                [member, self._page],
            )
            return
        standing = whereabouts.run and json.dumps(vars(whereabouts.run), default=sorted)
        self._database.execute(
            "REPLACE INTO whereabouts VALUES (?, ?, ?, ?, ?)",
            [member, self._page, whereabouts.destination, standing, now],
        )

    def _guest(self, device: str) -> int:
        self._database.execute(
            "INSERT OR IGNORE INTO guests (device)"
            " SELECT ? WHERE (SELECT coalesce(max(id), 0) FROM guests) < ?",
            [device, MAX_GUESTS],
        )
        row = self._database.execute("SELECT id FROM guests WHERE device = ?", [device]).fetchone()
        return len(PLAYERS) + (row[0] if row else MAX_GUESTS)

    def _erasure(self, member: int) -> str | None:
        marks = self._database.execute("SELECT mark FROM erasures WHERE member = ?", [member])
        return next((str(mark) for (mark,) in marks), None)

    @cached_property
    def _database(self) -> sqlite3.Connection:
        # Only `prepared` makes a file. A kernel's messages may come on any of its threads.
        database = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?mode=rw",
            _WAIT,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        database.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
        return database

    @contextmanager
    def _transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        with self._with_clear_errors() as database, database:
            database.execute(f"BEGIN {kind}")
            yield database

    @contextmanager
    def _with_clear_errors(self) -> Iterator[sqlite3.Connection]:
        try:
            yield self._database
        except sqlite3.OperationalError as error:
            raise UserError("board.unusable", file=self.path, cause=str(error)) from None
        except sqlite3.DatabaseError:
            raise UserError("board.damaged", file=self.path) from None


def _run_status(text: str | None) -> RunStatus | None:
    if text is None:
        return None
    saved = json.loads(text)
    return RunStatus(**saved | {"mistakes": frozenset(map(Mistake, saved["mistakes"]))})
