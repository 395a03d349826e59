"""Keeping and sharing a game: save, open, ledger and web page."""

import re
from collections.abc import Callable

import ipywidgets

from econ.playing import saves
from econ.playing.game import Game
from econ.playing.moment import Moment
from econ.playing.scenario import Scenario
from econ.playing.sources import open_bytes
from widgets.export.game import game_html
from widgets.kit.job import Job
from widgets.kit.layout import PythonFold, Text, row
from widgets.kit.notice import Notice
from widgets.kit.transfer import Download, File, Upload


class Share(ipywidgets.Box):
    """Downloads of the game that `present()` is a moment of, and a button that opens another."""

    def __init__(
        self,
        present: Callable[[], Moment],
        opened: Callable[[Game | Scenario], object],
        job: Job,
        notice: Notice,
    ) -> None:
        self._present = present
        self._job = job
        self._exporting = False
        self._page = Download("Export a web page", self._start_page, notice)
        upload = Upload(
            "Open a file",
            lambda name, data: opened(open_bytes(data, name)),
            notice,
            accept=".json,.toml,.txt",
            most_bytes=saves.MOST_SAVE_BYTES,
        )
        offers = [
            (
                Download("Save the game", self._save, notice),
                "Every step, with any forks, to open again here.",
            ),
            (upload, "A saved game, or a scenario file to play."),
            (Download("Export the ledger", self._ledger, notice), "Every payment, as CSV for a spreadsheet."),
            (self._page, "One file that steps through this game in any browser, offline."),
            (Text(), "To keep one picture, point at it and press Save picture."),
        ]
        rows = [row(control, Text(about, style="muted")) for control, about in offers]
        python = PythonFold(python_for(present()))
        super().__init__(
            [*rows, python], _dom_classes=["cc-column", "cc-card", "cc-scroll", "cc-fill", "cc-share"]
        )

    def close(self) -> None:
        """Close the panel, and stop any export, which would have no button to arrive by."""
        if self._exporting:
            self._exporting = False
            self._job.cancel()
        super().close()

    def _name(self, ending: str) -> str:
        game = self._present().game
        stem = re.sub(r"\W+", "_", game.name).strip("_")[:60] or "game"
        return f"{stem}-seed-{game.seed}{ending}"

    def _save(self) -> File:
        return self._name(".json"), saves.dumps(self._present().game)

    def _ledger(self) -> File:
        return self._name("-ledger.csv"), self._present().game.ledger_csv()

    def _start_page(self) -> None:
        moment, name = self._present(), self._name(".html")
        # Filled now, so that the drawing thread only reads the game.
        moment.game.round_records(moment.table_index)
        self._exporting = True

        def deliver(page: str) -> None:
            self._exporting = False
            self._page.deliver((name, page))

        self._job.start(
            lambda progress: game_html(moment.game, table=moment.table_index, progress=progress),
            deliver,
            label="Drawing the steps",
        )


def python_for(moment: Moment) -> str:
    """The lines that bring back a saved game at this moment, and draw and export it."""
    table = f", table={moment.table_index}" if moment.table_index else ""
    return "\n".join(
        [
            "import econ",
            "from widgets import Explorer, export_html, flows_figure",
            "",
            'game = econ.load("game.json")  # the file from "Save the game"',
            f"moment = game.at({moment.step}{table})",
            "flows_figure(moment)  # a plotly figure",
            "game.ledger()  # a pandas DataFrame",
            'export_html(game, "game.html")',
            "Explorer(moment)",
        ]
    )
