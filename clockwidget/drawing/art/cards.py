"""Playing cards: the large one in hand, and the small ones on the table."""

from functools import cache

from clockwidget.core.pictures import OwnPicture
from clockwidget.drawing import theme
from clockwidget.drawing.art.courts import portrait
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.art.marks import crown
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Path, Photo, Picture, Point, Shape
from clockwidget.engine.cards import KING, Card

WIDTH, HEIGHT = 352, 488
FIT = WIDTH - 44  # The room across a card for what is printed on it.
FIT_DOWN = HEIGHT - 56
SMALL = 0.25  # The scale of a card on the table.
STRIP = 38  # How much of a small face shows from under the face-down cards.

_SUIT_PATHS = {
    "H": "M0 46C-14 28 -48 8 -48 -18C-48 -48 -8 -52 0 -22C8 -52 48 -48 48 -18C48 8 14 28 0 46Z",
    "D": "M0 -50Q17 -22 39 0Q17 22 0 50Q-17 22 -39 0Q-17 -22 0 -50Z",
    "S": "M0 -50C14 -30 45 -14 45 10C45 36 14 38 5 20Q7 40 18 48L-18 48Q-7 40 -5 20"
    "C-14 38 -45 36 -45 10C-45 -14 -14 -30 0 -50Z",
    "C": "M-11 -8C-44 -62 44 -62 11 -8C58 -30 62 54 5 20Q7 40 18 48L-18 48Q-7 40 -5 20"
    "C-62 54 -58 -30 -11 -8Z",
}
_INDEXES = {1: "A", 11: "J", 12: "Q", 13: "K"}
_COLUMN, _ROW = 62, 150
_SIDES: dict[int, list[Point]] = {
    2: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    3: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)],
}
_PIPS: dict[int, list[Point]] = {
    2: [(0, -0.8), (0, 0.8)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _SIDES[2],
    5: [*_SIDES[2], (0, 0)],
    6: _SIDES[3],
    7: [*_SIDES[3], (0, -0.5)],
    8: [*_SIDES[3], (0, -0.5), (0, 0.5)],
    9: [*_SIDES[4], (0, 0)],
    10: [*_SIDES[4], (0, -2 / 3), (0, 2 / 3)],
}


def blank_card(*shapes: Shape, width: int = WIDTH) -> Picture:
    """A large card with these shapes on it."""
    return Picture(
        width + 16,
        HEIGHT + 24,
        (
            Box(2, 7, width, HEIGHT, radius=28, fill=theme.SHADOW),
            Box(
                0, 0, width, HEIGHT, radius=28, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=3
            ),
            *shapes,
        ),
        close_up=True,
    )


def photo_shapes(picture: OwnPicture) -> tuple[Shape, ...]:
    """A teacher's own picture, as large as fits on a card."""
    scale = min(FIT / picture.width, FIT_DOWN / picture.height)
    return (Photo(round(picture.width * scale, 1), round(picture.height * scale, 1), picture.jpeg),)


def shrunk(card: Picture) -> Picture:
    return Picture(card.width * SMALL, card.height * SMALL, (card.at(0, 0, SMALL),))


EMPTY_HAND = Picture(
    WIDTH + 16,
    HEIGHT + 24,
    (Box(0, 0, WIDTH, HEIGHT, radius=28, fill="#a9713a1f", stroke="#a9713a66", stroke_width=4),),
    close_up=True,
)


@cache
def large_face(card: Card) -> Picture:
    return blank_card(*face_shapes(card))


def face_shapes(card: Card) -> tuple[Shape, ...]:
    colour = _colour(card)
    corner: list[Shape] = [
        Label(_index(card), -134, -196, size=70, fill=colour, fit=66),
        _pip(card, -134, -140, 0.4),
    ]
    art: list[Shape]
    if card.rank == 1:
        art = [
            Circle(0, -6, 104, fill=theme.CREAM, stroke=theme.GOLD, stroke_width=5),
            _pip(card, 0, -6, 1.4),
        ]
    elif card.rank in _PIPS:
        size = 0.86 if card.rank < 7 else 0.7
        art = [_pip(card, x * _COLUMN, round(y * _ROW) + 8, size) for x, y in _PIPS[card.rank]]
    else:
        art = [Group(portrait(card), 24, -8)]
    return (*art, *corner, *_pile_badge(card))


@cache
def small_face(card: Card) -> Picture:
    return small_card(_index(card), _colour(card), _pip(card, 0, 0, 1))


def small_card(index: str, colour: str, emblem: Shape, *, serif: bool = False) -> Picture:
    """A card on the table. Its index sits in the strip that shows when it is tucked under."""
    left = (STRIP - WIDTH * SMALL) / 2
    card = shrunk(blank_card())
    shapes = (
        Label(index, left, -36, size=35, fill=colour, fit=STRIP - 5, serif=serif),
        Group((emblem,), left, -3, scale=0.24),
        Group((emblem,), 17, 29, scale=0.42),
    )
    return Picture(card.width, card.height, card.shapes + shapes)


def placed_card(card: Card, *, numbered: bool = True) -> Picture:
    """A lesson's card on its pile. Its corner has no number unless the dial has them too."""
    if card.rank == KING:
        return small_card("", theme.INK, crown(70).at(0, 0))
    emblem = icon_shape("clock", 0, 0, size=110, colour=theme.WOOD_DARK, stroke_width=2.4)
    return small_card(str(card.rank) if numbered else "", theme.INK, emblem)


def _pile_badge(card: Card) -> tuple[Shape, ...]:
    """Ace and the courts say where they go, for a child who doesn't know cards."""
    if card.rank not in _INDEXES:
        return ()
    x, y = 112, 180
    disc = Circle(x, y, 46, fill=theme.CREAM, stroke=theme.WOOD_DARK, stroke_width=6)
    if card.rank == KING:
        return disc, icon_shape("crown", x, y, size=54, colour=theme.INK, stroke_width=2.4)
    return disc, Label(str(card.rank), x, y, size=54, fill=theme.INK, fit=66)


def _pip(card: Card, x: float, y: float, scale: float) -> Shape:
    return Group((Path(_SUIT_PATHS[card.suit], fill=_colour(card)),), x, y, scale=scale)


def _index(card: Card) -> str:
    return _INDEXES.get(card.rank, str(card.rank))


def _colour(card: Card) -> str:
    return theme.RED if card.suit in "HD" else theme.INK
