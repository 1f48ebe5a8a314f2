"""The still picture that stands in wherever no live widget can show."""

import base64
from html import escape

# JupyterLab prefers a widget to any picture beside it, even when its kernel is long gone, and
# prints an error instead. So the picture goes in a second output too, which shows only then.
_DEAD_WIDGET = (
    ".jp-OutputArea-child:has(> .lm-Panel.jp-OutputArea-output:not(.lm-mod-hidden))"
    ":not(:has(.jp-OutputArea-output > *))"
)
_UNDERSTUDY_STYLE = (
    f"{_DEAD_WIDGET} + * .cw-understudy {{ display: block !important }}"
    f"{_DEAD_WIDGET}:has(+ * .cw-understudy) {{ display: none }}"
)


def data_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def still_formats(svg: str, description: str) -> dict[str, str]:
    """A notebook that isn't trusted shows no SVG output, but it does show an image in HTML."""
    image = f'<img src="{data_address(svg)}" alt="{escape(description)}">'
    return {"image/svg+xml": svg, "text/html": image}


def understudy(image: str) -> dict[str, str]:
    hidden = f'<div class="cw-understudy" style="display:none">{image}</div>'
    return {"text/html": f"<style>{_UNDERSTUDY_STYLE}</style>{hidden}", "text/plain": ""}
