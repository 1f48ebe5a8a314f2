"""What a column's heading suggests that it holds. columns.py weighs this against its cells."""

import re

from clockwidget.core.codes import MAX_TEXT
from clockwidget.language.prose import plain

_CODE = re.compile(r"\b(codes?|codigos?|results?|resultados?)\b")
_OTHER_CODE = re.compile(r"\b(class|clase|zip|post|postal|school)\b")
_CHILD = r"pupils?|students?|child|learner|alumn[oa]s?|estudiantes?|nin[oa]|hij[oa]"
_NAME = r"(first|last|sur|full|fore)?names?|last initials?|nombres?|apellidos?"
# Headings that identify a pupil, best first, since a form may ask for both a name and a seat.
_PUPIL = (
    re.compile(rf"(?=.*\b({_CHILD})\b).*\b({_NAME})\b"),
    re.compile(rf"\b({_NAME})\b"),
    re.compile(rf"\b({_CHILD}|initials|iniciales|who|quien)\b"),
    re.compile(r"\b(seat|asiento|puesto|player|jugador|number|numero)\b"),
)
_FAMILY_NAME = re.compile(r"\b((last|family) ?name|last initials?|surname|apellidos?)\b")
_SOMEONE_ELSE = re.compile(
    r"\b(teacher|parent|carer|guardian|user|e-?mail|score|points|feedback"
    r"|maestr|docente|profesor|padre|madre|tutor|usuario|correo|punt|comentario)"
)
# "Class name" does not head a column of pupils, but "Name and class" does.
_THING = r"\b(class|lesson|school|clase|leccion)\w*"
_NAME_OF_A_THING = re.compile(
    rf"{_THING}(['’]s)? (names?|number)|\b(name of|nombre de|numero de) (\w+ )?{_THING}"
)

_CLASS = re.compile(r"\b(class|classroom|homeroom|clase|aula|grupo)\b")
_SEAT = re.compile(r"\b(seat|register|roll|asiento|puesto|de lista)\b")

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
    is_a_thing = _NAME_OF_A_THING.search(words) or (rank == UNKNOWN and re.search(_THING, words))
    return SOMEONE_ELSE if is_a_thing or _SOMEONE_ELSE.search(words) else rank


def is_a_class(heading: str) -> bool:
    return pupil_rank(heading) >= UNKNOWN and bool(_CLASS.search(_words(heading)))


def is_a_seat(heading: str) -> bool:
    return bool(_SEAT.search(_words(heading)))


def is_a_family_name(heading: str) -> bool:
    return bool(_FAMILY_NAME.search(_words(heading)))


def _words(heading: str) -> str:
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading[:MAX_TEXT]))
