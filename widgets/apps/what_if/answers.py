"""The panel that answers a question: it plays the games that a view needs, and shows the view."""

from collections.abc import Callable
from functools import partial

import ipywidgets
import pandas as pd

from econ.core.errors import InputError
from econ.playing.game import Game
from econ.study import averages
from econ.study.frames import Collector, csv_text
from econ.study.survival import PLAYERS
from widgets.apps.what_if import views
from widgets.apps.what_if.asking import offer
from widgets.apps.what_if.studies import VARIABLES, Study
from widgets.apps.what_if.sweeping import Sweeping
from widgets.apps.what_if.timelines import SAVE_NAME, python_for
from widgets.apps.what_if.views import Pair, Shown
from widgets.kit.figure import placeholder
from widgets.kit.job import Job
from widgets.kit.layout import PythonFold, Tabs, Text, button, column, row, set_visible
from widgets.kit.notice import Notice
from widgets.kit.plot import Click, Plot
from widgets.kit.refilling import Refilling
from widgets.kit.transfer import Download, File

GAMES = (20, 100, 200, 1000, 5000, 20_000)
MOST_GAMES_BY_ROUND = 5000
STUDIES_KEPT = 6
FEWEST_AT_A_POINT = 20
SWEEP_DIVISORS = (5, 20)
"""How many times fewer games each point has, in a sweep of one setting and of two."""


