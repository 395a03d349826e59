"""The scripts and styles that live pages and exported pages share."""

import gzip
import json
from functools import cache
from pathlib import Path

from plotly.offline import get_plotlyjs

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
    return f"const DARK = {json.dumps(palette.DARK)};\n{static('activity.js', 'draw.js')}"


def style_sheet() -> str:
    """The shared styles, with the palette as `--cc-*` variables for both themes."""
    light = "".join(f"--cc-{name}:{colour};" for name, colour in _CSS_COLOURS.items())
    dark = "".join(f"--cc-{name}:{palette.DARK[colour]};" for name, colour in _CSS_COLOURS.items())
    return f'body{{{light}}}\nbody[data-jp-theme-light="false"]{{{dark}}}\n{static("kit.css")}'


def plotly_script() -> str:
    """plotly.js from the installed package."""
    # A Sankey's half-second transition has no setting, and would trail behind every step.
    script: str = get_plotlyjs()
    return script.replace("forceTicksPerFrame:10,duration:500", "forceTicksPerFrame:10,duration:0")


@cache
def plotly_gzip() -> bytes:
    """plotly.js, compressed to under a third of its size."""
    return gzip.compress(plotly_script().encode(), compresslevel=4, mtime=0)
