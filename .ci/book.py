"""The notebooks of the book, for the other scripts in this folder."""

import json
from pathlib import Path


def chapters(root: Path = Path()) -> list[Path]:
    """The notebooks that nbdev tests and exports, in reading order."""
    found = (path.relative_to(root) for path in root.glob("nbs/**/*.ipynb"))
    return sorted(path for path in found if not any(part[0] in "._" for part in path.parts))


def code_cells(notebook: Path) -> list[str]:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def chapter_title(notebook: Path) -> str:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    first = next("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return first.partition("\n")[0].lstrip("# ")
