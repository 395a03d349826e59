"""The one name that a lesson's notebook needs."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TypeVar, cast

from econ.core.document import Section
from widgets.apps.course import cards
from widgets.apps.course.cards import Card
from widgets.apps.course.parts import Plan

LESSONS = ("debt", "money", "broke", "crunch", "mortgages", "runs", "rescues", "links", "causes", "history")

Part = TypeVar("Part")


def plan_of(number: int) -> Plan:
    name = LESSONS[Section({"lesson": number}, "").whole("lesson", low=1, high=len(LESSONS)) - 1]
    return cast(Plan, import_module(f"widgets.apps.course.lessons.{name}").PLAN)


class Lesson:
    """The pictures, guesses, experiments and exercises of a lesson. All are numbered from 1."""

    def __init__(self, number: int) -> None:
        self._plan = plan_of(number)

    def picture(self, number: int = 1) -> Card:
        """A picture, or a few to step through."""
        return cards.picture_card(_pick("picture", number, self._plan.pictures))

    def guess(self, number: int = 1) -> Card:
        """A question whose answer stays hidden until it has been guessed at."""
        return cards.guess_card(_pick("guess", number, self._plan.guesses))

    def experiment(self, number: int = 1) -> Card:
        """A picture with controls."""
        return cards.trial_card(_pick("experiment", number, self._plan.experiments))

    def by_hand(self) -> Card:
        """One sum, checked a step at a time."""
        return cards.exercises_card("Step", self._plan.by_hand())

    def exercises(self) -> Card:
        """Exercises that check an answer and give a hint, with their solutions folded away."""
        return cards.exercises_card("Exercise", self._plan.exercises())


def _pick(what: str, number: int, parts: Sequence[Callable[[], Part]]) -> Part:
    return parts[Section({what: number}, "").whole(what, low=1, high=len(parts)) - 1]()
