"""A month's page of a calendar: as buttons on the screen, and as a table on paper."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from clockwidget.clock.months import page_of
from clockwidget.drawing import theme
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Button, Node, Stack, Words, stack
from clockwidget.drawing.shapes import Box, Circle, Label, Point, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.dates import page_title, whole_date
from clockwidget.questions.views.view import Showing

_CELL_WIDTH, _CELL_HEIGHT = 100, 76


def calendar_page(
    month: date,
    showing: Showing,
    cell: Callable[[date], Node],
    *,
    turning: tuple[Button, ...] = (),
    lit_weekday: int | None = None,
) -> Stack:
    """`turning` has the buttons for the page before and the page after, if it can be turned."""
    wording, days = showing.wording, page_of(month, showing.wording.first_weekday)
    title = page_title(month, wording)
    heads = (
        Words(
            _short_weekday(day, wording),
            "weekday lit" if day.isoweekday() == lit_weekday else "weekday",
        )
        for day in days[:7]
    )
    # The days before the first would only be mistaken for this month's.
    made = (cell(day) if day >= month.replace(day=1) else stack("no-day") for day in days)
    cells = (_named_as_it_reads(each) if isinstance(each, Button) else each for each in made)
    head = stack("month-head", *turning[:1], Words(title, "month-name"), *turning[1:])
    return stack("calendar", head, stack("weekdays", *heads), stack("days", *cells), label=title)


def _named_as_it_reads(day: Button) -> Button:
    """A day that shows more than its number begins its label with that, for voice control."""
    words = [node for node in day.content if isinstance(node, Words)]
    if len(words) == 1:
        return day
    return replace(day, label=f"{''.join(each.text for each in words).strip()}: {day.label}")


def day_style(day: date, month: date, *looks: str) -> str:
    return " ".join(filter(None, ("day", "next-month" * (day.month != month.month), *looks)))


def day_words(day: date, month: date, wording: Catalogue) -> tuple[Node, ...]:
    """A day's number. The next month's first day also has that month's name."""
    begins_another = day.day == 1 and day.month != month.month
    name = wording.listed("calendar.short_months")[day.month - 1]
    return (*[Words(f"{name} ", "span caption")] * begins_another, Words(f"{day.day} ", "span"))


def day_button(day: date, month: date, action: Action, wording: Catalogue, *looks: str) -> Button:
    return Button(
        f"day-{day.day}" if day.month == month.month else f"next-day-{day.day}",
        whole_date(day, wording),
        action,
        style=day_style(day, month, *looks),
        content=day_words(day, month, wording),
    )


def paper_page(month: date, wording: Catalogue, marked: date | None = None) -> tuple[Shape, ...]:
    days = page_of(month, wording.first_weekday)
    shapes: list[Shape] = [Label(page_title(month, wording), 0, -268, size=44, fill=theme.INK)]
    for place, day in enumerate(days):
        x, y = _paper_place(place, wording)
        if place < 7:
            shapes.append(
                Label(_short_weekday(day, wording), x, -212, size=32, fill=theme.INK, fit=92)
            )
        fill = theme.EDGE if day == marked else None
        shapes.append(
            Box(x, y, _CELL_WIDTH, _CELL_HEIGHT, fill=fill, stroke=theme.INK, stroke_width=2)
        )
        if day >= month.replace(day=1):
            is_ours = day.month == month.month
            ink = theme.INK if is_ours else theme.SOFT_INK
            shapes.append(
                Label(str(day.day), x, y, size=42 if is_ours else 32, fill=ink, bold=is_ours)
            )
    return tuple(shapes)


def paper_ring(day: date, month: date, wording: Catalogue) -> Shape:
    place = page_of(month, wording.first_weekday).index(day)
    return Circle(*_paper_place(place, wording), 42, stroke=theme.HOUR, stroke_width=7)


def _paper_place(place: int, wording: Catalogue) -> Point:
    way = -1 if wording.is_right_to_left else 1
    return way * (place % 7 - 3) * _CELL_WIDTH, place // 7 * _CELL_HEIGHT - 146


def _short_weekday(day: date, wording: Catalogue) -> str:
    return wording.listed("calendar.short_days")[day.weekday()]
