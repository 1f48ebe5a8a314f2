"""Text in a PDF: which font has each letter, and the order in which letters are drawn.

Western letters use the PDF's standard fonts. FiraGO is embedded for other Latin letters, Cyrillic,
Greek, Hebrew, Arabic and more. Chinese, Japanese and Korean use the reader's own fonts.
"""

import re
import unicodedata
from functools import cache
from io import BytesIO
from itertools import groupby

from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from clockwidget.core.checks import quoted
from clockwidget.core.errors import UserError
from clockwidget.drawing.direction import runs_right_to_left

# Each is for the letters that its encoding has.
_READERS_FONTS = {
    "gbk": "STSong-Light",
    "shift_jis": "HeiseiMin-W3",
    "euc_kr": "HYSMyeongJo-Medium",
}
# FiraGO has these scripts, but their letters must be joined and reordered in ways that this can't.
_NEEDS_SHAPING = ("DEVANAGARI", "THAI")
_HEBREW_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]")
# A line may end after a space, or after a Chinese or Japanese letter and any punctuation.
_SQUARE = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[“（]?(?:[{_SQUARE}]|[^ {_SQUARE}]+)[，。！？：；、”）]* ?")


def runs(text: str, standard_font: str) -> list[tuple[str, str]]:
    """The text from left to right, in pieces, each with its font."""
    # The standard fonts have no minus sign, nor French's narrow space.
    text = text.replace("−", "–").replace("\u202f", "\u00a0")
    # Marks aren't placed on their letters, so accents are joined and optional vowels are left out.
    text = _HEBREW_POINTS.sub("", unicodedata.normalize("NFC", text))
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")  # Invisible.
    for letter in text:
        if not can_print(letter):  # It would come out as a black square.
            raise UserError("print.letter", letter=quoted(letter), value=quoted(text))
    if all(map(_is_western, text)):
        return [(text, standard_font)]
    pieces = groupby(_in_drawing_order(text), _font_for)
    return [("".join(letters), font or standard_font) for font, letters in pieces]


def text_width(text: str, standard_font: str, size: float) -> float:
    return sum(stringWidth(piece, font, size) for piece, font in runs(text, standard_font))


def wrapped(text: str, size: float, width: float) -> list[str]:
    """The lines into which plain text of this size breaks."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(re.sub(r"[ \t\r]+", " ", paragraph).strip()):
            if line and text_width((line + word).rstrip(), "Helvetica", size) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines += [line] * bool(line)
    return lines


def can_print(letter: str) -> bool:
    return _is_western(letter) or _font_for(letter) is not None


def _is_western(letter: str) -> bool:
    return bool(letter.encode("cp1252", "ignore"))


@cache
def _font_for(letter: str) -> str | None:
    is_there = ord(letter) in _wide_font().face.charToGlyph
    if is_there and not unicodedata.name(letter, "").startswith(_NEEDS_SHAPING):
        return str(_wide_font().fontName)
    for encoding, name in _READERS_FONTS.items():
        if not _is_western(letter) and letter.encode(encoding, "ignore"):
            registerFont(UnicodeCIDFont(name))
            return name
    return None


@cache
def _wide_font() -> TTFont:
    import pymupdf_fonts  # It is slow to load, and most pages don't need it.

    font = TTFont("FiraGO", BytesIO(pymupdf_fonts.myfont("figo")))
    registerFont(font)
    return font


def _in_drawing_order(text: str) -> str:
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return text
    from arabic_reshaper import ArabicReshaper
    from bidi.algorithm import get_display

    # FiraGO has no glyph for a letter's isolated form, or for any ligature but lam with alef.
    joining = {"use_unshaped_instead_of_isolated": True, "ARABIC LIGATURE ALLAH": False}
    return str(
        get_display(
            ArabicReshaper(joining).reshape(text), base_dir="R" if runs_right_to_left(text) else "L"
        )
    )
