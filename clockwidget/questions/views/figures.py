"""Draws any figure with its family's view. Importing this fails if a figure has no view."""

from inspect import isabstract
from typing import Any

from clockwidget.drawing.shapes import Picture, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.discovery import by_name, classes_in, folder_modules, missing_view
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.views.figure_view import CardLook, FigureView


def _find_views() -> dict[type[Figure], type[FigureView[Any]]]:
    classes = classes_in(folder_modules("figures", "view"), FigureView)
    views = by_name([(model, view) for view in classes for model in vars(view).get("models", ())])
    for model in classes_in(folder_modules("figures", "model"), Figure):
        if not isabstract(model) and (model not in views or isabstract(views[model])):
            raise missing_view(model, FigureView)
    return views


_VIEWS = _find_views()


def view_of(figure: Figure, wording: Catalogue) -> FigureView[Any]:
    return _VIEWS[type(figure)](figure, wording)


def figure_shapes(figure: Figure, wording: Catalogue) -> tuple[Shape, ...]:
    return view_of(figure, wording).shapes()


def figure_card(figure: Figure, wording: Catalogue, *, hears: bool = False) -> Picture:
    """The figure on a card, with no supports."""
    return view_of(figure, wording).card(CardLook(hears))
