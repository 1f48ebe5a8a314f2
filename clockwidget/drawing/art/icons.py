"""Line icons on a 24 by 24 grid, as path data."""

from clockwidget.drawing.shapes import Group, Path, arc, polar, polygon, ring

_SPEAKER = "M3 9.5L7 9.5L12 5L12 19L7 14.5L3 14.5Z"
_STAR = polygon(
    (12 + x, 12.8 + y) for x, y in (polar(5 if i % 2 else 10.2, i * 36) for i in range(10))
)
_GEAR = polygon(
    (12 + x, 12 + y)
    for tooth in range(0, 360, 60)
    for x, y in (polar(r, tooth + a) for r, a in ((7, -20), (9.8, -11), (9.8, 11), (7, 20)))
)

ICONS = {
    "back": "M19 12L5 12M11 6L5 12L11 18",
    "bin": "M4 7L20 7M9 7L9 4L15 4L15 7M6 7L7 21L17 21L18 7M10 11L10 17M14 11L14 17",
    "book": "M12 7Q8 4 3 5.5L3 18Q8 16.5 12 19.5Q16 16.5 21 18L21 5.5Q16 4 12 7L12 19.5",
    "cards": "M9 4L20 4L20 19L9 19ZM6 7L3 8L6.5 21L14 19",
    "chart": "M4 4L4 20L21 20M9 16L9 11M13.5 16L13.5 6M18 16L18 13",
    "check": "M4.5 12.5L10 18L19.5 6.5",
    "clock": ring(12, 12, 9) + "M12 6.5L12 12L15.5 14",
    "close": "M6 6L18 18M18 6L6 18",
    "code": "M8 6.5L2.5 12L8 17.5M16 6.5L21.5 12L16 17.5M13.5 4.5L10.5 19.5",
    "copy": "M9 9L20 9L20 21L9 21ZM5 15L4 15L4 3L15 3L15 5",
    "crown": "M4 18L3 7L8.5 11.5L12 4.5L15.5 11.5L21 7L20 18Z",
    "dice": "M4 4L20 4L20 20L4 20Z"
    + ring(8.5, 8.5, 0.5)
    + ring(12, 12, 0.5)
    + ring(15.5, 15.5, 0.5),
    "download": "M12 3L12 15M7 10.5L12 15.5L17 10.5M4 20L20 20",
    "thumb-down": "M7 14L3 14L3 4L7 4ZM7 14L11.5 21.5Q15 21.5 13.5 15L19 15Q21.5 14.5 21 12L19.5 6Q19 4 17 4L7 4",
    "thumb-up": "M7 10L3 10L3 20L7 20ZM7 10L11.5 2.5Q15 2.5 13.5 9L19 9Q21.5 9.5 21 12L19.5 18Q19 20 17 20L7 20",
    "drag": "M3 12L21 12M12 3L12 21M9 6L12 3L15 6M9 18L12 21L15 18M6 9L3 12L6 15M18 9L21 12L18 15",
    "erase": "M8.5 5L21 5L21 19L8.5 19L2.5 12ZM11.5 9L17.5 15M17.5 9L11.5 15",
    "eye": "M2 12Q12 0 22 12Q12 24 2 12Z" + ring(12, 12, 2.6),
    "flag": "M6 21L6 3.5L19 8L6 12.5",
    "fullscreen": "M4 9L4 4L9 4M15 4L20 4L20 9M20 15L20 20L15 20M9 20L4 20L4 15",
    "help": "M7.5 8.5C7.5 2.5 16.5 2.5 16.5 8.3C16.5 12 12 11.5 12 15.5" + ring(12, 20, 0.4),
    "hint": arc(6.2, -140, 140, 12, 9) + "L15 17L9 17ZM10 21L14 21",
    "home": "M3 11.5L12 3.5L21 11.5M5.5 10L5.5 20L10 20L10 14L14 14L14 20L18.5 20L18.5 10",
    "hour-hand": "M10.5 20L10.5 14L7.5 14L12 8L16.5 14L13.5 14L13.5 20Z",
    "hourglass": "M6 3L18 3M6 21L18 21M7.5 3Q7.5 9 12 12Q16.5 15 16.5 21M16.5 3Q16.5 9 12 12Q7.5 15 7.5 21",
    "key": ring(7.5, 15.5, 4.3) + "M10.8 12.3L20 3.5M16.5 7L19.5 10",
    "list": "M9 6L20 6M9 12L20 12M9 18L20 18M4 6L4.5 6M4 12L4.5 12M4 18L4.5 18",
    "link": "M9.5 14.5L14.5 9.5M11 7L13 5C17 1.5 22.5 7 19 11L17 13M13 17L11 19C7 22.5 1.5 17 5 13L7 11",
    "minus": "M5 12L19 12",
    "minute-hand": "M11.3 22L12 1.5L12.7 22Z",
    "muted": _SPEAKER + "M16 9L22 15M22 9L16 15",
    "new-tab": "M10 5L4 5L4 20L19 20L19 14M14 3.5L20.5 3.5L20.5 10M20.5 3.5L11.5 12.5",
    "next": "M5 12L19 12M13 6L19 12L13 18",
    "pause": "M8.5 5L8.5 19M15.5 5L15.5 19",
    "play": "M7 4.5L19 12L7 19.5Z",
    "plus": "M5 12L19 12M12 5L12 19",
    "print": "M7 8L7 3L17 3L17 8M7 17L3 17L3 8L21 8L21 17L17 17M7 13L17 13L17 21L7 21Z",
    "restart": arc(8, 70, 405, 12, 12.5) + "M19 2.5L18.2 7.3L13.5 7",
    "say": "M4 4L20 4L20 16L11 16L6.5 20.5L6.5 16L4 16ZM10.5 7.5L14.5 10L10.5 12.5Z",
    "send": "M21 3L3 10.5L10.5 13.5L13.5 21ZM21 3L10.5 13.5",
    "settings": _GEAR + ring(12, 12, 2.7),
    "sound": _SPEAKER + "M15.5 9Q18 12 15.5 15M18.5 6Q23.5 12 18.5 18",
    "speed": "M4 6L11 12L4 18ZM13 6L20 12L13 18Z",
    "star": _STAR,
    "step": "M5 5.5L15 12L5 18.5ZM19 5L19 19",
    "tap": "M9 14L9 5C9 2.5 12.5 2.5 12.5 5L12.5 10L19 11.5Q20.5 16 18 21L10 21L4.5 14.5Q6 11.5 9 14",
    "trophy": "M7 4L17 4L17 9C17 16 7 16 7 9ZM7 6L3.5 6Q3.5 11 7.5 11.5M17 6L20.5 6Q20.5 11 16.5 11.5M12 14.5L12 20M8 20L16 20",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9L14 9C22 9 22 20 14 20L9 20",
    "speech": "M5 3.5L19 3.5Q21.5 3.5 21.5 6L21.5 15Q21.5 17.5 19 17.5L11 17.5L6.5 21.5L6.5 17.5L5 17.5Q2.5 17.5 2.5 15L2.5 6Q2.5 3.5 5 3.5ZM7.5 10.8L12 7L16.5 10.8M9 10L9 14L15 14L15 10",
    "tablet": "M6.5 2.5L17.5 2.5Q19.5 2.5 19.5 4.5L19.5 19.5Q19.5 21.5 17.5 21.5L6.5 21.5Q4.5 21.5 4.5 19.5L4.5 4.5Q4.5 2.5 6.5 2.5ZM11 18L13 18",
    "sad-tablet": "M6.5 2.5L17.5 2.5Q19.5 2.5 19.5 4.5L19.5 19.5Q19.5 21.5 17.5 21.5L6.5 21.5Q4.5 21.5 4.5 19.5L4.5 4.5Q4.5 2.5 6.5 2.5ZM9.3 8.5L9.3 9.5M14.7 8.5L14.7 9.5M9 15.5Q12 12.5 15 15.5",
    "unplugged": "M3 9Q12 1.5 21 9M6.5 13Q12 8.5 17.5 13M4 3L20 21" + ring(12, 18, 0.7),
}


def icon_shape(
    name: str, x: float, y: float, *, size: float, colour: str, stroke_width: float = 2
) -> Group:
    """An icon as part of a picture, with its middle at (x, y)."""
    path = Path(ICONS[name], stroke=colour, stroke_width=stroke_width)
    return Group((path,), x - size / 2, y - size / 2, scale=size / 24)
