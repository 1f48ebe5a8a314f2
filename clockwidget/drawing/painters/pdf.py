"""Pictures as the pages of a vector PDF."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from clockwidget.drawing.painters.pdf_text import runs, text_width
from clockwidget.drawing.shapes import (
    BASELINE,
    Box,
    Circle,
    Group,
    Label,
    Path,
    Photo,
    Picture,
    Shape,
    segments,
)

_ROUND = 1
_NON_ZERO = 1  # The fill rule that a canvas and SVG use.
_ANCHORS = {"left": 0, "center": 0.5, "right": 1}


def pdf(pages: Sequence[Picture], title: str, lang: str) -> bytes:
    """One page for each picture, in points. The same pages give the same bytes."""
    file = BytesIO()
    canvas = Canvas(file, invariant=True, pageCompression=True, lang=lang)
    canvas.setTitle(title)
    canvas.setAuthor("clockwidget")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.transform(1, 0, 0, -1, page.width / 2, page.height / 2)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        _draw(canvas, Group(page.shapes))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if isinstance(shape, Group):
        canvas.translate(shape.x, shape.y)
        canvas.rotate(shape.angle)
        canvas.scale(shape.scale, shape.scale)
        for member in shape.shapes:
            _draw(canvas, member)
    elif isinstance(shape, Label):
        _write(canvas, shape)
    elif isinstance(shape, Photo):
        canvas.scale(1, -1)
        across, down = shape.across, shape.down
        canvas.drawImage(ImageReader(BytesIO(shape.jpeg)), -across / 2, -down / 2, across, down)
    else:
        if shape.fill:
            canvas.setFillColor(HexColor(shape.fill, hasAlpha=len(shape.fill) > 7))
        if shape.stroke:
            canvas.setStrokeColor(HexColor(shape.stroke, hasAlpha=len(shape.stroke) > 7))
            canvas.setLineWidth(shape.stroke_width)
        outline = _outline(canvas.beginPath(), shape)
        canvas.drawPath(outline, bool(shape.stroke), bool(shape.fill), _NON_ZERO)
    canvas.restoreState()


def _write(canvas: Canvas, label: Label) -> None:
    font = "Times-Bold" if label.serif else "Helvetica-Bold" if label.bold else "Helvetica"
    width = text_width(label.text, font, label.size)
    squeeze = label.fit / width if label.fit and width > label.fit else 1
    canvas.transform(squeeze, 0, 0, -1, label.x, label.y + label.size * BASELINE)
    canvas.setFillColor(HexColor(label.fill))
    x = -width * _ANCHORS[label.align]
    for piece, its_font in runs(label.text, font):
        canvas.setFont(its_font, label.size)
        canvas.drawString(x, 0, piece)
        x += stringWidth(piece, its_font, label.size)


def _outline(path: PDFPathObject, shape: Circle | Box | Path) -> PDFPathObject:
    if isinstance(shape, Circle):
        path.circle(shape.x, shape.y, shape.radius)
    elif isinstance(shape, Box):
        left, top = shape.x - shape.across / 2, shape.y - shape.down / 2
        path.roundRect(left, top, shape.across, shape.down, shape.radius)
    else:
        pen: tuple[float, ...] = (0, 0)
        for command, numbers in segments(shape.data):
            if command == "Q":  # PDF has only cubic curves.
                bend, end = numbers[:2], numbers[2:]
                handles = ((tip[i] + 2 * bend[i]) / 3 for tip in (pen, end) for i in (0, 1))
                command, numbers = "C", (*handles, *end)
            getattr(path, {"M": "moveTo", "L": "lineTo", "C": "curveTo", "Z": "close"}[command])(
                *numbers
            )
            pen = numbers[-2:]
    return path
