"""The still picture that stands in wherever no live widget can show."""

import base64
from html import escape

# When a saved widget's kernel has gone, JupyterLab shows an error and ignores the picture beside
# it. So the picture is also a second output, which is hidden until the widget's output is empty.
_DEAD_WIDGET = (
    ".jp-OutputArea-child:has(> .lm-Panel.jp-OutputArea-output:not(.lm-mod-hidden))"
    ":not(:has(.jp-OutputArea-output > *))"
)
_FALLBACK_STYLE = (
    f"{_DEAD_WIDGET} + * .cw-dead-kernel {{ display: block !important }}"
    f"{_DEAD_WIDGET}:has(+ * .cw-dead-kernel) {{ display: none }}"
)
_ADVICE_STYLE = (
    "padding:10px 14px;border:1px solid #b9790a;border-radius:10px;"
    "background-color:#fff2c4;color:#26323f;font-size:16px;font-weight:bold"
)


def data_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def still_formats(svg: str, description: str, advice: str) -> dict[str, str]:
    """The picture as SVG, and in HTML too, since an untrusted notebook shows no SVG output."""
    html = f'<p style="{_ADVICE_STYLE}">{escape(advice)}</p>'
    if not svg:
        return {"text/html": html}
    image = f'<img src="{data_address(svg)}" alt="{escape(description)}">'
    return {"image/svg+xml": svg, "text/html": html + image}


def dead_kernel_fallback(still: str) -> dict[str, str]:
    hidden = f'<div class="cw-dead-kernel" style="display:none">{still}</div>'
    return {"text/html": f"<style>{_FALLBACK_STYLE}</style>{hidden}", "text/plain": ""}