class Answers(ipywidgets.Box):
    """`explore` takes the typical game of a clicked point; `seek` looks for dice where a change matters."""

    def __init__(
        self, pair: Pair, explore: Callable[[Game, str], object], seek: Callable[[], object], notice: Notice
    ) -> None:
        self.pair, self._explore, self._notice = pair, explore, notice
        self.shown: Shown | None = None
        self._played: dict[Study, list[pd.DataFrame]] = {}
        self._playing: Study | None = None
        self._picked: dict[str, str] = {}
        """The measure that the user chose for results of each kind."""
        self._refilling = Refilling()
        self.job = Job(notice)
        self.tabs = Tabs({name: name for name in views.VIEWS})
        self.measure = ipywidgets.Dropdown(tooltip="What to measure", _dom_classes=["cc-measure"])
        self.games = ipywidgets.Dropdown(
            options=[(f"{games:,} games", games) for games in GAMES],
            value=1000 if len(pair.games[0].end.world.tables) == 1 else 100,
            tooltip="How many games to play",
            _dom_classes=["cc-games"],
        )
        self.sweeping = Sweeping(self.refresh, notice)
        self.sentence = Text(style="sentence")
        self.plot = Plot(height=None, name="what-if")
        self.python = PythonFold()
        self._table, self._basis = ipywidgets.HTML(), Text(style="muted")
        self._side = column(self._table, style="side scroll")
        self._more = button("", partial(setattr, self.tabs, "value", views.MANY), notice, primary=True)
        self._seek = button("Find dice where it does", seek, notice)
        self._again = button("Play them all", self._play_again, notice)
        self._csv = Download("Save CSV", self._save_csv, notice)
        parts = [
            row(self.tabs, self.games, style="spread"),
            self.sweeping,
            row(self.sentence, column(self._more, self._seek), style="telling"),
            row(self.plot, self._side, fill=True),
            row(
                Text("Show", style="label"),
                self.measure,
                self._basis,
                self.job,
                self._again,
                self._csv,
                style="under",
            ),
            self.python,
        ]
        super().__init__(parts, _dom_classes=["cc-column", "cc-fill", "cc-answers"])
        notice.watch(self.tabs, self.refresh)
        notice.watch(self.games, self.refresh)
        notice.watch(self.measure, self._pick)
        self.plot.on_click(notice.guard(self._take_click))

    def show(self, pair: Pair) -> None:
        self.pair = pair
        self.refresh()

    def refresh(self) -> None:
        """Draw the chosen view, or start playing the games that it needs."""
        view, pair = self.tabs.value, self.pair
        self._more.description = f"Now try {self.games.value:,} games"
        set_visible(self._more, view == views.THIS_GAME and len(pair.games) == 2)
        set_visible(self._seek, view == views.THIS_GAME and pair.agree and pair.starts[0].step is None)
        set_visible(self.games, view != views.THIS_GAME)
        set_visible(self.sweeping, view == views.SWEEP)
        set_visible(self._again, False)
        if view == views.THIS_GAME:
            self._draw(None, [Collector(rows).frame() for rows in pair.rounds])
        elif view == views.MANY and len(pair.games) == 1:
            self._wait(
                "Ask a question on the left. Each game is then played twice, with the change and without."
            )
        else:
            try:
                self._show_study()
            except InputError:
                self._wait("")
                raise

    def _show_study(self) -> None:
        study = self._study()
        if study in self._played:
            self._draw(study, self._played[study])
            return
        self._wait("The answer comes when the games have been played.")
        set_visible(self._again, True)
        if not (self.job.running and self._playing == study):
            self._playing = study
            self.job.start(study.play, partial(self._keep, study), label="Games")

    def _study(self) -> Study:
        view, starts, games = self.tabs.value, self.pair.starts, self.games.value
        first, *_ = (start.scenario() for start in starts)
        if view == views.SWEEP:
            self.sweeping.offer_for(first)
            axes = self.sweeping.axes()
            return Study(
                starts[:1], max(FEWEST_AT_A_POINT, games // SWEEP_DIVISORS[len(axes) - 1]), axes=axes
            )
        if view == views.SURVIVAL:
            self._list(self.pair.events())
        if view == views.FAN or (view == views.SURVIVAL and self.measure.value == PLAYERS):
            return Study(starts, min(games, MOST_GAMES_BY_ROUND), by_round=True)
        return Study(starts, games, by_table=view == views.SURVIVAL and len(first.opening.rules) > 1)

    def _keep(self, study: Study, results: list[pd.DataFrame]) -> None:
        self._played = dict([*self._played.items(), (study, results)][-STUDIES_KEPT:])
        self.refresh()

    def _play_again(self) -> None:
        self._played.pop(self._study(), None)
        self.refresh()

    # Drawing.

    @property
    def _kind(self) -> str:
        kinds = {views.THIS_GAME: "rounds", views.FAN: "rounds", views.SURVIVAL: "events"}
        return kinds.get(self.tabs.value, "games")

    def _list(self, options: dict[str, str]) -> None:
        with self._refilling:
            offer(self.measure, options)
            picked = self._picked.get(self._kind)
            self.measure.value = picked if picked in options.values() else next(iter(options.values()))

    def _pick(self) -> None:
        if not self._refilling:
            self._picked[self._kind] = self.measure.value
            self.refresh()

    def _wait(self, sentence: str) -> None:
        self.shown = None
        self.sentence.text, self._basis.text = sentence, ""
        self.plot.show(placeholder(""))
        self.python.show("")
        self._csv.disabled = self.measure.disabled = True
        set_visible(self._side, False)

    def _draw(self, study: Study | None, results: list[pd.DataFrame]) -> None:
        if self.tabs.value != views.SURVIVAL:
            self._list(
                views.measure_options(self.pair, results, [name for name, _ in study.axes] if study else [])
            )
        shown = self.shown = views.VIEWS[self.tabs.value](self.pair, results, self.measure.value)
        self.sentence.text = shown.sentence
        self.plot.show(shown.figure)
        self._table.value = shown.table
        set_visible(self._side, bool(shown.table))
        self._csv.disabled = self.measure.disabled = False
        played = int(results[0]["seed"].nunique())
        self._basis.text = self._describe(study, played)
        set_visible(self._again, study is not None and played < study.games)
        self.python.show(self._python(study, played, shown.python))

    def _describe(self, study: Study | None, played: int) -> str:
        if study is None:
            hint = " Click a round to see its curve." * (self.measure.value == views.INEQUALITY)
            return f"One game: seed {self.pair.games[0].seed}.{hint}"
        game, step = study.starts[0]
        since = "the start" if step is None else f"round {game.events[step].round}"
        games = f"{'Stopped at ' * (played < study.games)}{played:,} games"
        if study.axes:
            return f"{games} a point, from {since}. Click a point to open a typical game."
        return f"{games}{' each way' * (len(study.starts) > 1)}, with new dice from {since}."

    def _python(self, study: Study | None, played: int, drawing: str) -> str:
        known: dict[Game, str] = {}
        lines = ["import econ", f"from widgets import {drawing.partition('(')[0]}", ""]
        for game, variable in zip(
            self.pair.games, VARIABLES[: 1 if study and study.axes else 2], strict=False
        ):
            expression = python_for(game, known)
            hint = '  # the file from "Save"' if expression.startswith(f"econ.load({SAVE_NAME!r}") else ""
            lines.append(f"{variable} = {expression}{hint}")
            known[game] = variable
        return "\n".join([*lines, *(study.python(played) if study else []), f"figure = {drawing}"])

    def _save_csv(self) -> File | None:
        name = self.tabs.value.lower().strip("?").replace(" ", "-")
        return None if self.shown is None else (f"what-if-{name}.csv", csv_text(self.shown.data))

    def _take_click(self, click: Click) -> None:
        if self.shown is None or not isinstance(click.customdata, int):
            return
        if self.tabs.value == views.SWEEP:
            self._open_typical(click.customdata)
        elif self.tabs.value == views.THIS_GAME:
            self.pair.lorenz_round = click.customdata
            self.refresh()

    def _open_typical(self, place: int) -> None:
        study = self._study()
        point = averages(self._played[study][0], self.measure.value).to_dict("records")[place]
        settings = {name: point[name] for name, _ in study.axes}
        start = study.starts[0].scenario()
        start = start.changed(seed=point["typical_seed"], players=None, bots=None, parts=None, **settings)
        chosen = f"Seed {start.seed} was chosen as typical of the {point['games']:,} games at that point."
        self._explore(Game(start).play_on(), chosen)
