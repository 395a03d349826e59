"""A Credit Crunch table with links between banks."""

from econ.games.linked.rules import LinkedRules
from econ.games.markets.table import MarketTable


class LinkedTable(MarketTable):
    rules: LinkedRules
