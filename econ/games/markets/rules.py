"""The settings of the markets and the state."""

from dataclasses import dataclass

from econ.games.credit_crunch.rules import CrunchRules


@dataclass(frozen=True)
class MarketRules(CrunchRules):
    pass
