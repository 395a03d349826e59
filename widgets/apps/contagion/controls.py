"""Choosing a bank and an amount, in a network of any size and any unit."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import ipywidgets
import traitlets

from econ.contagion import Network
from widgets.kit.layout import Text, column, field, set_visible
from widgets.kit.notice import Notice
from widgets.kit.refilling import Refilling
from widgets.kit.text import shorten

_MOST_LISTED = 500
_SMOOTH_UP_TO = 5_000


class _Amount(anywidget.AnyWidget):
    """A slider and a box. ipywidgets' slider would round a user's own figure to a stop, and send it back."""

    _esm = Path(__file__).with_name("amount.js").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    value = traitlets.Float().tag(sync=True)
    most = traitlets.Float().tag(sync=True)
    live = traitlets.Bool().tag(sync=True)


class BankAndAmount(ipywidgets.Box):
    """A bank and a slider. `on_bank` and `on_amount` are called for a user's changes, never for `show`'s."""

    def __init__(
        self,
        labels: tuple[str, str],
        on_bank: Callable[[], object],
        on_amount: Callable[[], object],
        notice: Notice,
    ) -> None:
        self.bank = 0
        self.list = ipywidgets.Dropdown(tooltip=labels[0])
        self.typed = ipywidgets.Text(continuous_update=False, tooltip=labels[0])
        self.slider = _Amount(label=labels[1], _dom_classes=["cc-amount"])
        self._on_bank = on_bank
        self._network: Network | None = None
        self._refilling = Refilling()
        notice.watch(self.list, lambda: None if self._refilling else self.choose(self.list.value))
        notice.watch(self.typed, lambda: None if self._refilling else self._choose_typed())
        notice.watch(self.slider, lambda: None if self._refilling else on_amount())
        banks = column(Text(labels[0], style="label"), self.list, self.typed, style="field")
        super().__init__(
            [banks, field(labels[1], self.slider)], _dom_classes=["cc-row", "cc-bank-and-amount"]
        )

    @property
    def amount(self) -> float:
        """Where the slider stands."""
        return float(self.slider.value)

    def choose(self, bank: int) -> None:
        """Pick a bank by its position, as a user would."""
        self.bank = bank
        self._on_bank()

    def show(self, network: Network, bank: int, amount: float, most: float) -> None:
        """Offer a network's banks, with one of them chosen and the slider set for it."""
        listed = len(network) <= _MOST_LISTED
        with self._refilling, self.list.hold_sync(), self.slider.hold_sync():
            if self._network is None or network.names != self._network.names:
                self.list.options = [
                    (shorten(name, 40), at) for at, name in enumerate(network.names * listed)
                ]
            self._network, self.bank = network, bank
            self.list.value = bank if listed else None
            self.typed.value = network.names[bank]
            self.slider.most, self.slider.value = float(most), float(amount)
            self.slider.live = len(network) + network.loans.nnz <= _SMOOTH_UP_TO
        set_visible(self.list, listed)
        set_visible(self.typed, not listed)

    def _choose_typed(self) -> None:
        if self._network is not None:
            self.choose(self._network.position(self.typed.value.strip()))
