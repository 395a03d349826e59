"""A Credit Crunch table with the markets and the state."""

from econ.games.credit_crunch.table import CrunchTable
from econ.games.markets.rules import MarketRules


class MarketTable(CrunchTable):
    rules: MarketRules
