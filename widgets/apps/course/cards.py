"""A lesson's parts on screen. Each card can also give itself as a piece of a static page."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import anywidget
import ipywidgets
import traitlets

from widgets.apps.course import markup
from widgets.apps.course.parts import Exercises, Guess, Picture, Trial
from widgets.export.frames import Frame
from widgets.kit.layout import Text, column, row, set_visible
from widgets.kit.notice import Notice
from widgets.kit.page import use_styles
from widgets.kit.plot import Plot

_HERE = Path(__file__).parent
STYLES = _HERE / "course.css"
SCRIPT = (_HERE / "course.js").read_text(encoding="utf-8")

Piece = str | Iterable[Frame]


class _Markup(anywidget.AnyWidget):
    _esm = SCRIPT + (_HERE / "live.js").read_text(encoding="utf-8")
    html = traitlets.Unicode().tag(sync=True)
    setting = traitlets.Int().tag(sync=True)


class Card(ipywidgets.VBox):
    """HTML, then one of `count` frames as its controls choose. With `after`, frames wait for a guess."""

    def __init__(
        self,
        html: str,
        frame: Callable[[int], Frame] | None = None,
        *,
        count: int = 1,
        height: int = 0,
        method: str = "",
        after: bool = False,
    ) -> None:
        use_styles(STYLES)
        super().__init__(_dom_classes=["cc-app", "cc-lesson"])
        self._html, self._frame, self._count = html, frame, count
        self._height, self._after = height, after
        self._method = markup.method_html(method)
        self.notice = Notice()
        self._controls = _Markup(html=html)
        self._sentence, self._table, self._plots = Text(style="sentence"), ipywidgets.HTML(), row()
        shown = [self._sentence, self._table, self._plots] if frame else []
        shown += [ipywidgets.HTML(self._method)] if method else []
        self.children = (
            *([self._controls] if html else []),
            self.notice,
            *([column(*shown, style="after" if after else "shown")] if shown else []),
        )
        if frame:
            self._controls.observe(self.notice.guard(lambda change: self._show(frame(change.new))), "setting")
            self._show(frame(0))

    def _show(self, frame: Frame) -> None:
        self._sentence.text, self._table.value = frame.sentence, frame.html
        set_visible(self._sentence, bool(frame.sentence))
        set_visible(self._table, bool(frame.html))
        plots = list(self._plots.children)
        plots += [Plot(height=self._height, name="lesson") for _ in frame.figures[len(plots) :]]
        for place, plot in enumerate(plots):
            set_visible(plot, place < len(frame.figures))
        for plot, figure in zip(plots, frame.figures, strict=False):
            plot.show(figure)
        self._plots.children = plots

    def pieces(self) -> Iterator[Piece]:
        """The card for an exported page, with every frame that its controls can choose."""
        yield f'<div class="cc-app cc-lesson" style="--cc-height: {self._height}px">{self._html}'
        yield f'<div class="{"cc-after" if self._after else "cc-shown"}">'
        if self._frame:
            yield map(self._frame, range(self._count))
        yield f"{self._method}</div></div>"


def picture_card(picture: Picture) -> Card:
    frames = picture.frames
    html = markup.stepper_html(len(frames))
    return Card(html, frames.__getitem__, count=len(frames), height=picture.height, method=picture.method)


def guess_card(guess: Guess) -> Card:
    frame = (lambda _: Frame(figures=guess.figures)) if guess.figures else None
    return Card(markup.guess_html(guess), frame, height=guess.height, method=guess.method, after=True)


def trial_card(trial: Trial) -> Card:
    return Card(
        markup.controls_html(trial),
        lambda at: trial.show(*trial.settings[at]),
        count=len(trial.settings),
        height=trial.height,
        method=trial.method,
    )


def exercises_card(kind: str, exercises: Exercises) -> Card:
    return Card(markup.exercises_html(kind, exercises))
