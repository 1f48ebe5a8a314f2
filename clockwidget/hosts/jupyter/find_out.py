"""A small thing to try in a notebook: some controls, and a picture that follows them."""

from collections.abc import Callable, Iterable
from html import escape
from itertools import islice
from typing import Any

import ipywidgets

from clockwidget.clock.time import Time
from clockwidget.core.checks import whole_number
from clockwidget.drawing import theme
from clockwidget.hosts.jupyter import draw

_MOST_CHOICES = 1_000
_ROW = "display:flex;flex-wrap:wrap;align-items:center;gap:16px;margin-top:8px"
_WORDS = "font-size:20px;font-weight:700;line-height:1.3;margin:4px 0"


class FindOut(ipywidgets.VBox):  # type: ignore[misc]
    """Calls a function with each choice that a child makes, and shows what it returns.

    Args:
        function: It returns a `Time`, a picture from `draw`, some words, or a tuple of those.
            A list of pictures in that tuple is shown one above the other.
        **choices: For each of its arguments, the values to choose from. The first is the start.

    Examples:
        >>> half_past = FindOut(lambda hour: (Time(hour, 30), f"Half past {hour}"), hour=[1, 6])
        >>> half_past.controls["hour"].value = 6
        >>> half_past.words
        'Half past 6'
    """

    def __init__(self, function: Callable[..., object], /, **choices: Iterable[object]) -> None:
        self._function = function
        self._result = ipywidgets.HTML()
        self.controls = {name: _slider(name, values) for name, values in choices.items()}
        self.words = ""
        self._show()
        for slider in self.controls.values():
            slider.observe(self._show, "value")
        super().__init__([*map(_with_buttons, self.controls.values()), self._result])
        self.add_class("cw-find-out")

    def _show(self, _: object = None) -> None:
        result = self._function(**{name: each.value for name, each in self.controls.items()})
        parts = result if isinstance(result, tuple) else (result,)
        pictures = [_picture(each) for each in parts]
        self.words = " ".join(str(p) for p, html in zip(parts, pictures, strict=True) if not html)
        self._result.value = (
            f'<p style="{_WORDS}">{escape(self.words)}</p>'
            f'<div style="{_ROW}">{"".join(pictures)}</div>'
        )


def _picture(part: Any) -> str:
    """Its HTML, which is empty for words."""
    if isinstance(part, list):
        return f'<div style="display:grid">{"".join(map(_picture, part))}</div>'
    drawing = draw.dial(part) if isinstance(part, Time) else part
    return drawing._repr_svg_() if hasattr(drawing, "_repr_svg_") else ""


def _slider(name: str, values: Iterable[object]) -> Any:
    options = [(str(value), value) for value in islice(values, _MOST_CHOICES + 1)]
    whole_number(f"The number of choices for {name}", len(options), 1, _MOST_CHOICES)
    return ipywidgets.SelectionSlider(
        options=options,
        description=name.replace("_", " "),
        style={"description_width": "70px", "handle_color": theme.GOLD},
        layout={"flex": "0 1 380px", "min_width": "0"},
    )


def _with_buttons(slider: Any) -> Any:
    """A slider's handle is too small for a child's finger."""

    def button(icon: str, way: int, name: str) -> Any:
        def move(_: object) -> None:
            slider.index = (slider.index + way) % len(slider.options)

        layout = {"width": "52px", "height": "44px", "flex": "none"}
        made = ipywidgets.Button(description=icon, tooltip=name, layout=layout)
        made.style.font_size, made.style.text_color = "24px", theme.INK
        made.style.button_color = theme.GOLD
        made.on_click(move)
        return made

    row = [button("←", -1, "Back"), button("→", 1, "Next"), slider]
    return ipywidgets.HBox(row, layout={"align_items": "center"})
