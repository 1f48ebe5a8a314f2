"""When each row of a table was sent, from the dates that forms and spreadsheets write."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

SECONDS_IN_A_DAY = 86_400
_DATE = re.compile(
    r"(?<![\w-])(\d{4}|\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d?)(?![\d-])"
    r"(?:[ T,]+(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.? ?m\b\.?)?"
    r"(?: ?(?:GMT|UTC)(?:[+-][\d:]+)?)?)?",
    re.ASCII | re.IGNORECASE,
)


class Sent(NamedTuple):
    moment: int  # Seconds, which put the rows of one table in order.
    has_time: bool
    day: int | None  # None if the table doesn't show whether the day or the month comes first.

    def is_another_day(self, other: "Sent") -> bool:
        return self.moment // SECONDS_IN_A_DAY != other.moment // SECONDS_IN_A_DAY


def times_sent(rows: Sequence[Sequence[str]]) -> list[Sent | None]:
    """Each row's first date. 3/2/26 is read both ways, and is used only where the two agree."""
    found = [next(filter(None, map(_DATE.search, cells)), None) for cells in rows]
    dated = list(filter(None, found))
    both = ([_moment(each, day_first=way) for each in dated] for way in (True, False))
    readings = [[*filter(None, moments)] for moments in both if all(moments)]
    if not readings or _order(readings[0]) != _order(readings[-1]):
        return [None] * len(rows)
    sent = (
        Sent(one, bool(match[4]), one // SECONDS_IN_A_DAY if one == other else None)
        for match, one, other in zip(dated, readings[0], readings[-1], strict=True)
    )
    return [next(sent) if match else None for match in found]


def without_dates(text: str) -> str:
    """A typed line may have a name after its date. A form's cell has only a time zone there."""
    rest = _DATE.sub("", text)
    return "" if rest != text and re.fullmatch(r"[\s.]*[A-Z]{1,5}([+-][\d:]+)?", rest) else rest


def iso_date(day: int) -> str:
    return (date(1970, 1, 1) + timedelta(day)).isoformat()


def _moment(match: re.Match[str], *, day_first: bool) -> int | None:
    first, second, third, hour, minute, seconds = (int(n or 0) for n in match.groups()[:6])
    if len(match[1]) == 4:
        year, month, day = first, second, third
    else:
        year = third if third > 99 else 2000 + third
        month, day = (second, first) if day_first else (first, second)
    if match[7]:
        hour = hour % 12 + 12 * (match[7].lower() == "p")
    try:
        moment = int(datetime(year, month, day, hour, minute, seconds, tzinfo=UTC).timestamp())
    except ValueError:
        return None
    return moment if 2000 <= year < 2200 else None


def _order(moments: list[int]) -> list[int]:
    return sorted(range(len(moments)), key=moments.__getitem__)
