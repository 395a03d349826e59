"""The what-if app: its timelines, the panel that asks, and the panel that answers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets

from econ.core.errors import InputError
from econ.playing import saves, sources
from econ.playing.game import Game
from widgets.apps.explorer import Explorer
from widgets.apps.visiting import Visit
from widgets.apps.what_if.answers import Answers
from widgets.apps.what_if.asking import Asking, offer
from widgets.apps.what_if.timelines import SAVE_NAME, on_telling_dice
from widgets.apps.what_if.views import Pair
from widgets.figures.study.timelines import timeline_name
from widgets.kit.job import Job
from widgets.kit.layout import App, Text, row, set_visible
from widgets.kit.refilling import Refilling
from widgets.kit.text import shorten
from widgets.kit.transfer import Download, Upload
from widgets.views.strip import strip_html

LONGEST_NAME = 80


class WhatIf(App):
    """Change a rule, a bot, a decision or a throw, and see what follows: in this game, and in a thousand.

    Give it a game, a moment at which to start, or a scenario to play. The forks that it makes join the
    game's `forks`. `height` is in pixels.
    """

    def __init__(self, game: sources.Source = "credit_crunch", *, height: int = 590) -> None:
        moment = sources.opening_moment(game)
        super().__init__("What if?", height=height, styles=Path(__file__).with_name("what_if.css"))
        self.add_class("cc-what-if")
        self._roots: list[Game] = []
        self._family: list[Game] = []
        self._refilling = Refilling()
        self._forking = Job(self.notice)
        self._asking = Asking(moment, self._ask, self.notice)
        self._answers = Answers(Pair(moment.game, None), self._open_typical, self._seek, self.notice)
        self._strip = ipywidgets.HTML()
        self._stage = row(self._asking, self._answers, fill=True)
        self._footer = row(self._strip, self._forking, style="what-if-foot")
        self._build_header()
        covered = [self._stage, self._footer, self._controls]
        self._visit = Visit(self, "Back to what if", covered, self._returned)
        self.set_tools(self._controls, self._visit.back)
        self.set_body(self._stage, self._footer, self._visit.room)
        self._show_pair(moment.game, moment.game.forks[-1] if moment.game.forks else None)

    @property
    def game(self) -> Game:
        """The timeline that questions are asked of."""
        return self._answers.pair.games[0]

    @property
    def fork(self) -> Game | None:
        """The timeline that it is compared with, if any."""
        return self._answers.pair.fork

    def _build_header(self) -> None:
        self._first = ipywidgets.Dropdown(tooltip="The timeline to ask about", _dom_classes=["cc-side-0"])
        self._second = ipywidgets.Dropdown(tooltip="The timeline to compare", _dom_classes=["cc-side-1"])
        self._name = ipywidgets.Text(
            continuous_update=False, placeholder="Rename it", tooltip="The fork's new name"
        )
        self.notice.watch(self._first, self._choose)
        self.notice.watch(self._second, self._choose)
        self.notice.watch(self._name, self._rename)
        self._of_fork = row(
            self._name,
            self.button("Fork again", self._build_on, tip="Ask the next question of this fork"),
            self.button("Remove", self._remove, tip="Remove this fork, and its own forks"),
        )
        self._choice = row(self._first, Text("against", style="muted"), self._second)
        self._controls = row(
            self._choice,
            self._of_fork,
            self.button("Step through", self._step_through, tip="Open it in the explorer"),
            Download("Save", lambda: (SAVE_NAME, saves.dumps(self.game)), self.notice),
            Upload(
                "Open", self._open, self.notice, accept=".json,.toml,.txt", most_bytes=saves.MOST_SAVE_BYTES
            ),
            style="tools",
        )

    def _show_pair(self, first: Game, second: Game | None) -> None:
        # Other seeds' timelines stay on offer, so that seeking other dice loses no fork.
        self._roots = list(dict.fromkeys([*self._roots, first.root]))
        family = self._family = [game for root in self._roots for game in root.family()]
        family += [] if first in family else [first]
        labels = {}
        for place, game in enumerate(family):
            seed = f", seed {game.seed}" if len(self._roots) > 1 else ""
            labels[f"{place + 1}. {shorten(timeline_name(game), 60)}{seed}"] = place
        with self._refilling:
            offer(self._first, labels)
            related = {label: place for label, place in labels.items() if family[place].root is first.root}
            offer(self._second, {"nothing": -1, **related})
            self._first.value = family.index(first)
            self._second.value = -1 if second is None else family.index(second)
            self._name.value = ""
        set_visible(self._choice, len(family) > 1)
        set_visible(self._of_fork, second is not None and second.parent is not None)
        here = self._asking.moment
        table = here.table_index if here.game.root is first.root else 0
        if here.game is not first:
            step = min(here.step, len(first) - 1) if here.game.root is first.root else 0
            self._asking.show(first.at(step, table=table))
        self._strip.value = strip_html((first if second is None else second).at(-1, table=table))
        self._answers.show(Pair(first, second))

    def _choose(self) -> None:
        if not self._refilling:
            first = self._family[self._first.value]
            second = None if self._second.value < 0 else self._family[self._second.value]
            self._show_pair(
                first, second if second and second is not first and second.root is first.root else None
            )

    def _ask(self, make: Callable[[], Game]) -> None:
        # One fork at a time: a second click must not leave a fork that nobody saw being made.
        if not self._forking.running:
            parent = self.game

            def arrive(fork: Game) -> None:
                self._show_pair(parent, fork)
                later = [step for step in parent.steps("amended") if step >= parent.history.ends[0]]
                if any(step >= len(fork) or fork.events[step] != parent.events[step] for step in later):
                    self.notice.say(
                        f"This leaves “{timeline_name(parent)}” before its own change, and so lacks it."
                    )

            self._forking.start(lambda _progress: make(), arrive, label="Playing")

    def _seek(self) -> None:
        game, other = self._answers.pair.games

        def arrive(fork: Game) -> None:
            self._show_pair(fork.root, fork)
            self.notice.say(
                f"This is seed {fork.seed}, chosen as the next after {game.seed} in which the change matters."
            )

        self._forking.start(partial(on_telling_dice, game, other), arrive, label="Trying seeds")

    def _rename(self) -> None:
        name = " ".join(self._name.value.split())
        if not self._refilling and name and self.fork is not None:
            if len(name) > LONGEST_NAME:
                raise InputError(f"a name has at most {LONGEST_NAME} characters.")
            self.fork.name = name
            self._show_pair(self.game, self.fork)

    def _build_on(self) -> None:
        if (fork := self.fork) is not None:
            changed = [0, *fork.steps("amended")][-1]
            self._asking.show(fork.at(changed, table=self._asking.moment.table_index))
            self._show_pair(fork, None)
            self.notice.say(f"The next change will be made to “{fork.name}”.")

    def _remove(self) -> None:
        first, fork = self.game, self.fork
        if fork is not None and (parent := fork.parent) is not None:
            fork.remove()
            self._show_pair(parent if first.root is fork else first, None)

    def _open(self, name: str, data: bytes) -> None:
        opened = sources.open_bytes(data, name)
        game = sources.opening_moment(opened).game
        self._roots = []
        self._show_pair(game, game.forks[-1] if game.forks else None)

    def _step_through(self) -> None:
        game, fork = self.game, self.fork
        if fork is None:
            self._visit.show(self._asking.moment)
        else:
            step = (game.first_difference(fork) or (0, 0))[1]
            self._visit.show(fork.at(step, table=fork.events[step].table))

    def _open_typical(self, game: Game, chosen: str) -> None:
        self._visit.show(game, chosen)

    def _returned(self) -> None:
        # The explorer's own tools may have added or removed forks.
        fork = self.fork
        self._show_pair(self.game, fork if fork in self.game.family() else None)


def open_on(explorer: Explorer) -> WhatIf:
    """The app as one of the explorer's tools, to which it hands any game to be stepped through."""
    app = WhatIf(explorer.moment, height=560)
    app._visit.host = explorer
    return app
