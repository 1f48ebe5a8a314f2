"""A small thing to try in a notebook: some controls, and a picture that follows them."""

from collections.abc import Callable, Iterable
from html import escape
from itertools import islice
from typing import Any

import ipywidgets

from clockwidget.clock.time import Time
from clockwidget.core.checks import whole_number
from clockwidget.hosts.jupyter import draw

_MOST_CHOICES = 1_000
_ROW = "display:flex;flex-wrap:wrap;align-items:center;gap:16px;margin-top:8px"
_WORDS = "font-size:20px;font-weight:700;line-height:1.3;margin:4px 0"


class FindOut(ipywidgets.VBox):  # type: ignore[misc]
    """Calls a function with each choice that a child makes, and shows what it returns.

    Args:
        function: It returns a `Time`, a picture from `draw`, some words, or a tuple of those.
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

    def _show(self, _: object = None) -> None:
        result = self._function(**{name: each.value for name, each in self.controls.items()})
        parts = result if isinstance(result, tuple) else (result,)
        shown: list[Any] = [draw.dial(each) if isinstance(each, Time) else each for each in parts]
        pictures = "".join(each._repr_svg_() for each in shown if hasattr(each, "_repr_svg_"))
        self.words = " ".join(str(each) for each in shown if not hasattr(each, "_repr_svg_"))
        self._result.value = (
            f'<p style="{_WORDS}">{escape(self.words)}</p><div style="{_ROW}">{pictures}</div>'
        )


def _slider(name: str, values: Iterable[object]) -> Any:
    options = [(str(value), value) for value in islice(values, _MOST_CHOICES + 1)]
    whole_number(f"The number of choices for {name}", len(options), 1, _MOST_CHOICES)
    return ipywidgets.SelectionSlider(
        options=options,
        description=name.replace("_", " "),
        style={"description_width": "70px"},
        layout={"flex": "0 1 380px", "min_width": "0"},
    )


def _with_buttons(slider: Any) -> Any:
    """A slider's handle is too small for a child's finger."""

    def button(icon: str, way: int, name: str) -> Any:
        def move(_: object) -> None:
            slider.index = (slider.index + way) % len(slider.options)

        layout = {"width": "52px", "height": "44px", "flex": "none"}
        made = ipywidgets.Button(description=icon, tooltip=name, layout=layout)
        made.style.font_size = "24px"
        made.on_click(move)
        return made

    row = [button("←", -1, "Back"), button("→", 1, "Next"), slider]
    return ipywidgets.HBox(row, layout={"align_items": "center"})
