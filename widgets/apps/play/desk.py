"""Where a person decides, and the hook by which a game furnishes it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from operator import attrgetter

from econ.core.document import Section
from econ.core.events import Event
from econ.core.questions import Amounts, Answer, Choice, Question
from econ.core.table import Table
from econ.playing.moment import Moment
from econ.playing.scenario import Scenario
from widgets.apps.play.screen import Screen, box, words
from widgets.apps.play.sitting import Sitting
from widgets.views.registry import views_of
from widgets.views.view import View

FURNISHED = {
    "classic": "widgets.apps.play.property.furniture",
    "credit_crunch": "widgets.apps.play.property.furniture",
    "junior": "widgets.apps.play.junior",
    "socialism": "widgets.apps.play.socialism",
    "free_parking": "widgets.apps.play.free_parking",
}
"""Each game's module with a `FURNITURE`. A game that has none is played from its questions alone."""

OUR_MARK = "A summary in our own words. † marks what is ours, where the published rules are silent."

TAB = "tab"
"""The entry of `Screen.values` that names the open tab."""


@dataclass(frozen=True)
class Desk:
    """The question before a person, and the means to offer its answers. Methods return HTML."""

    screen: Screen
    sitting: Sitting
    table: Table
    question: Question
    give: Callable[[Answer], None]

    def offer(self, choice: Choice, *, style: str = "", key: str = "") -> str:
        """A choice's button, with the reason beside it if it is barred."""
        give = partial(self.give, choice.answer)
        button = self.screen.button(
            choice.label, give, key=key, objection=choice.objection, style=style, once=True
        )
        return box("choice", button, words(choice.objection, "why"))

    def offer_all(
        self, choices: Iterable[Choice], amounts: Iterable[Amounts] = (), *, level: bool = False
    ) -> str:
        """A row of choices and amounts. The first that is legal takes the keyboard.

        It is also coloured as the usual answer, unless the choices are `level`.
        """
        listed, lead = list(choices), "first" if level else "primary first"
        first = next((choice for choice in listed if not choice.objection), None)
        buttons = [self.offer(choice, style=lead if choice is first else "") for choice in listed]
        return box("choices", *buttons, *map(self.offer_amount, amounts))

    def offer_amount(self, amounts: Amounts, *, label: str = "", default: int | None = None) -> str:
        """A box for an amount, with its button."""
        name, label = f"amount {amounts.verb} {amounts.subject}", label or amounts.label
        span = f"{self.table.money(amounts.low)} to {self.table.money(amounts.high)}"
        entry = self.screen.text(name, f"{label}: {span}", default or amounts.low, style="bare")

        def give() -> None:
            typed = Section({"The amount": self.screen.values[name]}, "")
            amount = typed.whole("The amount", low=amounts.low, high=amounts.high)
            self.give(Answer(amounts.verb, amounts.subject, amount))

        button = self.screen.button(label, give, key=name, style="submit", once=True)
        return box("choice form", entry, button, words(span, "why"))


def open_tab(screen: Screen, tab: str) -> None:
    """Show a tab, and move the keyboard into it."""
    screen.values[TAB] = tab
    screen.refocus(into_desk=True)


def plain_answers(desk: Desk) -> str:
    """Any question's choices and amounts, as it lists them."""
    return desk.offer_all(desk.question.choices(), desk.question.amounts())


def level_answers(desk: Desk) -> str:
    """The same, for a question to which no answer is the usual one."""
    return desk.offer_all(desk.question.choices(), desk.question.amounts(), level=True)


def table_views(moment: Moment) -> list[View]:
    """The explorer's views but for its story, since the table tells its own."""
    return [view for view in views_of(moment) if view.name != "Story"]


Panel = Callable[[Desk], str]
Page = Callable[[Screen, Sitting], str]
PositionForm = tuple[str, Callable[[], dict[str, object]]]
"""A form's HTML, and a function that reads it as the parts of a scenario file."""


@dataclass(frozen=True)
class Furniture:
    """What a game adds to the table. HTML is trusted, so users' text goes through `words`."""

    rules: Callable[[Table], Mapping[str, Sequence[str]]] = lambda _table: {}
    """How to play, with this table's amounts: paragraphs of plain text under their headings."""
    private: Panel | None = None
    """What only the person deciding may see. With it, the screen is covered when it changes hands."""
    sentence: Callable[[Event], str] = attrgetter("sentence")
    """An event as everybody may hear it."""
    views: Callable[[Moment], Sequence[View]] = table_views
    """The pictures that everybody may see."""
    wording: Callable[[Desk, str], tuple[str, str]] = lambda desk, latest: (latest, desk.question.prompt())
    """What has just happened and what is asked, given the latest step's sentence."""
    answers: Panel = plain_answers
    """The controls under the question."""
    tabs: Callable[[Desk], Mapping[str, Panel]] = lambda _desk: {}
    """Panels beside the story. Setting `TAB` in the screen's values, if it is unset, opens one."""
    role: Callable[[Desk], str] = lambda _desk: ""
    """In what capacity the person decides, such as `as banker`."""
    pages: Callable[[Table], Mapping[str, Page]] = lambda _table: {}
    """Pages that open from the header."""
    score: tuple[str, Callable[[Table, int], int]] | None = None
    """What ranks a seat in the debrief, if it is not net worth: a heading and a plain count."""
    figures: Callable[[Moment], Mapping[str, Sequence[int]]] = lambda _moment: {}
    """Columns of the debrief, each with an amount for every seat."""
    fates: Callable[[Table], Mapping[str, str]] = lambda _table: {}
    """What became of whatever the players share, as rows of the debrief's comparison."""
    reminder: Callable[[Sitting], str] = lambda _sitting: ""
    """HTML that stays under the question, the telling and the ending alike."""
    position: Callable[[Screen, Table, list[str]], PositionForm] | None = None
    """A form for a position in mid-game, given a table to start from and its players' names."""


def furniture_of(scenario: Scenario) -> Furniture:
    module = FURNISHED.get(scenario.edition.name)
    found: Furniture = import_module(module).FURNITURE if module else Furniture()
    return found
