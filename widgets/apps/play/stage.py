"""The right-hand side of the table: who must decide what, or what the bots are doing, above the story."""

from collections.abc import Callable, Mapping
from functools import partial

from econ.core.parties import NOBODY, STATE, is_player
from econ.core.questions import Answer, Question
from econ.core.table import Table
from widgets.apps.play.desk import TAB, Desk, furniture_of, open_tab
from widgets.apps.play.screen import Screen, box, desk_box, words
from widgets.apps.play.sitting import Sitting, people_at
from widgets.figures.labels import party_name, rule_label
from widgets.kit.palette import PILE, lettering_on, party_colour
from widgets.kit.text import html_text

STORY = "Story"
_STEPS_IN_STORY = 60
_HEADLINES = ("shock", "run", "bust", "bailout", "rescue", "collapse", "bankrupt")
"""The kinds of step that nobody should miss, even by skipping."""
_MOST_HEADLINES = 3
_LINGER = dict.fromkeys(_HEADLINES, 2.5) | {"bid": 0.25}
"""How long some kinds of step stay on screen, against the usual."""


class Stage:
    """Draws a sitting while it goes on. `undo` takes a decision back."""

    def __init__(self, screen: Screen, sitting: Sitting, undo: Callable[[], None]) -> None:
        self.screen = screen
        self.sitting = sitting
        self.furniture = furniture_of(sitting.game.scenario)
        self.holder: tuple[int, int] | None = None
        """The table and seat of whoever has the screen, where hands are hidden."""
        self._undo = undo

    def telling(self, wait: int) -> str:
        """The latest step, until the next is due."""
        sitting, screen = self.sitting, self.screen
        moment = sitting.moment
        table, seat = moment.table, moment.table.state.seat
        playing = any(people_at(each) for each in moment.world.tables)
        screen.after(round(wait * _LINGER.get(moment.event.kind, 1)), partial(self._tell, sitting.tell_next))
        skip = screen.button(
            "Skip to the next decision" if playing else "Skip to the end",
            partial(self._tell, sitting.skip),
            key="skip",
            style="first",
        )
        heading = "The game begins" if seat == NOBODY else f"{party_name(table, seat)}’s turn"
        sentence = words(self.furniture.sentence(moment.event), "prompt")
        card = self._card(table, seat, words(heading, "whose"), sentence, box("choices", skip), quiet=True)
        return card + self._tabs({})

    def _tell(self, advance: Callable[[], None]) -> None:
        advance()
        if not self.sitting.telling:
            self.screen.refocus()
            self.sitting.save()

    def asking(self, table: Table, question: Question) -> str:
        """A person's question, behind a cover if it would show a hand to somebody else."""
        seat, furniture = question.seat, self.furniture
        name = "The government" if seat == STATE else party_name(table, seat)
        if furniture.private and len(people_at(table)) > 1 and self.holder != (table.index, seat):
            take = self.screen.button(
                f"I am {name}: show my hand",
                partial(self._take_screen, table.index, seat),
                key="uncover",
                style="primary first",
                once=True,
            )
            ask = words("Everybody else, look away.", "prompt")
            heading = words(f"Pass the screen to {name}", "whose")
            return self._card(table, seat, heading, ask, box("choices", take)) + self._tabs({})
        desk = Desk(self.screen, self.sitting, table, question, partial(self._give, question))
        notes = [furniture.role(desk)]
        if not notes[0] and is_player(seat) and table.state.seat not in (seat, NOBODY):
            notes.append(f"out of turn: it is {table.name(table.state.seat)}’s go")
        heading = words(f"{name} decides", "whose") + words(" ".join(notes).strip(), "role")
        panels = {label: partial(panel, desk) for label, panel in furniture.tabs(desk).items()}
        private = box("private", furniture.private(desk)) if furniture.private else ""
        latest, prompt = furniture.wording(desk, self._latest())
        told = self._headlines() + words(latest, "latest")
        body = told, words(prompt, "prompt"), private, furniture.answers(desk)
        return self._card(table, seat, heading, *body, kind=question.kind) + self._tabs(panels)

    def _take_screen(self, table: int, seat: int) -> None:
        self.holder = table, seat
        self.screen.move_on()

    def _give(self, question: Question, answer: Answer) -> None:
        tab = self.screen.values.get(TAB)
        self.sitting.answer(answer, question)
        self.screen.move_on()
        asked = self.sitting.question
        # Somebody who builds one house is likely to build another.
        if tab and asked and (asked.kind, asked.seat) == (question.kind, question.seat):
            self.screen.values["last tab"] = tab

    def _latest(self) -> str:
        sitting = self.sitting
        event = sitting.game.events[sitting.told]
        return self.furniture.sentence(event) if sitting.told >= sitting.news_from else ""

    def _headlines(self) -> str:
        """The great events since a person last acted, but for the latest step, which is told anyway."""
        sitting = self.sitting
        news = sitting.game.events[sitting.news_from : sitting.told]
        great = [event for event in news if event.kind in _HEADLINES][-_MOST_HEADLINES:]
        lines = [f"Round {event.round:,}: {self.furniture.sentence(event)}" for event in great]
        return box("stack headlines", *map(words, lines))

    def _card(
        self, table: Table, party: int, heading: str, *body: str, quiet: bool = False, kind: str = ""
    ) -> str:
        colour = party_colour(party) if is_player(party) or party == STATE else PILE
        where = f"Table {table.index + 1} · " if len(table.tables) > 1 else ""
        facts = words(f"{where}Round {max(1, table.state.round):,}", "round")
        fault = self.sitting.save_fault
        unsaved = words(f"Not saved. {fault} Use Save to keep a copy.", "alarm") if fault else ""
        return (
            f'<section class="cc-question{" cc-quiet" * quiet}" data-kind="{html_text(kind)}" tabindex="-1" '
            f'style="--cc-seat:{colour};--cc-on-seat:{lettering_on(colour)}">'
            f'<header aria-live="polite">{heading}{facts}</header>'
            f"{box('asked', *body, self.furniture.reminder(self.sitting), unsaved)}</section>"
        )

    def _tabs(self, panels: Mapping[str, Callable[[], str]]) -> str:
        screen = self.screen
        panels = {STORY: self.story, **panels}
        wanted = screen.values.get(TAB) or screen.values.get("last tab")
        chosen = wanted if wanted in panels else STORY
        if len(panels) > 1:
            screen.values[TAB] = chosen
        tabs = [
            screen.button(
                label,
                partial(open_tab, screen, label),
                key=f"tab {label}",
                style="tab on" if label == chosen else "tab",
                hotkey=label[0],
            )
            for label in panels
        ]
        undo = screen.button("Undo", self._undo, style="tab undo again", hotkey="U")
        return box("tab-row", *tabs, undo) + desk_box(panels[chosen]())

    def story(self) -> str:
        """What has happened at the table in view, the latest first."""
        sitting = self.sitting
        lines = []
        for step in range(sitting.told, -1, -1):
            event = sitting.game.events[step]
            if event.table != sitting.table and not any(e.table == sitting.table for e in event.postings):
                continue
            # A change of seats or a correction comes from no rule, and is no "what if" to those who play.
            rule = "" if event.amendment else rule_label(event)
            colour = party_colour(event.who) if is_player(event.who) else "var(--cc-grid)"
            lines.append(
                f'<li class="{"cc-news" * (step >= sitting.news_from)}" style="--cc-seat:{colour}">'
                f"{words(self.furniture.sentence(event))}{words(rule, 'why')}</li>"
            )
            if len(lines) == _STEPS_IN_STORY:
                break
        return f'<ol class="cc-story" aria-label="Story">{"".join(lines)}</ol>'
