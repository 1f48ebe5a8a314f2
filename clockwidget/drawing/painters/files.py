"""A picture as a PNG, SVG or PDF file."""

import io
from pathlib import Path

from clockwidget.core.checks import quoted
from clockwidget.core.errors import UserError
from clockwidget.drawing.painters.svg import svg
from clockwidget.drawing.shapes import Picture

MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml", "pdf": "application/pdf"}
_PIXELS = 1200  # Across a PNG, which is enough to be sharp on a whole slide.
_POINTS = 400


def picture_file(picture: Picture, description: str, file_type: str, lang: str) -> bytes:
    """The bytes of a picture's file. It has no background, so that it suits any slide."""
    if file_type == "svg":
        return svg(picture, description, _PIXELS // 2).encode()
    # ReportLab and PDFium are slow to load, so they are imported only when needed.
    from clockwidget.drawing.painters.pdf import pdf

    scale = _POINTS / picture.width
    page = Picture(_POINTS, picture.height * scale, (picture.at(0, 0, scale),))
    content = pdf([page], description, lang)
    if file_type == "pdf":
        return content
    from pypdfium2 import PdfDocument

    with PdfDocument(content) as document:
        image = document[0].render(_PIXELS / _POINTS, fill_color=(255, 255, 255, 0)).to_pil()
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def save_picture(picture: Picture, description: str, path: str | Path, lang: str = "en") -> None:
    """Write a picture to a file, whose type is chosen by its name's ending."""
    file = Path(path).expanduser()
    file_type = file.suffix.lower().removeprefix(".")
    if file_type not in MEDIA_TYPES:
        raise UserError("picture.ending", value=quoted(file.name))
    file.write_bytes(picture_file(picture, description, file_type, lang))
