"""The tools of the state, by the name that settings, actions and answers use."""

from typing import Final

from econ.games.markets.tools.asset_purchase import AssetPurchase
from econ.games.markets.tools.bail_in import BailIn
from econ.games.markets.tools.last_resort import LastResort
from econ.games.markets.tools.nationalisation import Nationalisation
from econ.games.markets.tools.recapitalisation import Recapitalisation
from econ.games.markets.tools.tool import Tool

TOOLS: Final[dict[str, Tool]] = {
    "last_resort": LastResort(),
    "recapitalise": Recapitalisation(),
    "buy_assets": AssetPurchase(),
    "bail_in": BailIn(),
    "nationalise": Nationalisation(),
}
