"""Reaching the bank and its markets from a moment of any game."""

from econ.core.errors import InputError
from econ.games.markets.table import MarketTable
from econ.playing.moment import Moment


def market_table(moment: Moment) -> MarketTable:
    """The table of a moment of Credit Crunch Monopoly. No other game has such a bank."""
    table = moment.table
    if not isinstance(table, MarketTable):
        raise InputError(f"this needs Credit Crunch Monopoly, not {moment.game.scenario.edition.title}.")
    return table
