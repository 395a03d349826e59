"""The scripts and styles that live pages and exported pages share."""

import json
from functools import cache
from pathlib import Path

from widgets.kit import palette

_FOLDER = Path(__file__).with_name("static")
_CSS_COLOURS = {
    "ink": palette.INK,
    "muted": palette.MUTED,
    "grid": palette.GRID,
    "panel": palette.PANEL,
    "paper": palette.PAPER,
    "accent": palette.ACCENT,
    "good": palette.GOOD,
    "bad": palette.BAD,
    "warning": palette.WARNING,
    "highlight": palette.HIGHLIGHT,
    "bank": palette.BANK,
}


@cache
def static(*names: str) -> str:
    """The text of some of the kit's scripts or style sheets, joined."""
    return "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names)


def drawing_script() -> str:
    """The script that draws a figure in an element, with the palette's dark colours."""
    return f"const DARK = {json.dumps(palette.DARK)};\n{static('activity.js', 'library.js', 'draw.js')}"


def style_sheet() -> str:
    """The shared styles, with the palette as `--cc-*` variables for both themes."""
    light = "".join(f"--cc-{name}:{colour};" for name, colour in _CSS_COLOURS.items())
    dark = "".join(f"--cc-{name}:{palette.DARK[colour]};" for name, colour in _CSS_COLOURS.items())
    return f'body{{{light}}}\nbody[data-jp-theme-light="false"]{{{dark}}}\n{static("kit.css")}'
