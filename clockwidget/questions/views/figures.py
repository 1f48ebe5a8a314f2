"""Draws any figure with its family's view. Importing this fails if a figure has no view."""

from inspect import isabstract
from typing import Any

from clockwidget.clock.setup import LARGE_FACED, ClockStyle
from clockwidget.drawing.shapes import Picture, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.discovery import by_name, classes_in, folder_modules, missing_view
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.views.figure_view import CardLook, FigureView
from clockwidget.questions.views.view import Showing


def _find_views() -> dict[type[Figure], type[FigureView[Any]]]:
    classes = classes_in(folder_modules("figures", "view"), FigureView)
    views = by_name([(model, view) for view in classes for model in vars(view).get("models", ())])
    for model in classes_in(folder_modules("figures", "model"), Figure):
        if not isabstract(model) and (model not in views or isabstract(views[model])):
            raise missing_view(model, FigureView)
    return views


_VIEWS = _find_views()


def view_of(figure: Figure, wording: Catalogue, style: ClockStyle = "toy") -> FigureView[Any]:
    return _VIEWS[type(figure)](figure, wording, style)


def view_on_screen(figure: Figure, showing: Showing) -> FigureView[Any]:
    return view_of(figure, showing.wording, showing.clock_style)


def view_on_paper(figure: Figure, wording: Catalogue) -> FigureView[Any]:
    """Paper has ordinary clocks. They vary with the figure, so that a sheet has several kinds."""
    return view_of(figure, wording, LARGE_FACED[figure.number % len(LARGE_FACED)])


def paper_shapes(figure: Figure, wording: Catalogue) -> tuple[Shape, ...]:
    return view_on_paper(figure, wording).shapes()


def figure_card(figure: Figure, wording: Catalogue, *, hears: bool = False) -> Picture:
    """The figure on a card of a game, with no supports."""
    return view_of(figure, wording).card(CardLook(hears))


def small_card(figure: Figure, showing: Showing) -> Picture:
    """The figure on one of several cards, where a watch or an alarm clock would be too small."""
    style = showing.clock_style
    style = style if style in ("toy", *LARGE_FACED) else LARGE_FACED[0]
    return view_of(figure, showing.wording, style).card(CardLook())
