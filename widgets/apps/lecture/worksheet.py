"""A lecture's questions on paper, with the key on a page of its own."""

from collections.abc import Sequence
from pathlib import Path

from widgets.apps.lecture.markup import tag, wrap
from widgets.apps.lecture.slides import Exercise


def worksheet_html(title: str, exercises: Sequence[Exercise], seed: int) -> str:
    styles = Path(__file__).with_name("worksheet.css").read_text(encoding="utf-8")
    questions = [
        tag("h1", title),
        tag("p", "Name:", "line"),
        tag("p", "Circle your guess before each answer is shown. Afterwards, write why the answer is right."),
        wrap("ol", map(_question, exercises)),
    ]
    key = [
        tag("h1", f"Key, for the lecture with seed {seed}"),
        wrap("ol", (tag("li", exercise.answer) for exercise in exercises)),
    ]
    return (
        f'<!doctype html><html lang="en-GB"><meta charset="utf-8">{tag("title", f"Worksheet: {title}")}'
        f"<style>{styles}</style>{wrap('section', questions)}{wrap('section', key, 'key')}</html>\n"
    )


def _question(exercise: Exercise) -> str:
    options = [
        tag("span", f"{chr(ord('A') + place)}. {option}") for place, option in enumerate(exercise.options)
    ]
    room = [wrap("p", options, "options")] if options else [tag("p", "", "line")]
    return wrap("li", [tag("p", exercise.question), *room, tag("p", "", "line")])
