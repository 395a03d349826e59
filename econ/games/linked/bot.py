"""How bots respond to links between banks."""

from econ.core.compiling import mypyc_attr
from econ.games.markets.bot import MarketBot


@mypyc_attr(allow_interpreted_subclasses=True)
class LinkedBot(MarketBot):
    pass
