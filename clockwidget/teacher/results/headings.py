"""What a column's heading suggests that it holds. columns.py weighs this against its cells."""

import re
from collections.abc import Iterable

from clockwidget.core.codes import MAX_TEXT
from clockwidget.language.catalogue import in_every_language
from clockwidget.language.prose import plain


def _any(kind: str) -> str:
    """A pattern for every language's words of one kind."""
    return f"(?:{'|'.join(in_every_language(f'headings.{kind}'))})"


def _whole(pattern: str) -> re.Pattern[str]:
    """Only Latin words need a gap round them. Arabic joins its article on, and Chinese has none."""
    return re.compile(rf"(?<![a-z\d])(?:{pattern})(?![a-z\d])")


_CODE, _OTHER_CODE = _whole(_any("code")), _whole(_any("other_code"))
_CHILD, _NAME = _whole(_any("child")), _whole(_any("name"))
# Headings that identify a pupil, best first, since a form may ask for both a name and a seat.
_PUPIL = (
    re.compile(f"(?=.*{_CHILD.pattern}).*{_NAME.pattern}"),
    _NAME,
    _whole(f"{_any('child')}|{_any('who')}"),
    _whole(_any("number")),
)
_FIRST_NAME = _whole(_any("first_name"))
_FAMILY_NAME, _SOMEONE_ELSE = _whole(_any("family_name")), _whole(_any("someone_else"))
# "Class name" does not head a column of pupils, but "Name and class" does.
_THING = _whole(_any("thing"))
_NAME_OF_A_THING = _whole(
    rf"{_any('thing')}{_any('after_a_thing')}|{_any('before_a_thing')} (\w+ |l['’])?{_any('thing')}"
)
_CLASS, _SEAT = _whole(_any("class")), _whole(_any("seat"))

# The two worst values of `pupil_rank`.
UNKNOWN = len(_PUPIL)
SOMEONE_ELSE = UNKNOWN + 1


def suggests_codes(heading: str) -> bool:
    words = _words(heading)
    return bool(_CODE.search(words)) and not _OTHER_CODE.search(words)


def pupil_rank(heading: str) -> int:
    """How surely a heading's column identifies the pupil. 0 is the surest."""
    words = _words(heading)
    rank = next((rank for rank, pattern in enumerate(_PUPIL) if pattern.search(words)), UNKNOWN)
    is_a_thing = _NAME_OF_A_THING.search(words) or (rank == UNKNOWN and _THING.search(words))
    return SOMEONE_ELSE if is_a_thing or _SOMEONE_ELSE.search(words) else rank


def is_a_class(heading: str) -> bool:
    return pupil_rank(heading) >= UNKNOWN and bool(_CLASS.search(_words(heading)))


def is_a_seat(heading: str) -> bool:
    return bool(_SEAT.search(_words(heading)))


def is_a_family_name(heading: str, beside: Iterable[str] = ()) -> bool:
    """A plain "Name" is one too, if a heading `beside` it is for the first name."""
    words = _words(heading)
    has_first_names = any(_FIRST_NAME.fullmatch(_words(other)) for other in beside)
    is_plain = _NAME.fullmatch(words) and not _FIRST_NAME.fullmatch(words)
    return bool(_FAMILY_NAME.search(words) or (has_first_names and is_plain))


def _words(heading: str) -> str:
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading[:MAX_TEXT]))
