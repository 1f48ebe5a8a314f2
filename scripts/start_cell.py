"""Put the picture of how to run a notebook above the first code cell of each one.

python -m scripts.start_cell

The picture is inside the cell, so that a notebook still has it when it is copied alone.
"""

import base64
from pathlib import Path

import nbformat

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
CELL_ID = "how-to-start"
TAG = "jupyter-only"  # The Voilà template leaves these cells out.

_PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 64" fill="none"
stroke-linecap="round" stroke-linejoin="round" stroke-width="2.5" font-family="sans-serif">
<rect width="500" height="64" rx="12" fill="#f8eedb"/>
<rect x="12" y="12" width="112" height="40" rx="4" fill="#fff" stroke="#1b5cb8"/>
<path d="M24 25h18m8 0h40M24 39h30" stroke="#8a96a3" stroke-width="5"/>
<path d="M92 32v24l6-5 4 9 5-2-4-9h8z" fill="#26323f" stroke="#fff" stroke-width="1.5"/>
<path d="M136 32h24m-8-8 8 8-8 8" stroke="#26323f"/>
<rect x="172" y="12" width="136" height="40" rx="4" fill="#fff" stroke="#c4ae85"/>
<path d="M184 32h14m-7-7v14M282 26l7 6-7 6m9-12 7 6-7 6" stroke="#b4bcc4"/>
<path d="M258 26h12v12h-12z" fill="#b4bcc4"/>
<circle cx="226" cy="32" r="22" fill="#ffc93c" stroke="#b9790a"/>
<path d="M219 21l19 11-19 11z" fill="#26323f"/>
<g fill="#fff" stroke="#c4ae85"><rect x="346" y="15" width="58" height="34" rx="7"/>
<rect x="428" y="15" width="60" height="34" rx="7"/></g>
<g fill="#26323f" font-size="16" font-weight="700" text-anchor="middle">
<text x="327" y="38">or</text>
<text x="375" y="38">Shift</text><text x="416" y="38">+</text><text x="458" y="38">Enter</text></g>
</svg>"""


def start_cell():
    picture = base64.b64encode(_PICTURE.encode()).decode()
    source = (
        "**To start,** click the code below. Then press ▶ at the top, or Shift+Enter.\n\n"
        '<img width="440" alt="A click on the code, then the play button, or Shift and Enter" '
        f'src="data:image/svg+xml;base64,{picture}">'
    )
    return nbformat.v4.new_markdown_cell(source, id=CELL_ID, metadata={"tags": [TAG]})


def main():
    for path in NOTEBOOKS.glob("*.ipynb"):
        notebook = nbformat.read(path, 4)
        cells = [cell for cell in notebook.cells if cell.id != CELL_ID]
        cells.insert([cell.cell_type for cell in cells].index("code"), start_cell())
        notebook.cells = cells
        nbformat.write(notebook, path)


if __name__ == "__main__":
    main()
