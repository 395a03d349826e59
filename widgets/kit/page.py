"""What a page needs once, however many widgets it shows: plotly.js and style sheets."""

from pathlib import Path

import anywidget
import traitlets

from widgets.kit.plotly_bundle import plotly_gzip
from widgets.kit.static_files import static, style_sheet


class _Styles(anywidget.AnyWidget):
    """Never displayed: the page adds the sheet when it learns of the widget, and again on reload."""

    _esm = static("styles.js")
    name = traitlets.Unicode().tag(sync=True)
    sheet = traitlets.Unicode().tag(sync=True)


class _Library(anywidget.AnyWidget):
    """Never displayed: it holds plotly.js, so that plots can draw even while the kernel is busy."""

    _esm = static("activity.js", "library.js", "preload.js")
    script = traitlets.Bytes().tag(sync=True)


_sent: dict[str, anywidget.AnyWidget] = {}


def use_styles(path: Path | None = None) -> None:
    """Give the page the shared styles and, with a path, an app's own style sheet as well."""
    if not _is_open("kit"):
        _sent["kit"] = _Styles(name="kit", sheet=style_sheet())
    if path is not None and not _is_open(key := f"{path.parent.name}/{path.name}"):
        _sent[key] = _Styles(name=key, sheet=path.read_text(encoding="utf-8"))


def plotly_model_id() -> str:
    """The id by which a plot finds plotly.js in the page."""
    if not _is_open("plotly"):
        _sent["plotly"] = _Library(script=plotly_gzip())
    return str(_sent["plotly"].model_id)


def _is_open(key: str) -> bool:
    return key in _sent and _sent[key].comm is not None
