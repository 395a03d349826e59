"""The latest steps in words, for whoever looked away."""

from econ.playing.moment import Moment
from widgets.figures.labels import rule_label
from widgets.kit.text import html_text
from widgets.views.view import View

_STEPS_TOLD = 30


def story_html(moment: Moment) -> str:
    """The sentences up to a moment, the latest first."""
    rows = []
    for step in range(moment.step, max(moment.step - _STEPS_TOLD, -1), -1):
        event = moment.game.events[step]
        style = ' class="cc-changed"' if step == moment.step else ""
        rows.append(
            f'<tr{style}><td class="cc-muted">{event.round:,}</td>'
            f'<td class="cc-words">{html_text(event.sentence)}</td>'
            f'<td class="cc-muted">{html_text(rule_label(event).removeprefix("Rule "))}</td></tr>'
        )
    heading = '<tr><th>Round</th><th class="cc-words">What happened, latest first</th><th>Rule</th></tr>'
    return f'<table class="cc-table">{heading}{"".join(rows)}</table>'


VIEWS = (View("Story", story_html, html=True),)
