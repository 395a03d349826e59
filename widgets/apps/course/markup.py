"""A lesson's parts as HTML, which `course.js` brings to life in a notebook and on a site alike."""

import json
from collections.abc import Iterable
from zlib import crc32

from widgets.apps.course.parts import Choice, Control, Exercises, Guess, Right, Sum, Trial
from widgets.kit.layout import fold_html
from widgets.kit.text import html_text

MOST_BUTTONS = 6
"""A control with more options than this is a slider."""


def method_html(method: str) -> str:
    return f'<p class="cc-muted cc-method">{html_text(method)}</p>' if method else ""


def _heading(kind: str, text: str) -> str:
    return f'<p class="cc-ask"><span class="cc-kind">{kind}</span>{html_text(text)}</p>'


def _button(label: str, **data: str) -> str:
    attributes = "".join(f' data-{name}="{html_text(value)}"' for name, value in data.items())
    return f'<button type="button" class="cc-button"{attributes}>{html_text(label)}</button>'


def _in_order(question: str, options: Iterable[str]) -> list[str]:
    """Half the questions run backwards, or the right option would too often be last. Amounts always rise."""
    labels = list(options)
    amounts = all(any(map(str.isdigit, label)) for label in labels)
    return labels[::-1] if crc32(question.encode()) % 2 and not amounts else labels


def guess_html(guess: Guess) -> str:
    answer = guess.answer
    buttons = "".join(
        _button(option, right=json.dumps(option == answer))
        for option in _in_order(guess.question, guess.options)
    )
    tempting = "".join(
        f'<p data-option="{html_text(option)}"><b>Why “{html_text(option)}” tempts.</b> {html_text(why)}</p>'
        for option, why in guess.options.items()
        if option != answer
    )
    return (
        f'<div class="cc-guess">{_heading("Guess", guess.question)}<div class="cc-options">{buttons}</div>'
        f'<div class="cc-reveal" role="status" hidden><p class="cc-answer"><b class="cc-verdict"></b> '
        f"{html_text(guess.options[answer])}</p>{fold_html('Why other guesses tempt', tempting)}</div></div>"
    )


def exercises_html(kind: str, exercises: Exercises) -> str:
    """Numbered exercises, each headed such as `Step 1`."""
    return "".join(
        f'<div class="cc-exercise">{_heading(f"{kind} {number}", each.question)}'
        f"{_sum_html(each) if isinstance(each, Sum) else _choice_html(each)}</div>"
        for number, each in enumerate(exercises, start=1)
    )


def _ending(solution: str) -> str:
    worked = fold_html("Worked solution", f"<p>{html_text(solution)}</p>")
    return f'<p class="cc-feedback" role="status"></p>{worked}'


def _sum_html(exercise: Sum) -> str:
    before, after = map(html_text, exercise.unit.split("{}"))
    key = {
        "answer": exercise.answer,
        "within": exercise.within,
        "hint": exercise.hint,
        "mistakes": list(exercise.mistakes.items()),
    }
    return (
        f'<div class="cc-options" data-key="{html_text(json.dumps(key))}">{before}'
        f'<input type="text" autocomplete="off" aria-label="Your answer">{after}'
        f"{_button('Check')}</div>{_ending(exercise.solution)}"
    )


def _choice_html(exercise: Choice) -> str:
    (solution,) = (why for why in exercise.options.values() if isinstance(why, Right))
    hints = {option: "" if why is solution else why for option, why in exercise.options.items()}
    buttons = "".join(_button(option, hint=hints[option]) for option in _in_order(exercise.question, hints))
    return f'<div class="cc-options">{buttons}</div>{_ending(solution)}'


def controls_html(trial: Trial) -> str:
    controls = "".join(map(_control_html, trial.controls))
    return f'{_heading("Experiment", trial.task)}<div class="cc-controls">{controls}</div>'


def _control_html(control: Control) -> str:
    labels, name = list(control.options), html_text(control.label)
    if len(labels) > MOST_BUTTONS:
        inputs = f'<input type="range" max="{len(labels) - 1}" aria-label="{name}"><output></output>'
    else:
        inputs = "".join(map(_button, labels))
    return (
        f'<div class="cc-control" role="group" aria-label="{name}" data-at="0" '
        f'data-labels="{html_text(json.dumps(labels))}"><span>{name}</span>{inputs}</div>'
    )


def stepper_html(steps: int) -> str:
    if steps == 1:
        return ""
    return (
        f'<div class="cc-control cc-stepper" data-at="0" data-steps="{steps}">'
        f"{_button('Back', move='-1')}{_button('Next', move='1')}<output></output></div>"
    )
