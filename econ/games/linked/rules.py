"""The settings of links between banks."""

from dataclasses import dataclass

from econ.games.markets.rules import MarketRules


@dataclass(frozen=True)
class LinkedRules(MarketRules):
    pass
