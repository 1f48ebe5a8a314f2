"""Reading and writing the board's file.

It has no write-ahead log, so the file alone is always the whole board, and it works on a share.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Self

from clockwidget.core.errors import UserError
from clockwidget.learner.classes import NO_NAME, Child, SchoolClass
from clockwidget.learner.players import PLAYERS
from clockwidget.learner.run_status import RunStatus
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.board import tables
from clockwidget.teacher.board.model import (
    BoardResult,
    ChildsCopy,
    ClassBoard,
    Erasure,
    Member,
    Report,
    Whereabouts,
)
from clockwidget.teacher.results.dates import SECONDS_IN_A_DAY

MAX_GUESTS = 1_000
MAX_RESULTS = 1_000  # For each member. The oldest then make way.

_WAIT = 2.0  # Seconds, for another kernel to finish its write.
_WAIT_AFTER_TROUBLE = 0.05  # So that a locked file doesn't slow every tap.
_OF_A_MEMBER = "WHERE class = ? AND member = ?"


class BoardFile:
    """Each method is one transaction, and raises a UserError if the file can't be used."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.time, page: str = "") -> None:
        """`page` names the page that reports through this, so that its closing can be noted."""
        self.path = path
        self.page = page or secrets.token_hex(4)
        self._clock = clock
        self._had_trouble = False

    @classmethod
    def prepared(cls, path: Path) -> Self:
        """The board at this path, made if it is new. Any other kind of file is left as it is."""
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        board = cls(path.absolute())
        with board._connection() as database:
            kind, version, soundness, count = database.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version, pragma_quick_check"
            ).fetchone()
            if not (kind or count):
                database.executescript(tables.script_for_a_new_file(secrets.randbits(32)))
            elif kind != tables.APPLICATION or soundness != "ok":
                raise UserError("board.damaged", file=path)
            elif version > tables.VERSION:
                raise UserError("board.newer", file=path)
            elif version == 1:
                database.execute("PRAGMA journal_mode = DELETE")
                database.executescript(tables.script_from_version_1(path))
        board.check()
        return board

    def check(self) -> None:
        """Write something, since a file that can still be read may be losing every report."""
        with self._transaction() as database:
            database.execute("UPDATE board SET checks = checks + 1")

    def copy_of(self, child: Child) -> ChildsCopy:
        """A guest has no copy, and gets only the board's id."""
        whose = child.school_class.key, child.number
        with self._transaction("DEFERRED") as database:
            records = database.execute(f"SELECT name, text FROM records {_OF_A_MEMBER}", whose)
            codes = database.execute(f"SELECT code FROM results {_OF_A_MEMBER} ORDER BY id", whose)
            revisions = database.execute(
                f"SELECT total(count) FROM revisions {_OF_A_MEMBER}", whose
            )
            return ChildsCopy(
                _id(database),
                dict(records),
                [code for (code,) in codes],
                _erasure(database, *whose),
                int(revisions.fetchone()[0]),
            )

    def write(self, whose: Child | str, report: Report) -> None:
        """Store a report on a child, or on a guest, who is known by their device's number."""
        now = int(self._clock())
        with self._transaction() as database:
            member = _member(database, whose)
            if _erasure(database, *member) != report.erasure:
                raise UserError("board.erased_since")
            database.executemany(
                "REPLACE INTO records VALUES (?, ?, ?, ?)",
                [(*member, *record) for record in report.records.items()],
            )
            if report.records:
                database.execute(
                    "INSERT INTO revisions VALUES (?, ?, 1)"
                    " ON CONFLICT (class, member) DO UPDATE SET count = count + 1",
                    member,
                )
            for code in report.withdrawn:
                _withdraw_result(database, member, code)
            for code in report.codes:
                _add_result(database, member, code, now)
            if report.whereabouts:
                self._move(database, member, report.whereabouts, now)

    def page_closed(self) -> None:
        """Only the page that set a child's whereabouts clears them: they may be on another now."""
        with self._transaction() as database:
            database.execute(
                "UPDATE whereabouts SET destination = '', standing = NULL WHERE page = ?",
                [self.page],
            )

    def read(self) -> ClassBoard:
        now = int(self._clock())
        with self._transaction("DEFERRED") as database:
            board_id, names = _id(database), dict(database.execute("SELECT * FROM classes"))
            places = database.execute(
                "SELECT class, member, destination, standing, at, finished FROM whereabouts"
            ).fetchall()
            results = database.execute(
                "SELECT class, member, code, at FROM results ORDER BY id"
            ).fetchall()
            withdrawn = database.execute("SELECT * FROM withdrawn").fetchall()
            marks = database.execute("SELECT class, member, mark FROM erasures").fetchall()

        @cache
        def member(key: str, number: int) -> Member:
            return Member(number, SchoolClass(key, names.get(key, "")))

        return ClassBoard(
            board_id,
            {
                member(key, n): Whereabouts(destination, _run_status(run), now - at, bool(finished))
                for key, n, destination, run, at, finished in places
            },
            [
                BoardResult(member(key, n), code, now - at, at // SECONDS_IN_A_DAY)
                for key, n, code, at in results
            ],
            {(member(key, n), code) for key, n, code in withdrawn},
            {member(key, n): mark for key, n, mark in marks},
        )

    def erase(self, whom: Member | SchoolClass, moment: int) -> None:
        """Erase one member, or a whole class. A new mark tells each device to erase its copy."""
        if isinstance(whom, Member):
            key, number = whom.school_class.key, whom.number
            players = [whom.player] if whom.player else []
        else:
            key, number, players = whom.key, None, list(PLAYERS)
        mark = json.dumps(secrets.token_hex(4))
        with self._transaction() as database:
            for table in ("results", "withdrawn", "records", "whereabouts"):
                database.execute(
                    f"DELETE FROM {table} WHERE class = ? AND member = coalesce(?, member)",
                    [key, number],
                )
            if whom == NO_NAME:
                database.execute("DELETE FROM guests")
            if number is None:
                database.execute("DELETE FROM classes WHERE key = ?", [key])
            database.executemany(
                "REPLACE INTO erasures VALUES (?, ?, ?, ?)",
                [(key, each.number, mark, moment) for each in players],
            )

    def _move(
        self, database: sqlite3.Connection, member: tuple[str, int], to: Whereabouts, now: int
    ) -> None:
        """A child who has finished stays so at the menu, until they begin another run."""
        standing = to.run and json.dumps(vars(to.run), default=sorted)
        was = database.execute(
            f"SELECT finished FROM whereabouts {_OF_A_MEMBER}", member
        ).fetchone()
        finished = to.run.finished if to.run else bool(was and was[0])
        database.execute(
            "REPLACE INTO whereabouts VALUES (?, ?, ?, ?, ?, ?, ?)",
            [*member, self.page, to.destination, standing, now, finished],
        )

    @contextmanager
    def _transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        with self._connection() as database, database:
            database.execute(f"BEGIN {kind}")
            yield database
        self._had_trouble &= kind == "DEFERRED"

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """A new one each time, so that a file that has been moved or mended is noticed."""
        wait = _WAIT_AFTER_TROUBLE if self._had_trouble else _WAIT
        try:
            self.path.stat()  # SQLite would make an empty file.
            with closing(sqlite3.connect(self.path, wait, isolation_level=None)) as database:
                database.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
                yield database
        except (sqlite3.OperationalError, OSError) as error:
            self._had_trouble = True
            cause = error.strerror if isinstance(error, OSError) else str(error)
            raise UserError("board.unusable", file=self.path, cause=cause) from None
        except sqlite3.DatabaseError:
            raise UserError("board.damaged", file=self.path) from None


def _id(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT id FROM board").fetchone()[0])


def _member(database: sqlite3.Connection, whose: Child | str) -> tuple[str, int]:
    """A class's key and a member's number. The board learns of any new class or guest."""
    if isinstance(whose, Child):
        key, name = whose.school_class.key, whose.school_class.name
        database.execute("INSERT OR IGNORE INTO classes VALUES (?, ?)", [key, name])
        return key, whose.number
    database.execute(
        "INSERT OR IGNORE INTO guests (device)"
        " SELECT ? WHERE (SELECT coalesce(max(id), 0) FROM guests) < ?",
        [whose, MAX_GUESTS],
    )
    row = database.execute("SELECT id FROM guests WHERE device = ?", [whose]).fetchone()
    return NO_NAME.key, len(PLAYERS) + (row[0] if row else MAX_GUESTS)


def _erasure(database: sqlite3.Connection, key: str, number: int) -> Erasure | None:
    row = database.execute(
        f"SELECT mark, moment FROM erasures {_OF_A_MEMBER}", [key, number]
    ).fetchone()
    return Erasure(*row) if row else None


def _add_result(database: sqlite3.Connection, member: tuple[str, int], code: str, now: int) -> None:
    if database.execute(
        f"SELECT 1 FROM results {_OF_A_MEMBER} AND code = ?", [*member, code]
    ).fetchone():
        return
    database.execute(f"DELETE FROM withdrawn {_OF_A_MEMBER} AND code = ?", [*member, code])
    database.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, ?)", [*member, code, now])
    database.execute(
        "DELETE FROM results WHERE id IN"
        f" (SELECT id FROM results {_OF_A_MEMBER} ORDER BY id DESC LIMIT -1 OFFSET ?)",
        [*member, MAX_RESULTS],
    )


def _withdraw_result(database: sqlite3.Connection, member: tuple[str, int], code: str) -> None:
    """The code is noted, so that a class book which has copied it lets it go too."""
    that_one = f"FROM results {_OF_A_MEMBER} AND code = ?"
    database.execute(
        f"REPLACE INTO withdrawn SELECT class, member, code {that_one}", [*member, code]
    )
    database.execute(f"DELETE {that_one}", [*member, code])


def _run_status(text: str | None) -> RunStatus | None:
    if text is None:
        return None
    saved = json.loads(text)
    return RunStatus(**saved | {"mistakes": frozenset(map(Mistake, saved["mistakes"]))})
