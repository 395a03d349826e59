"""How bots respond to the markets and the state."""

from econ.core.compiling import mypyc_attr
from econ.games.credit_crunch.bot import CreditBot


@mypyc_attr(allow_interpreted_subclasses=True)
class MarketBot(CreditBot):
    pass
