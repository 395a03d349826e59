"""What a supervisor asks of a network: whose failure would hurt most, and what new capital would save."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from econ.contagion.arguments import Progress, whole
from econ.contagion.clearing import Clearing, chosen, settle
from econ.contagion.models import BalanceSheets
from econ.contagion.network import MOST_BANKS, BankAmounts, Network, require_network
from econ.contagion.solver import greatest_values
from econ.core.money import WHOLE

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Rescue:
    """The same network settled `without` new capital and `with_capital`."""

    without: Clearing
    with_capital: Clearing

    @property
    def cost(self) -> float:
        """The new capital, in all."""
        return float(self.with_capital.network.injected.sum())

    @property
    def banks_saved(self) -> int:
        """How many fewer banks fail."""
        return self.without.failures - self.with_capital.failures

    @property
    def saved(self) -> float:
        """How much less creditors lose, counting both banks and outside creditors."""
        before, after = self.without, self.with_capital
        return before.interbank_loss + before.outside_loss - after.interbank_loss - after.outside_loss

    @property
    def saved_per_pound(self) -> float:
        """What creditors are spared for each pound of new capital."""
        return self.saved / self.cost if self.cost else 0.0


def rescue(
    network: Network, capital: BankAmounts, model: str = "eisenberg_noe", **settings: object
) -> Rescue:
    """What giving some banks new capital, just after the shock, would save."""
    network, rules = require_network(network), chosen(model, settings)
    return Rescue(settle(network.with_capital({}), *rules), settle(network.with_capital(capital), *rules))


def rank_by_damage(
    network: Network,
    model: str = "eisenberg_noe",
    *,
    most: int = 200,
    progress: Progress | None = None,
    **settings: object,
) -> "pd.DataFrame":
    """Banks in order of the harm that each one's failure does alone, with no other shock.

    Each in turn repays other banks nothing (under `furfine`, its `recovery`). `failures` counts the other
    banks that this brings down, and `loss` is what other banks lose on their loans. Each bank takes one
    clearing, so only the `most` that have borrowed most are tried.
    """
    import pandas as pd

    its_model, its_settings = chosen(model, settings)
    calm = settle(require_network(network).with_shock({}), its_model, its_settings)
    sheets = BalanceSheets.of(calm.network, its_settings)
    valuation, repaid = its_model.value(sheets), its_settings.recovery / WHOLE
    tried = np.argsort(-network.borrowed, kind="stable")[: whole("most", most, 1, MOST_BANKS)]
    rows = []
    for bank in tried.tolist():
        recovery = greatest_values(network.loans, valuation.with_fixed(bank, repaid))
        after = Clearing(sheets, its_model, recovery)
        failed, lost = after.failed & ~calm.failed, np.maximum(calm.equity - after.equity, 0)
        failed[bank], lost[bank] = False, 0.0
        # Rounded, so that banks in the same position tie and keep their order.
        rows.append(
            (network.names[bank], int(failed.sum()), float(f"{lost.sum():.12g}"), network.borrowed[bank])
        )
        if progress:
            progress(len(rows), len(tried))
    ranked = pd.DataFrame(rows, columns=["name", "failures", "loss", "borrowed"])
    return ranked.sort_values(["failures", "loss"], ascending=False, kind="stable", ignore_index=True)
