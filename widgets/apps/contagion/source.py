"""Where the lab's network comes from: a built-in shape, the notebook, or a user's files."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import ipywidgets

from econ import contagion
from econ.contagion import Network
from econ.contagion.roster import has_totals, read_roster
from econ.tabular import Upload as File
from widgets.kit.layout import Text, button, field, row, set_visible
from widgets.kit.notice import Notice
from widgets.kit.text import shorten
from widgets.kit.transfer import Upload

GIVEN, FILES = "From the notebook", "Your files"
_SIZES = (4, 6, 8, 10, 12, 16, 20, 30, 100, 1_000, 10_000)
_SPREADSHEETS = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls"


@dataclass(frozen=True)
class _Shape:
    make: Callable[[int], Network]
    shock: float
    """The opening shock, as a share of the external assets of the bank that has borrowed most."""
    most_banks: int = _SIZES[-1]


_SHAPES = {
    "Ring": _Shape(contagion.ring, 0.225),
    "Complete": _Shape(contagion.complete, 0.225, most_banks=1_000),
    "Pairs": _Shape(contagion.pairs, 0.225),
    "Star": _Shape(contagion.star, 0.15),
    "Core and periphery": _Shape(contagion.core_periphery, 0.15),
    "Random": _Shape(contagion.random_network, 0.75),
}


class Source(ipywidgets.Box):
    """Controls that call `on_network(network, python)` with a network and the Python that makes it."""

    def __init__(
        self, given: Network | None, on_network: Callable[[Network, str], object], notice: Notice
    ) -> None:
        self._on_network, self._notice = on_network, notice
        self._own = {} if given is None else {GIVEN: (given, "")}
        self._files: dict[str, File] = {}
        self.kind = ipywidgets.Dropdown(options=[*self._own, *_SHAPES], _dom_classes=["cc-network-kind"])
        self.size = ipywidgets.Dropdown(options=[(f"{size:,}", size) for size in _SIZES], value=10)
        marks = {"Work it out": "", "Point: 1,234.5": ".", "Comma: 1.234,5": ","}
        self.decimal = ipywidgets.Dropdown(options=list(marks.items()))
        self._opened = Text(style="muted")
        self._size_field, self._decimal_field = field("Banks", self.size), field("Decimal mark", self.decimal)
        self._estimate = button(
            "Estimate the loans", self.estimate, notice, tip="From each bank's interbank totals"
        )
        uploads = [
            Upload(f"Open {role}…", partial(self.take_file, role), notice, accept=_SPREADSHEETS)
            for role in ("banks", "exposures")
        ]
        self._file_tools = row(self._opened, self._estimate, self._decimal_field, style="file-tools")
        set_visible(self._file_tools, False)
        for control in self.kind, self.size:
            notice.watch(control, self.announce)
        notice.watch(self.decimal, self._read_files)
        choices = row(field("Network", self.kind), self._size_field, style="network-choice")
        super().__init__([choices, row(*uploads), self._file_tools], _dom_classes=["cc-column"])

    def announce(self) -> None:
        """Hand over the network that the controls now choose."""
        shape = _SHAPES.get(self.kind.value)
        set_visible(self._size_field, shape is not None)
        if shape is None:
            self._on_network(*self._own[self.kind.value])
        elif self.size.value > shape.most_banks:
            self.size.value = shape.most_banks
            self._notice.say(f"With a loan between every pair, the most is {shape.most_banks:,} banks.")
        else:
            network = shape.make(self.size.value)
            bank = int(network.borrowed.round(6).argmax())
            shock = round(shape.shock * network.external_assets[bank], 6)
            python = f"contagion.{shape.make.__name__}({self.size.value})"
            self._on_network(network.with_shock({network.names[bank]: shock}), python)

    def take_file(self, role: str, name: str, data: bytes) -> None:
        """Take the file of `banks` or of `exposures`. The network changes once both can be read."""
        self._files[role] = File(name, data)
        self._opened.text = " and ".join(shorten(file.name, 24) for file in self._files.values())
        set_visible(self._file_tools, True)
        self._read_files()

    def estimate(self) -> None:
        """Use the maximum-entropy estimate from the banks file, in place of any exposures."""
        banks = self._files["banks"]
        network = contagion.estimate_network(banks, decimal=self._mark)
        self._use(network, f"contagion.estimate_network({self._arguments(banks)})")

    @property
    def _mark(self) -> str | None:
        return str(self.decimal.value) or None

    def _read_files(self) -> None:
        banks, exposures = self._files.get("banks"), self._files.get("exposures")
        estimable = banks is not None and has_totals(banks)
        set_visible(self._estimate, estimable)
        if banks and exposures:
            network = contagion.read_network(banks, exposures, decimal=self._mark)
            self._use(network, f"contagion.read_network({self._arguments(banks, exposures)})")
        elif banks:
            count = len(read_roster(banks, self._mark).names)
            other_way = ", or estimate the loans from the totals in this file" * estimable
            self._notice.say(f"{banks.name} has {count:,} banks. Now open the exposures{other_way}.")
        else:
            self._notice.say("Now open the banks: a table of name, external_assets and external_liabilities.")

    def _arguments(self, *files: File) -> str:
        decimal = f", decimal={self._mark!r}" if self._mark else ""
        return ", ".join(repr(file.name) for file in files) + decimal

    def _use(self, network: Network, python: str) -> None:
        self._own[FILES] = network, python
        if FILES not in self.kind.options:
            self.kind.options = [*self.kind.options, FILES]
        if self.kind.value == FILES:
            self.announce()
        self.kind.value = FILES
