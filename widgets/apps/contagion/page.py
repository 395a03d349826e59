"""A cascade as one HTML file that steps with no kernel."""

from collections.abc import Iterator

from econ.contagion import Clearing
from econ.contagion.models import MODELS
from widgets.export.frames import Frame
from widgets.export.page import deck_html
from widgets.figures.contagion.charts import failures_figure, state_figure
from widgets.figures.contagion.words import collapse_sentence, step_caption, step_sentence


def cascade_html(clearing: Clearing) -> str:
    """Every step of the cascade, and then the self-fulfilling outcome if there is one."""
    estimate = ", on loans estimated by maximum entropy" * clearing.network.estimated
    return deck_html(_frames(clearing), title=f"Contagion under {MODELS[clearing.model].title}{estimate}")


def _frames(clearing: Clearing) -> Iterator[Frame]:
    network, last = clearing.network, len(clearing.cascade) - 1
    worst = clearing.self_fulfilling
    for index, step in enumerate(clearing.cascade):
        yield Frame(
            sentence=step_sentence(clearing, index),
            caption=step_caption(step),
            figures=[state_figure(network, step), failures_figure(clearing, index)],
            columns=[3, 2],
            mark="Outcome" if index == last else "",
        )
    if worst:
        yield Frame(
            sentence=collapse_sentence(clearing, worst),
            caption="Self-fulfilling",
            figures=[state_figure(network, worst.end)],
            mark="Self-fulfilling collapse",
        )
